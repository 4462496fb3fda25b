/* What a position leaves possible. None of this sees the solution, so none of it can betray it.
 *
 * Easy logic is the values of a cell's peers, and then each of its clues by itself. Marks are
 * complete if the position says so, or if they hold all that easy logic leaves. Any others are
 * unfinished: they say nothing about the cell, and count as no marks at all. */
#ifndef GRIDWIT_GAME_CANDIDATES_H
#define GRIDWIT_GAME_CANDIDATES_H

#include "game/position.h"
#include "puzzle/grid.h"

enum fill {
    FILL_NONE,
    FILL_BY_PEERS, /* every value that no peer has */
    FILL_BY_CLUES, /* what easy logic leaves, without the combinations that are struck out */
};

/* What a fill would give each cell, for free(). A clue that cannot be met any more is ignored. */
digit_set *candidates_to_fill(const struct position *position, enum fill fill);

/* For each cell, whether it is empty and has complete marks; for free(). */
bool *candidates_complete(const struct position *position);

/* The position as the rule engine sees it. The caller calls grid_free(). */
struct grid candidates_grid(const struct position *position);

/* As arrange_filter(), but without the combinations that are struck out. */
bool candidates_fit_clue(const struct position *position, const struct group *group,
                         const digit_set *candidates, digit_set *kept);

#endif
