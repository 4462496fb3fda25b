/* A backtracking search that serves every kind of puzzle. */
#ifndef GRIDWIT_EXACT_BACKTRACK_H
#define GRIDWIT_EXACT_BACKTRACK_H

#include "base/budget.h"
#include "exact/verdict.h"
#include "puzzle/puzzle.h"

/* Fills `first`, and `second` too if there are several solutions. */
enum verdict backtrack_solve(const struct puzzle *puzzle, struct budget *budget, uint8_t *first,
                             uint8_t *second);

/* The same, but it derives equations from houses and cages once it has done `patience` work. */
enum verdict backtrack_solve_after(const struct puzzle *puzzle, uint64_t patience,
                                   struct budget *budget, uint8_t *first, uint8_t *second);

#endif
