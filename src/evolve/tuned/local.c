/* The weighted local search on its own. */
#include "evolve/tuned/weighted.h"

static void *local_start(struct run *run, const struct grid *start, struct error *error)
{
    return weighted_genome(run, start, error);
}

static void local_step(void *state)
{
    genome_improve(state);
    weighted_end_turn(state);
}

const struct solver local_tuned = {
    .about = "One board. Each move mends a random gap in the cheapest way, ejecting whatever "
             "clashes. A gap that cannot be mended with a gain counts for more from then on.",
    .parameters = (const struct parameter *const[]){WEIGHTED_PARAMETERS, &fitness_parameter, NULL},
    .start = local_start,
    .step = local_step,
    .best = genome_best,
    .current = genome_current,
    .report = weighted_report,
    .free = genome_free,
};
