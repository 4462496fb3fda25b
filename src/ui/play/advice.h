/* A hint as the player meets it: found on a worker, then told in stages. A zeroed advice shows
 * nothing; its owner calls advice_dismiss(). */
#ifndef GRIDWIT_UI_PLAY_ADVICE_H
#define GRIDWIT_UI_PLAY_ADVICE_H

#include "game/game.h"
#include "ui/board/board.h"
#include "ui/play/note.h"

enum stage {
    STAGE_NONE,
    STAGE_WHERE,
    STAGE_TECHNIQUE,
    STAGE_REASON,
};

struct advice {
    enum stage stage;
    struct note note;
    struct worker *worker; /* while there is one, the fields below are its own */
    const uint8_t *solution;
    struct grid grid;
    struct step step;
    bool found;
};

/* Starts to look for a hint in a game without mistakes, or goes on to the next stage. The game must
 * outlive the advice, which must be dismissed when the position changes. */
void advice_advance(struct advice *advice, const struct game *game, int wake_fd);

/* Collects the worker's result. Returns true at the moment when the hint can first be shown. */
bool advice_poll(struct advice *advice);

void advice_dismiss(struct advice *advice);

/* The stage that is on show: STAGE_NONE during the search. */
enum stage advice_shown(const struct advice *advice);

/* The rest need a hint on show. */

/* A cell to bring into view, which gives away no more than the stage does. */
size_t advice_focus(const struct advice *advice);

/* Lights cells and picks out digits, as far as the stage goes. */
void advice_decorate(const struct advice *advice, struct cell_view *cells);

/* Writes the technique's lesson into an empty note. */
void advice_explain(const struct advice *advice, struct note *note);

#endif
