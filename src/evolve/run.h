/* What a solver works with and keeps up to date: its random numbers, the present values of its
 * parameters, and its progress. */
#ifndef GRIDWIT_EVOLVE_RUN_H
#define GRIDWIT_EVOLVE_RUN_H

#include <math.h>

#include "base/budget.h"
#include "base/rng.h"
#include "evolve/operation.h"
#include "evolve/settings.h"
#include "evolve/solver.h"

/* For a function that only an observer needs: keeps it out of the loop that calls it. */
#define WHEN_OBSERVED __attribute__((cold, noinline))

/* For the body of a busy loop that a report runs again: its second caller must not slow it. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* The mark of the member that a child is made from; see operation_add_role(). */
#define TARGET_MARK U'▲'

struct run {
    struct search_settings settings;
    struct rng rng;          /* the only source of chance */
    struct budget *patience; /* see search_start(); may be NULL */
    struct search_progress progress;
    const struct parameter *const *parameters; /* the solver's */
    double values[MAX_PARAMETERS];             /* theirs in this generation */
    uint64_t restarted_at;                     /* the generation */
    size_t first_cost, lowest;                 /* since the last restart */
    bool gained;                               /* `lowest` fell in this generation */

    const struct observer *observer; /* NULL if there is none */
    struct operation *operation;     /* the one being described; NULL if none is */
    struct operation *draft;         /* room for it, once there has been an observer */
};

static inline bool patience_lasts(struct budget *patience)
{
    return !patience || budget_check(patience);
}

/* The parameter's value in this generation. One that the solver does not list has its initial. */
static inline double run_value(const struct run *run, const struct parameter *parameter)
{
    for (size_t i = 0; run->parameters[i]; i++)
        if (run->parameters[i] == parameter)
            return run->values[i];
    return parameter->initial;
}

/* The same for a whole number or a choice. */
static inline size_t run_count(const struct run *run, const struct parameter *parameter)
{
    return (size_t)run_value(run, parameter);
}

/* For a rate: that share of `count`, to the nearest whole number. */
static inline size_t run_share(const struct run *run, const struct parameter *rate, size_t count)
{
    return (size_t)lround(run_value(run, rate) * (double)count);
}

/* Counts up to `wanted` evaluations, and returns how many the limit allows: one at least, during
 * a step that has not yet made any. */
static inline size_t run_evaluate(struct run *run, size_t wanted)
{
    uint64_t left = run->settings.evaluations - run->progress.evaluations;
    size_t allowed = run->settings.evaluations && left < wanted ? (size_t)left : wanted;
    run->progress.evaluations += allowed;
    return allowed;
}

/* Records the cost of a board, and returns whether it is the best of the run. */
static inline bool run_note_cost(struct run *run, size_t cost)
{
    if (cost >= run->lowest)
        return false;
    if (!run->first_cost)
        run->first_cost = cost;
    run->lowest = cost;
    run->gained = true;
    if (cost >= run->progress.best_cost)
        return false;
    if (run->progress.best_cost != SIZE_MAX)
        run->progress.gain += run->progress.best_cost - cost;
    run->progress.best_cost = cost;
    return true;
}

/* Brings the values up to date with the settings and their schedules. The next two do it too. */
void run_reassess(struct run *run);
void run_end_generation(struct run *run);

/* Schedules start again. */
void run_restart(struct run *run);

/* For a run that has an observer: makes `operation` an empty one, with no cell in hand and no heat,
 * and returns it. It may take several steps to fill, but is dropped if the observer changes. */
struct operation *run_begin_operation(struct run *run);

/* Tells the observer of `operation`, which is then NULL. */
void run_report_operation(struct run *run);

void progress_add_figure(struct search_progress *progress, const char *label, double value,
                         int decimals);
void progress_set_news(struct search_progress *progress, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
