/* Propagation in sixteen positions of one puzzle at once, a position in each lane of a vector. A
 * sweep applies every rule once, whether or not anything has changed: with no queue and no branch
 * that depends on a position, that is far cheaper than looking at only what needs it. */
#ifndef GRIDWIT_EXACT_SWEEP_H
#define GRIDWIT_EXACT_SWEEP_H

#include "exact/derive.h"

enum {
    SWEEP_LANES = 16,
    SWEEP_MAX_DIGIT = 15, /* a lane's top bit is its sign */
    SWEEP_MAX_CELLS = SWEEP_MAX_DIGIT * SWEEP_MAX_DIGIT,
    SWEEP_MAX_GROUPS = 3 * SWEEP_MAX_DIGIT + SWEEP_MAX_CELLS,
};

/* A set of values, or a small number, for each position. */
typedef uint16_t sheaf __attribute__((vector_size(2 * SWEEP_LANES), aligned(2)));

struct positions {
    sheaf candidates[SWEEP_MAX_CELLS];
    sheaf held[SWEEP_MAX_GROUPS]; /* values that each group is known to have; may be left empty */
    /* A sweep sets the rest. */
    sheaf counts[SWEEP_MAX_CELLS]; /* of the candidates */
    sheaf changes;                 /* how many cells it narrowed */
    sheaf failed;                  /* not 0 after a contradiction */
};

struct sweeper;

/* Whether it is classic, with houses and clues, and each clue is a list of sets of different
 * values. */
bool sweep_applies(const struct puzzle *puzzle);

/* For positions within these candidates. The caller calls sweeper_free(). */
struct sweeper *sweeper_new(const struct puzzle *puzzle, const digit_set *candidates,
                            const equation_list *equations);
void sweeper_free(struct sweeper *sweeper);

/* Returns the work done. A full position that neither fails nor changes is a solution. */
uint64_t sweep(const struct sweeper *sweeper, struct positions *positions);

/* The same without AVX2, which sweep() uses where the processor has it. */
uint64_t sweep_portably(const struct sweeper *sweeper, struct positions *positions);

#endif
