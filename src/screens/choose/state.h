/* The new-game screen's state, shared by the files that make up the screen. */
#ifndef GRIDWIT_SCREENS_CHOOSE_STATE_H
#define GRIDWIT_SCREENS_CHOOSE_STATE_H

#include "screens/choose/making.h"
#include "screens/screen.h"
#include "store/choice.h"
#include "store/daily.h"
#include "store/library.h"
#include "tui/listbox.h"

/* Seconds between frames of the animation that runs while a puzzle is being made. */
#define WORKING_FRAME 0.1

enum chooser_row {
    ROW_SIZE,
    ROW_HEIGHT,
    ROW_LEVEL,
    ROW_OPERATORS,
    ROW_VARIANT,
    ROW_NEXT,
    ROW_FRESH,
    ROW_DAILY,
    ROW_NUMBER,
    ROW_LEARN,
    ROW_EDIT,
    ROW_COUNT,
};

struct chooser {
    struct screen screen;
    struct game *game; /* the one in play, or NULL on the first screen */
    double now;        /* of the last event */
    uint64_t today;

    struct choice choice;
    struct library libraries[KIND_COUNT]; /* each opened when its kind is first shown */
    struct error faults[KIND_COUNT];      /* why a library could not be opened */
    struct text rules;                    /* of what is chosen */
    size_t typed;                         /* the number so far, or NO_NUMBER */

    struct listbox menu; /* of enum chooser_row */

    struct making making;
    double making_since;
};

/* What accepting an item would start. */
struct offer {
    size_t number; /* a built-in puzzle; or NO_NUMBER, for one made from the recipe */
    struct recipe recipe;
    bool refused;
    struct error why;
};

static inline const struct library *chooser_library(const struct chooser *chooser)
{
    return &chooser->libraries[chooser->choice.kind];
}

/* offers.c */
struct kind_choice chooser_chosen(const struct chooser *chooser);
struct library_filter chooser_filter(const struct chooser *chooser);
void chooser_adjust(struct chooser *chooser, enum chooser_row row, int direction);
struct offer chooser_offer(const struct chooser *chooser, enum chooser_row row);

/* lists.c */
void chooser_list_menu(struct chooser *chooser);

/* view.c */
void chooser_draw(struct screen *screen, struct canvas *canvas);

#endif
