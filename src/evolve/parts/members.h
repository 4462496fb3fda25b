/* What a population is made of: for its loop (population.h) and for the reports on it (lineage.h).
 */
#ifndef GRIDWIT_EVOLVE_PARTS_MEMBERS_H
#define GRIDWIT_EVOLVE_PARTS_MEMBERS_H

#include "evolve/parts/genome.h"

struct member {
    uint32_t *genes; /* owned by the population */
    size_t cost;
    uint64_t hash; /* equal for clones */
};

struct population;

struct breeder {
    /* How many members there are. NULL to go by `population_size`. */
    size_t (*size)(const struct run *run);

    /* Children in the generation that is about to begin; not 0. NULL for one for each member. */
    size_t (*brood)(const struct run *run, size_t size);

    /* Puts a child on the board. The population then evaluates it. If the run has an
     * `operation`, adds its first stages; see lineage.h. */
    void (*breed)(struct population *population, size_t child);

    /* Adds to the run's `operation` what is to become of a child that has just been kept. */
    void (*judge)(struct population *population, size_t child);

    /* Swaps those that are to live into the members' places. */
    void (*select)(struct population *population);

    /* Called for each member as it is founded, at the start or a restart. May be NULL. */
    void (*init_member)(struct population *population, size_t member);

    /* Called whenever the members have been founded, at the start or a restart. May be NULL. */
    void (*begin)(struct population *population);
};

struct population {
    struct genome *genome;
    const struct breeder *breeder;
    struct member *members, *children; /* one array, which may move between generations */
    size_t size, brood, capacity;
    size_t founded, born;     /* members since the last restart; children in this generation */
    size_t unoptimised;       /* members that await the optimisation between generations */
    size_t partner;           /* of the one that is having it */
    size_t moves, moves_left; /* for the child or the member that is on the board */
    bool breeding;            /* in this generation; otherwise each child is a copy of its member */
    uint64_t spliced;         /* regions so far */
};

/* Of a child in differential evolution. */
enum parent {
    TARGET,
    BASE,
    PLUS,
    MINUS,
    PARENT_COUNT,
};

#endif
