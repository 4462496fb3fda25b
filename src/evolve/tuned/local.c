/* The weighted local search on its own. */
#include "evolve/tuned/walk.h"

static void *local_start(struct run *run, const struct grid *start, struct error *error)
{
    return walk_board(run, start, error);
}

static void local_step(void *state)
{
    board_improve(state);
    walk_end_turn(state);
}

const struct solver local_tuned = {
    .about = "One board. Each move mends a random gap in the cheapest way, ejecting whatever "
             "clashes. A gap that cannot be mended with a gain counts for more from then on.",
    .parameters = (const struct parameter *const[]){WALK_PARAMETERS, &fitness_parameter, NULL},
    .start = local_start,
    .step = local_step,
    .best = board_best,
    .current = board_current,
    .report = walk_report,
    .free = board_free,
};
