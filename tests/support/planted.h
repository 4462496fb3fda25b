/* Seeded random puzzles, built around a solution. They may have others besides. */
#ifndef GRIDWIT_TESTS_PLANTED_H
#define GRIDWIT_TESTS_PLANTED_H

#include "base/rng.h"
#include "puzzle/grid.h"

struct planted {
    struct puzzle *puzzle;
    uint8_t *solution;
};

/* Cages come in every shape and with every operator; runs may be single cells or lack a clue. */
struct planted planted_new(struct rng *rng, enum kind kind, int size);
void planted_free(struct planted *planted);

/* A position without mistakes: each cell is filled with probability `filled`, and each wrong
 * candidate is struck with probability `struck`. The caller calls grid_free(). */
struct grid planted_position(struct rng *rng, const struct planted *planted, double filled,
                             double struck);

#endif
