/* The loop of every population method, in any representation. The first members are random. In each
 * generation the method breeds children, local search polishes each, the method selects who lives
 * on, and between.h may optimise the members. After too long without a gain, it all starts again.
 * Each call of population_step() does one small part of that. */
#ifndef GRIDWIT_EVOLVE_PARTS_POPULATION_H
#define GRIDWIT_EVOLVE_PARTS_POPULATION_H

#include "evolve/parts/between.h"
#include "evolve/parts/members.h"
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
