/* One step of a solution, shown beside a board a stage at a time: where to look, the technique,
 * each link in turn, and the conclusion. Its owner calls step_view_free(). */
#ifndef GRIDWIT_BOARD_STEP_VIEW_H
#define GRIDWIT_BOARD_STEP_VIEW_H

#include "board/board.h"
#include "board/note.h"
#include "rules/step.h"

enum stage {
    STAGE_NONE,
    STAGE_WHERE,
    STAGE_TECHNIQUE,
    STAGE_REASON,
};

struct step_view {
    struct grid grid; /* the position before the step */
    struct step step;
    enum stage stage;
    size_t link; /* the one in view at STAGE_REASON; after the last comes the conclusion */
};

void step_view_free(struct step_view *view);

bool step_view_is_at_link(const struct step_view *view);

/* Whether the step is a supposition and its contradiction, with nothing between. */
bool step_view_fails_at_once(const struct step_view *view);

/* A stage or a link on, or back. Each returns false if there is none. */
bool step_view_go_on(struct step_view *view);
bool step_view_go_back(struct step_view *view);
void step_view_conclude(struct step_view *view);

/* What going on would bring, for a key bar; NULL after the conclusion. */
const char *step_view_next_label(const struct step_view *view);

/* Rewrites a note to describe the stage in view. A link has a heading of its own. */
void step_view_write(const struct step_view *view, struct note *note, const char *heading, ...)
    PRINTF_LIKE(3, 4);

/* Writes the technique's lesson into an empty note. */
void step_view_explain(const struct step_view *view, struct note *note);

/* A cell to bring into view, chosen so as not to give away a later stage. */
size_t step_view_focus(const struct step_view *view);

/* Lights cells and picks out digits, for the stage in view. */
void step_view_decorate(const struct step_view *view, struct cell_view *cells);

/* The position before the step, decorated. The caller frees the result. */
struct cell_view *step_view_cells(const struct step_view *view);
void step_view_light_groups(const struct puzzle *puzzle, const struct step *step,
                            struct cell_view *cells);

#endif
