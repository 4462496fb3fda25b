/* What a method implements for one preset, and the account of the run that it keeps up. A solver
 * chooses its own representation, and knows nothing of threads or clocks. */
#ifndef GRIDWIT_EVOLVE_SOLVER_H
#define GRIDWIT_EVOLVE_SOLVER_H

#include "base/rng.h"
#include "evolve/search.h"

struct run {
    struct search_settings settings;
    struct rng rng; /* the only source of chance */
    struct search_progress progress;
    size_t lowest; /* cost since the last restart */
    bool gained;   /* `lowest` fell in this generation */
};

struct solver {
    const char *about;                         /* a paragraph for --help */
    const struct parameter *const *parameters; /* NULL ends them */
    bool seven_rules;                          /* see settings_has_seven_rules() */

    /* Makes the first board and returns the solver's state, or NULL if there can be no solution. */
    void *(*start)(struct run *run, const struct grid *start, struct error *error);
    void (*step)(void *state);
    void (*best)(const void *state, uint8_t *values);
    void (*current)(const void *state, uint8_t *values);

    /* Fills in the mean cost, the population, its distinct members and the figures. */
    void (*report)(const void *state, struct search_progress *progress);
    void (*free)(void *state);
};

extern const struct solver de_tuned, bwo_tuned, sa_tuned, local_tuned;

static inline double run_value(const struct run *run, const struct parameter *parameter)
{
    return settings_value(&run->settings, parameter);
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
    run->lowest = cost;
    run->gained = true;
    if (cost >= run->progress.best_cost)
        return false;
    run->progress.best_cost = cost;
    return true;
}

static inline void run_end_generation(struct run *run)
{
    run->progress.generation++;
    run->progress.stale = run->gained ? 0 : run->progress.stale + 1;
    run->gained = false;
}

static inline void run_restart(struct run *run)
{
    run->progress.events[SEARCH_RESTART]++;
    run->progress.stale = 0;
    run->lowest = SIZE_MAX;
}

static inline void progress_add_figure(struct search_progress *progress, const char *label,
                                       double value, int decimals)
{
    if (progress->figure_count < MAX_FIGURES)
        progress->figures[progress->figure_count++] = (struct figure){label, value, decimals};
}

#endif
