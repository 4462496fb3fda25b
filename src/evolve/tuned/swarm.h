/* What the three swarms share. A particle always moves, for better or worse, and remembers the best
 * place that it has been. It is drawn to three such memories, each as far as it trusts them. */
#ifndef GRIDWIT_EVOLVE_TUNED_SWARM_H
#define GRIDWIT_EVOLVE_TUNED_SWARM_H

#include "evolve/tuned/memetic.h"

enum guide {
    GUIDE_OWN_BEST,
    GUIDE_GROUP_BEST,
    GUIDE_SWARM_BEST,
    GUIDE_COUNT,
};

extern const struct parameter swarm_trusts[GUIDE_COUNT], swarm_random, swarm_inertia;

#define SWARM_PARAMETERS                                                                           \
    &swarm_random, &swarm_trusts[GUIDE_OWN_BEST], &swarm_trusts[GUIDE_GROUP_BEST],                 \
        &swarm_trusts[GUIDE_SWARM_BEST], &social_groups, MEMETIC_PARAMETERS

#define SWARM_DEFAULTS "groups=2", MEMETIC_DEFAULTS

struct particle {
    struct member best;
    uint32_t *velocity; /* for each gene, the option that it is heading for, or NO_OPTION */
};

struct swarm {
    struct population population;
    struct particle *particles;
};

/* These fit `struct breeder`, for a state that is a swarm. */
void swarm_init_member(struct population *population, size_t particle);
void swarm_select(struct population *population);

/* These fit `struct solver`. */
void swarm_report(const void *state, struct search_progress *progress);
void swarm_free(void *state);

/* Writes, for each gene, what the particle is drawn to: a guide's option or a random one, each with
 * the chance that is its trust, or else what `aims` held. */
void swarm_aim(struct swarm *swarm, size_t particle, uint32_t *aims);

/* Puts the particle on the board, changed wherever `aims` has an option. */
void swarm_move(struct population *population, size_t particle, const uint32_t *aims);

/* Moves it by its velocity, which is what inertia keeps of the last one, turned by swarm_aim().
 * Fits `struct breeder`. */
void swarm_fly(struct population *population, size_t particle);

#endif
