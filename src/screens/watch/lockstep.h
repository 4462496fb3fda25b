/* Runners that advance together, level in evaluations. There may be only one. */
#ifndef GRIDWIT_SCREENS_WATCH_LOCKSTEP_H
#define GRIDWIT_SCREENS_WATCH_LOCKSTEP_H

#include "evolve/lineup.h"
#include "screens/watch/runner.h"

/* What the runners start from, in every replay too. */
struct racecourse {
    const struct lineup *lineup;
    const atomic_bool *cancel; /* ends all work; may be NULL */
    struct grid starts[MAX_RACERS];
    bool ready; /* logic has filled in the start of each racer that asks for it */
    struct run_history histories[MAX_RACERS];
};

struct lockstep {
    struct runner *runners;
    size_t count;
    size_t lead;          /* the runner whose figures a goal names, unless that is of evaluations */
    uint64_t evaluations; /* that all are to have made */
};

/* Copies the start, and borrows the rest. */
struct racecourse *racecourse_new(const struct grid *start, const struct lineup *lineup,
                                  const atomic_bool *cancel);
void racecourse_free(struct racecourse *course);

/* The course must outlast the runners. */
struct lockstep lockstep_start(struct racecourse *course);
void lockstep_free(struct lockstep *lockstep);

static inline struct runner *lockstep_lead(const struct lockstep *lockstep)
{
    return &lockstep->runners[lockstep->lead];
}

/* Gives the lead to this runner or, if it has ended before others, to the one that goes furthest.
 */
void lockstep_follow(struct lockstep *lockstep, size_t runner);

/* Returns whether the goal, or the end, was reached before the budget's deadline. */
bool lockstep_advance(struct lockstep *lockstep, struct goal goal, struct budget *budget);

/* Where it is, in the unit that it is paced by: in a race evaluations, and otherwise steps. */
struct goal lockstep_position(const struct lockstep *lockstep);

bool lockstep_has_ended(const struct lockstep *lockstep);

/* The sum of the best costs. */
size_t lockstep_cost(const struct lockstep *lockstep);

#endif
