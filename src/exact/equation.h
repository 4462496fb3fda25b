/* A total that some cells must make, where each cell is either added or taken away. */
#ifndef GRIDWIT_EXACT_EQUATION_H
#define GRIDWIT_EXACT_EQUATION_H

#include "puzzle/propagate.h"

enum {
    MAX_TERMS = 8,
};

struct sum_term {
    size_t cell;
    int sign;       /* 1 or -1 */
    unsigned peers; /* a bit for each term whose cell must differ from this one */
};

struct linear_sum {
    int measure; /* what is added up; see measure_of() */
    int total;
    size_t size;
    struct sum_term terms[MAX_TERMS];
};

/* Removes candidates that cannot make the total; false if none can. */
bool equation_narrow(const struct linear_sum *equation, struct propagator *state);

#endif
