/* What the solver's screen shares with the panels that open over it. */
#ifndef GRIDWIT_SCREENS_WATCH_STATE_H
#define GRIDWIT_SCREENS_WATCH_STATE_H

#include "base/list.h"
#include "screens/screen.h"
#include "screens/watch/remedy.h"
#include "screens/watch/view.h"

enum {
    LONGEST_NUMBER = 12, /* digits of a generation */
};

/* What lies over the screen, until the next key. */
enum watch_overlay {
    OVERLAY_NONE,
    OVERLAY_COMMAND,
    OVERLAY_COPIED,     /* the command, after it was copied */
    OVERLAY_GENERATION, /* the number of one is being typed */
    OVERLAY_LEAVING,    /* asks whether to */
};

struct watch {
    struct screen screen;
    struct watch_view view;
    struct live *live;          /* NULL until the first tick */
    const struct screen *panel; /* the search goes on beside it; NULL if none is open */
    enum preset preset;         /* as last chosen, though a method on the way may have lacked it */
    LIST(struct search_settings) remembered; /* of each method and preset that has been left */
    size_t number;            /* of the puzzle among the built-in ones, or NO_NUMBER */
    struct remedy_hunt *hunt; /* NULL unless the run has given up */
    enum watch_overlay overlay;
    struct text typed;
    bool was_covered; /* by a panel, the help or an overlay, with no key here since */
    bool over_game;   /* otherwise leaving ends the program */
};

/* The racer in view. */
struct search_settings *watch_settings(struct watch *watch);

/* A method and preset as the viewer last had it, with the seed and the limits of the present run.
 * Leaving and coming back thus loses no parameter. */
struct search_settings watch_recall(struct watch *watch, const struct method *method,
                                    enum preset preset);

void watch_restart(struct watch *watch);
void watch_start(struct watch *watch, const struct lineup *lineup); /* with the first in view */

/* Races the pure form of the method in view against itself with breeding off. The default method
 * stands in for one that does not breed. */
void watch_race_control(struct watch *watch);

/* Each changes the racer in view and restarts. A step is by `delta`, 1 or -1, going round. */
void watch_use(struct watch *watch, const struct method *method);
void watch_step_method(struct watch *watch, int delta);
void watch_step_preset(struct watch *watch, int delta);

/* Gives every racer the seed, and restarts. */
void watch_set_seed(struct watch *watch, uint64_t seed);

/* Whether every racer has given up. Nothing can help a position that has no solution. */
bool watch_needs_remedy(struct watch *watch);

/* Draws the status bar and, if there is room, the run. Returns the area that is left for a panel,
 * whose heading goes on the line above. */
struct rect watch_draw_beside_panel(struct watch *watch, struct canvas *canvas);

/* `index` moved by `delta`, going round in `count`. */
size_t watch_cycle(size_t index, int delta, size_t count);

#endif
