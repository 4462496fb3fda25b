/* The state of the three tuned particle swarms. */
#ifndef GRIDWIT_EVOLVE_TUNED_SWARM_H
#define GRIDWIT_EVOLVE_TUNED_SWARM_H

#include "evolve/tuned/memetic.h"

enum guide {
    GUIDE_OWN_BEST,
    GUIDE_GROUP_BEST,
    GUIDE_SWARM_BEST,
    GUIDE_COUNT,
};

struct particle {
    struct member best;
    uint32_t *velocity; /* for each gene, the option that it is heading for, or NO_OPTION */
};

struct swarm {
    struct population population;
    struct particle *particles;
};

#endif
