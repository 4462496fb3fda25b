/* The loop of every population method, in any representation. The first members are random. In each
 * generation the method breeds children, local search polishes each, the method selects who lives
 * on, and between.h may optimise the members. After too long without a gain, it all starts again.
 * Each call of population_step() does one small part of that. */
#ifndef GRIDWIT_EVOLVE_PARTS_POPULATION_H
#define GRIDWIT_EVOLVE_PARTS_POPULATION_H

#include "evolve/parts/between.h"
#include "evolve/parts/social.h"

extern const struct parameter population_size, population_polish, population_patience;
extern const struct parameter population_breeding;

/* Listed by a method whose model can splice. */
extern const struct parameter population_splice;

/* A method that picks with social_pick() lists &social_groups too. */
#define POPULATION_PARAMETERS &population_size, POPULATION_PARTS
#define POPULATION_PARTS                                                                           \
    &population_polish, &population_patience, &population_breeding, &fitness_parameter,            \
        &between_parameter, &between_effort, &between_temperature

/* The fields of `struct solver` that are the same for every population. */
#define POPULATION_SOLVER                                                                          \
    .step = population_step, .best = population_best, .current = population_current,               \
    .member = population_member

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

/* Allocates a solver's state of `size` bytes, which must begin with a population. Takes over the
 * board, which becomes the first member; returns NULL if that is NULL. */
void *population_new(size_t size, const struct breeder *breeder, struct genome *genome);

/* Room for a board's genes, for free(). It is not cleared: for a thousand large boards at once,
 * that would outlast a time limit. */
uint32_t *population_new_genes(const struct population *population);

/* These fit `struct solver`, for such a state. */
void population_step(void *state);
void population_best(const void *state, uint8_t *values);
void population_current(const void *state, uint8_t *values);
void population_member(const void *state, size_t index, uint8_t *values);
void population_report(const void *state, struct search_progress *progress);
void population_free(void *state);

/* Of a child in differential evolution. */
enum parent {
    TARGET,
    BASE,
    PLUS,
    MINUS,
    PARENT_COUNT,
};

/* The target, and three other members of its group at random. */
void population_pick_parents(struct population *population, size_t target,
                             const uint32_t *parents[PARENT_COUNT]);

/* A selection: each child takes the place of its member unless it is worse. */
void population_select_no_worse(struct population *population);

/* A selection: each child takes the place of its member, even if it is worse. */
void population_select_children(struct population *population);

/* The `brood` and `select` of a genetic algorithm, whose children replace a share of the members,
 * worst first. Such a method lists the parameter. */
extern const struct parameter population_replacement;
size_t population_count_replaced(const struct run *run, size_t size);
void population_replace_worst(struct population *population);

void member_swap(struct member *a, struct member *b);

/* Cheapest first. Ties keep their order, so that a seed gives one run with every C library. */
void members_sort(struct member *members, size_t count);

/* Whether the member is a clone of an earlier one. */
bool member_is_clone(const struct member *members, size_t index);

#endif
