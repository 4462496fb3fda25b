/* The optimisations that run between generations. They need nothing but boards, so they suit every
 * method: each member in turn is put on the board, and given some tries. */
#ifndef GRIDWIT_EVOLVE_PARTS_BETWEEN_H
#define GRIDWIT_EVOLVE_PARTS_BETWEEN_H

#include "evolve/parts/genome.h"

enum between {
    BETWEEN_NONE,
    BETWEEN_ANNEAL,    /* a random change, under the rule of Metropolis */
    BETWEEN_CROSSOVER, /* takes a gene in which a random partner differs */
    BETWEEN_REPEL,     /* redraws a gene that the board shares with the best */
    BETWEEN_LOCAL,     /* a move of local search */
};

extern const struct parameter between_parameter, between_effort, between_temperature;

/* Makes, counts and judges one try on a judged board. `partner` is another member's genes. */
void between_try(enum between between, struct genome *genome, const uint32_t *partner);

#endif
