/* What is wrong with a full board, as the papers count it. Every count is 0 for a solution. */
#ifndef GRIDWIT_EVOLVE_PAPER_FAULTS_H
#define GRIDWIT_EVOLVE_PAPER_FAULTS_H

#include "puzzle/grid.h"

/* Where values may not repeat: three alike make three pairs. */
size_t faults_pairs(const struct group *group, const uint8_t *values);

/* Whether the cell has a value that the starting position had ruled out. */
static inline bool faults_is_struck(const struct grid *start, size_t cell, const uint8_t *values)
{
    return !has_digit(start->candidates[cell], values[cell]);
}

/* Three costs, in each of which a struck cell is one more fault. DE's is the clue errors, broken
 * relations and pairs. Annealing's has duplicates for pairs. The black widow's is the cells that
 * break a rule; `clashes` is room for a flag for each cell. */
size_t faults_with_pairs(const struct grid *start, const uint8_t *values);
size_t faults_with_duplicates(const struct grid *start, const uint8_t *values);
size_t faults_by_cell(const struct grid *start, const uint8_t *values, bool *clashes);

#endif
