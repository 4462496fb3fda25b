/* Random full grids, to be the answers of new puzzles. */
#ifndef GRIDWIT_GENERATE_FILLED_H
#define GRIDWIT_GENERATE_FILLED_H

#include "base/budget.h"
#include "base/rng.h"
#include "puzzle/puzzle.h"

/* Writes size * size values in reading order: each once in every row and column, and in every box
 * if the kind has boxes. */
void filled_grid(enum kind kind, int size, struct rng *rng, uint8_t *values);

/* A random solution of any puzzle, by all its groups, marks and givens. It is one short try: if it
 * fails, `values` is as it was. */
bool filled_puzzle(const struct puzzle *puzzle, struct rng *rng, struct budget *budget,
                   uint8_t *values);

#endif
