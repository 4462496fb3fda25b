/* Stretches a technique that is too rare to find often enough, with symmetries of its drills. */
#ifndef GRIDWIT_DRILLS_TWIN_H
#define GRIDWIT_DRILLS_TWIN_H

#include "hoard.h"

/* A random symmetry of a puzzle with lines, for puzzle_free(); or NULL. A Sudoku has its digits,
 * lines and bands shuffled; one with cages is turned or reflected, and a killer may have its digits
 * inverted. */
struct puzzle *twin_of(const struct puzzle *puzzle, struct rng *rng);

/* Adds such a symmetry of a drill, if that is new. */
void twin_add(struct hoard *hoard, enum technique technique, const struct found_drill *drill,
              struct rng *rng);

#endif
