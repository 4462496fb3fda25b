/* Random full grids, to be the answers of new puzzles. */
#ifndef GRIDWIT_GENERATE_FILLED_H
#define GRIDWIT_GENERATE_FILLED_H

#include "base/rng.h"
#include "puzzle/kind.h"

/* Writes size * size values in reading order: each once in every row and column, and in every box
 * if the kind has boxes. */
void filled_grid(enum kind kind, int size, struct rng *rng, uint8_t *values);

#endif
