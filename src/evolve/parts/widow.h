/* The black widow's round of mating, cannibalism and mutation, in any representation.
 *
 * A generation's children are twins, each pair from one couple, and then mutants. */
#ifndef GRIDWIT_EVOLVE_PARTS_WIDOW_H
#define GRIDWIT_EVOLVE_PARTS_WIDOW_H

#include "evolve/parts/population.h"

extern const struct parameter widow_procreation, widow_cannibalism, widow_mutation;

#define WIDOW_PARAMETERS &widow_procreation, &widow_cannibalism, &widow_mutation

struct widow_operators {
    /* Puts a twin on the board. The other twin has the parents exchanged, and the same draws. */
    void (*blend)(struct genome *genome, const uint32_t *one, const uint32_t *other,
                  struct rng *blending);
    void (*mutate)(struct genome *genome);
};

struct couple {
    size_t mother, father; /* she is the fitter */
    struct rng blending;   /* both twins start from it, so that they mirror each other */
};

struct widows {
    struct population population;
    const struct widow_operators *operators;
    struct couple *couples;
    size_t couple_count;
    bool *eaten; /* by member, and then by child */
    uint64_t fathers_eaten, mothers_eaten, young_eaten;
};

/* As population_new(). The next two fit `struct solver`. */
struct widows *widow_new(const struct widow_operators *operators, struct genome *genome);
void widow_report(const void *state, struct search_progress *progress);
void widow_free(void *state);

/* Marks as eaten each father, each mother that a child of hers outdoes, and the weakest share of
 * the twins, which it sorts. */
void widow_eat(struct widows *widows, double share);

#endif
