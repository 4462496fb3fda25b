/* Simulated annealing, on the weights of the local search. */
#include <math.h>

#include "evolve/tuned/walk.h"

static const struct parameter hot =
    RATE_PARAMETER("hot", "the temperature at the start of a cycle", 1.5, 0.01, 100);
static const struct parameter cold =
    RATE_PARAMETER("cold", "the temperature at its end", 0.25, 0.01, 100);
static const struct parameter cycle =
    COUNT_PARAMETER("cycle", "generations in the first cycle", 100, 1, 100000);
static const struct parameter growth =
    RATE_PARAMETER("growth", "how many times longer each cycle is than the last", 1.5, 1, 10);

struct annealer {
    struct walk walk;
    double temperature, cooling; /* the factor for each move */
    double length, left;         /* of this cycle, in moves */
};

static void heat(struct annealer *sa, double length)
{
    const struct run *run = sa->walk.board.run;
    sa->temperature = run_value(run, &hot);
    sa->cooling = pow(run_value(run, &cold) / sa->temperature, 1 / length);
    sa->length = sa->left = length;
}

static void cool(struct annealer *sa)
{
    sa->temperature *= sa->cooling;
    if (--sa->left <= 0) {
        sa->walk.board.run->progress.events[SEARCH_REHEAT]++;
        heat(sa, sa->length * run_value(sa->walk.board.run, &growth));
    }
}

static void *sa_start(struct run *run, const struct grid *start, struct error *error)
{
    struct annealer *sa = walk_new(sizeof *sa, run, start, error);
    if (sa)
        heat(sa, run_value(run, &cycle) * (double)MAX(sa->walk.cover.genes.count, 1));
    return sa;
}

/* A loss is measured against the weight of the item mended, or the board would freeze as the
 * weights grew. */
static bool accepts(const struct annealer *sa, int64_t change, uint32_t item)
{
    double loss = (double)change / (double)sa->walk.packing.items[item].weight;
    return metropolis_accepts(&sa->walk.board.run->rng, loss, sa->temperature);
}

static void try_move(struct annealer *sa)
{
    struct walk *walk = &sa->walk;
    uint32_t item = walk_random_uncovered(walk);
    struct span span = walk->cover.coverers_of[item];
    uint32_t option =
        walk->cover.coverers[span.first + rng_below(&walk->board.run->rng, span.count)];

    run_evaluate(walk->board.run, 1);
    int64_t change = packing_weigh(&walk->packing, option);
    if (change >= 0)
        packing_stress(&walk->packing, item);
    if (accepts(sa, change, item)) {
        packing_insert(&walk->packing, option);
        board_judge(&walk->board);
    }
}

static void sa_step(void *state)
{
    struct annealer *sa = state;
    try_move(sa);
    cool(sa);
    walk_end_turn(&sa->walk);
}

static void sa_report(const void *state, struct search_progress *progress)
{
    const struct annealer *sa = state;
    progress_add_figure(progress, "temperature", sa->temperature, 2);
    progress_add_figure(progress, "reheats", (double)progress->events[SEARCH_REHEAT], 0);
    walk_report(state, progress);
}

const struct solver sa_tuned = {
    .about = "One board. Each move tries a random way to mend a random gap, and takes a loss the "
             "more readily the hotter it is. The board cools, and is reheated for ever longer "
             "cycles. Gaps that stay open come to count for more.",
    .parameters = (const struct parameter *const[]){&hot, &cold, &cycle, &growth, &board_fill,
                                                    &walk_arrangements, &fitness_parameter, NULL},
    .start = sa_start,
    .step = sa_step,
    .best = board_best,
    .current = board_current,
    .report = sa_report,
    .free = board_free,
};
