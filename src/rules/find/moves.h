/* What the finders of people's moves share with their wording.
 *
 * A move places one value. Its first group is the run or cage whose combinations it starts from;
 * any others are runs that cross it, and whose sums it uses. */
#ifndef GRIDWIT_RULES_FIND_MOVES_H
#define GRIDWIT_RULES_FIND_MOVES_H

#include "puzzle/grid.h"

/* The step's parts. Each lists values that cells of the first group cannot take, by the reason. */
enum move_part {
    MOVE_SEEN,     /* a peer holds the value, and is among the step's reasons */
    MOVE_CROSSED,  /* no combination of the cell's other run has it */
    MOVE_UNMARKED, /* it was struck out earlier */
};

/* What a clue asks of its empty cells, going by the values placed in it alone. */
struct remainder {
    size_t open_count;
    struct combo placed;
    size_t count;     /* of the combinations that hold the placed values; 0 if they are unlisted */
    digit_set usable; /* the values that those have yet to place */
};

static inline struct remainder remainder_of(const struct grid *grid, const struct group *group)
{
    struct remainder left = {.usable = group->combos.listed ? 0 : grid->puzzle->digits};
    FOR_EACH_CELL (cell, group) {
        if (grid->values[cell])
            left.placed = combo_with(left.placed, grid->values[cell]);
        else
            left.open_count++;
    }
    for (size_t c = 0; left.open_count > 0 && c < group->combos.count; c++) {
        struct combo rest;
        if (combo_subtract(group->combos.items[c], left.placed, &rest)) {
            left.count++;
            left.usable |= rest.digits;
        }
    }
    return left;
}

/* The other run through a cell of a run; NULL if there is none, or the group is a cage. */
static inline const struct group *run_crossing(const struct puzzle *puzzle, const struct group *run,
                                               size_t cell)
{
    if (run->role == ROLE_CAGE)
        return NULL;
    return puzzle_group_of(puzzle, cell, run->role == ROLE_ACROSS ? ROLE_DOWN : ROLE_ACROSS);
}

#endif
