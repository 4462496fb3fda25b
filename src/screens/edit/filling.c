#include "screens/edit/filling.h"

#include "worker/worker.h"

static void fill(struct worker *worker, void *data)
{
    struct shape_filling *filling = data;
    struct budget budget = worker_budget(worker);
    budget.limit = SHAPE_WORK;
    filling->puzzle =
        shape_fill(filling->shape, filling->level, filling->seed, &budget, &filling->why);
}

void filling_start(struct shape_filling *filling, const struct draft *shape, enum level level,
                   int wake_fd)
{
    filling_stop(filling);
    *filling = (struct shape_filling){
        .shape = draft_copy(shape), .level = level, .seed = rng_fresh_seed()};
    filling->worker = worker_start(fill, filling, wake_fd);
}

void filling_stop(struct shape_filling *filling)
{
    worker_stop(filling->worker);
    draft_free(filling->shape);
    puzzle_free(filling->puzzle);
    *filling = (struct shape_filling){0};
}
