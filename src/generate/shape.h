/* Makes a puzzle in a shape that a setter has drawn: a Kakuro's blocks, the cages of a KenKen or a
 * killer, or the places of a Sudoku's givens. Any clues that it has are replaced, but all that
 * makes it a variant stays. */
#ifndef GRIDWIT_GENERATE_SHAPE_H
#define GRIDWIT_GENERATE_SHAPE_H

#include "base/budget.h"
#include "puzzle/draft.h"
#include "rules/level.h"

enum {
    SHAPE_WORK = 40000000, /* some seconds: as long as a setter cares to wait */
};

/* A puzzle with one solution, for puzzle_free(), of the level or else of the nearest that was found
 * within the budget, which must have a limit. It has its true level written in. Returns NULL, with
 * the reason, if there is none. */
struct puzzle *shape_fill(const struct draft *shape, enum level level, uint64_t seed,
                          struct budget *budget, struct error *why);

#endif
