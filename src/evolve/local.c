/* The weighted local search on its own. */
#include "evolve/walk.h"

static void *local_start(struct run *run, const struct grid *start, struct error *error)
{
    return walk_new(sizeof(struct walk), run, start, error);
}

static void local_step(void *state)
{
    walk_improve(state);
    walk_end_turn(state);
}

const struct solver local_tuned = {
    .about = "One board. Each move mends a random gap in the cheapest way, ejecting whatever "
             "clashes. A gap that cannot be mended with a gain counts for more from then on.",
    .parameters = (const struct parameter *const[]){&walk_tabu, &walk_arrangements, NULL},
    .start = local_start,
    .step = local_step,
    .best = walk_best,
    .current = walk_current,
    .report = walk_report,
    .free = walk_free,
};
