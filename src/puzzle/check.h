/* The rules of the game, checked directly, with no solving. */
#ifndef GRIDWIT_PUZZLE_CHECK_H
#define GRIDWIT_PUZZLE_CHECK_H

#include "base/error.h"
#include "puzzle/puzzle.h"

/* Whether the values fill the grid, keep the givens and break no rule. */
bool check_solved(const struct puzzle *puzzle, const uint8_t *values);

/* Whether the group is full, and has a clue that its values do not make, or is a relation that they
 * break. */
bool check_misses_clue(const struct group *group, const uint8_t *values);

/* Sets `clashes[cell]` for each value that its cell does not allow, that a peer repeats, or that
 * lies in a group which check_misses_clue(), clears it for the other cells, and returns how many it
 * set. */
size_t check_clashes(const struct puzzle *puzzle, const uint8_t *values, bool *clashes);

/* Looks for a contradiction in the puzzle itself, such as clashing givens or a clue that its cells
 * cannot make, and describes the first. Passing does not prove that there is a solution. */
bool check_puzzle(const struct puzzle *puzzle, struct error *error);

/* The same for what one group shows alone: the first such group, or NULL. */
const struct group *check_faulty_group(const struct puzzle *puzzle, struct error *error);

#endif
