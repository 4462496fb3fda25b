/* The fitness functions of McGerty's framework, which look only at which cells are filled. */
#ifndef GRIDWIT_EVOLVE_PARTS_FITNESS_H
#define GRIDWIT_EVOLVE_PARTS_FITNESS_H

#include "evolve/run.h"

enum fitness {
    FITNESS_OWN,      /* the representation's own cost */
    FITNESS_FILLED,   /* 1 for each filled cell: 81 for a solved Sudoku */
    FITNESS_WEIGHTED, /* for each filled cell, the filled cells of each of its groups: 2,187 */
};

extern const struct parameter fitness_parameter;

/* How far the values fall short of a full grid's fitness, filled or weighted. */
size_t fitness_shortfall(enum fitness fitness, const struct puzzle *puzzle, const uint8_t *values);

#endif
