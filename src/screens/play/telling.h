/* One step as it is told to the player: where to look, the technique, each link in turn, and the
 * conclusion. Its owner calls telling_free(). */
#ifndef GRIDWIT_SCREENS_PLAY_TELLING_H
#define GRIDWIT_SCREENS_PLAY_TELLING_H

#include "board/board.h"
#include "rules/step.h"
#include "screens/play/note.h"

enum stage {
    STAGE_NONE,
    STAGE_WHERE,
    STAGE_TECHNIQUE,
    STAGE_REASON,
};

struct telling {
    struct grid grid; /* the position before the step */
    struct step step;
    enum stage stage;
    size_t link; /* the one in view at STAGE_REASON; after the last comes the conclusion */
};

void telling_free(struct telling *telling);

bool telling_is_at_link(const struct telling *telling);

/* A stage or a link on, or back. Each returns false if there is none. */
bool telling_go_on(struct telling *telling);
bool telling_go_back(struct telling *telling);
void telling_conclude(struct telling *telling);

/* What going on would bring, for a key bar; NULL after the conclusion. */
const char *telling_next_label(const struct telling *telling);

/* Rewrites a note to say what has been reached. A link has its own heading. */
void telling_write(const struct telling *telling, const char *heading, struct note *note);

/* Writes the technique's lesson into an empty note. */
void telling_explain(const struct telling *telling, struct note *note);

/* A cell to bring into view, which gives away no more than has been told. */
size_t telling_focus(const struct telling *telling);

/* Lights cells and picks out digits, as far as has been told. */
void telling_decorate(const struct telling *telling, struct cell_view *cells);

#endif
