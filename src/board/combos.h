/* The panel's list of the combinations that a run or cage still allows. */
#ifndef GRIDWIT_BOARD_COMBOS_H
#define GRIDWIT_BOARD_COMBOS_H

#include "puzzle/grid.h"
#include "tui/flow.h"

enum {
    MAX_CELL_CLUES = 3,
};

/* The groups with a clue that a cell is in. Returns how many. */
size_t combos_clues_of(const struct puzzle *puzzle, size_t cell,
                       const struct group *clues[MAX_CELL_CLUES]);

/* A heading, the combinations that fit and then those that do not, as far as `last_line`. */
void combos_draw(struct flow *flow, const struct grid *grid, const struct group *group,
                 int last_line);

#endif
