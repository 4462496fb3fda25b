/* The round of a population method: found the members at random, have the method breed children,
 * improve each by local search, have the method select, and restart when nothing is gained.
 * All boards share the walk's weights. */
#ifndef GRIDWIT_EVOLVE_POPULATION_H
#define GRIDWIT_EVOLVE_POPULATION_H

#include "evolve/walk.h"

extern const struct parameter population_size, population_polish, population_patience;

#define POPULATION_PARAMETERS                                                                      \
    &population_size, &population_polish, &population_patience, &walk_tabu, &walk_arrangements

struct member {
    uint32_t *choices; /* owned by the population */
    size_t cost;
    uint64_t hash; /* equal for clones */
};

struct population;

struct breeder {
    size_t (*brood)(const struct run *run, size_t size); /* children in a generation; not 0 */

    /* Puts a child on the walk's board. */
    void (*breed)(struct population *population, size_t child);

    /* Swaps those that are to live into the members' places. */
    void (*select)(struct population *population);
};

struct population {
    struct walk walk;
    const struct breeder *breeder;
    struct member *members, *children; /* one array: the children follow the members */
    size_t size, brood;
    size_t founded, born;      /* members since the last restart; children in this generation */
    size_t polish, moves_left; /* moves of local search: for each child, and for this one */
};

/* As walk_new(), for a state that begins with a population. */
void *population_new(size_t size, const struct breeder *breeder, struct run *run,
                     const struct grid *start, struct error *error);

/* These fit `struct solver`, for such a state. */
void population_step(void *state);
void population_report(const void *state, struct search_progress *progress);
void population_free(void *state);

void member_swap(struct member *a, struct member *b);

/* Cheapest first. Ties keep their order, so that a seed gives one run with every C library. */
void members_sort(struct member *members, size_t count);

/* Whether the member is a clone of an earlier one. */
bool member_is_clone(const struct member *members, size_t index);

#endif
