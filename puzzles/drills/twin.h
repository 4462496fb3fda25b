/* Stretches a technique that is too rare to find often enough, with symmetries of its drills. */
#ifndef GRIDWIT_DRILLS_TWIN_H
#define GRIDWIT_DRILLS_TWIN_H

#include "hoard.h"

/* Adds a random symmetry of a position in a puzzle with lines, if that is new. A Sudoku has its
 * digits, lines and bands shuffled; one with cages is turned or reflected, and a killer may have
 * its digits inverted. */
void twin_add(struct hoard *hoard, enum technique technique, const struct found_drill *drill,
              struct rng *rng);

#endif
