/* Runners that advance together, level in evaluations. One alone is a pack too. */
#ifndef GRIDWIT_SCREENS_WATCH_PACK_H
#define GRIDWIT_SCREENS_WATCH_PACK_H

#include "evolve/lineup.h"
#include "screens/watch/runner.h"

/* What a pack starts from, and every replay of it. */
struct course {
    const struct lineup *lineup;
    const atomic_bool *cancel; /* ends all work; may be NULL */
    struct grid starts[MAX_RACERS];
    bool ready; /* logic has filled in the start of each racer that asks for it */
    struct history histories[MAX_RACERS];
};

struct pack {
    struct runner *runners;
    size_t count;
    size_t lead;          /* the runner whose figures a goal names, unless that is of evaluations */
    uint64_t evaluations; /* that all are to have made */
};

/* Copies the start, and borrows the rest. */
struct course *course_new(const struct grid *start, const struct lineup *lineup,
                          const atomic_bool *cancel);
void course_free(struct course *course);

/* The course must outlast the pack. */
struct pack pack_start(struct course *course);
void pack_free(struct pack *pack);

static inline struct runner *pack_lead(const struct pack *pack)
{
    return &pack->runners[pack->lead];
}

/* Gives the lead to this runner or, if it has ended before others, to the one that goes furthest.
 */
void pack_follow(struct pack *pack, size_t runner);

/* Returns whether the goal, or the end, was reached before the budget's deadline. */
bool pack_advance(struct pack *pack, struct goal goal, struct budget *budget);

/* Where it is, in the unit that it is paced by: in a race evaluations, and otherwise steps. */
struct goal pack_position(const struct pack *pack);

bool pack_has_ended(const struct pack *pack);

/* The sum of the best costs. */
size_t pack_cost(const struct pack *pack);

#endif
