/* Where the walls between boxes or between cages run. A square may lie outside the grid, so the
 * border is a wall like any other. */
#ifndef GRIDWIT_PUZZLE_WALLS_H
#define GRIDWIT_PUZZLE_WALLS_H

#include "puzzle/puzzle.h"

/* The group with this role that holds the square; NULL for a block, or outside the grid. */
static inline const struct group *region_at(const struct puzzle *puzzle, enum role role, int x,
                                            int y)
{
    size_t cell = puzzle_cell_at(puzzle, x, y);
    return cell == NO_CELL ? NULL : puzzle_group_of(puzzle, cell, role);
}

/* Whether a wall parts the square at (x, y) from its neighbour at (x + dx, y + dy). */
static inline bool wall_towards(const struct puzzle *puzzle, enum role role, int x, int y, int dx,
                                int dy)
{
    bool border = (puzzle_cell_at(puzzle, x, y) == NO_CELL) !=
                  (puzzle_cell_at(puzzle, x + dx, y + dy) == NO_CELL);
    return border || region_at(puzzle, role, x, y) != region_at(puzzle, role, x + dx, y + dy);
}

#endif
