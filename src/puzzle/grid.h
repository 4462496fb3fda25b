/* A position in a puzzle: the values placed so far, and the candidates left in each cell. */
#ifndef GRIDWIT_PUZZLE_GRID_H
#define GRIDWIT_PUZZLE_GRID_H

#include "puzzle/puzzle.h"

struct grid {
    const struct puzzle *puzzle; /* borrowed */
    uint8_t *values;
    digit_set *candidates; /* a filled cell's only candidate is its value */
};

/* The givens, and everywhere else all that the cell allows. The caller calls grid_free(). */
struct grid grid_new(const struct puzzle *puzzle);
struct grid grid_clone(const struct grid *grid);
void grid_copy(struct grid *to, const struct grid *from);
void grid_free(struct grid *grid);

/* A player's position. A cell without marks has every candidate that no peer's value excludes.
 * `marks` may be NULL. */
struct grid grid_from_marks(const struct puzzle *puzzle, const uint8_t *values,
                            const digit_set *marks);

/* Fills a cell, and takes the value from its peers' candidates. */
void grid_place(struct grid *grid, size_t cell, int digit);

/* The values of the cell's peers. */
digit_set grid_excluded(const struct grid *grid, size_t cell);

size_t grid_open_count(const struct grid *grid);

/* The candidates of an empty cell; none for a filled one. */
static inline digit_set grid_open_digits(const struct grid *grid, size_t cell)
{
    return grid->values[cell] ? 0 : grid->candidates[cell];
}

#endif
