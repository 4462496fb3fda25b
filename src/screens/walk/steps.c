#include "screens/walk/steps.h"

#include <stdlib.h>

#include "rules/hard_steps.h"
#include "rules/path.h"
#include "worker/worker.h"

struct walk_steps {
    struct grid start;
    const uint8_t *solution;
    struct worker *worker;
    LIST(struct step) found; /* under the worker's lock */
};

static void find_steps(struct worker *worker, void *data)
{
    struct walk_steps *steps = data;
    struct budget budget = worker_budget(worker);
    struct engine *engine = engine_new(&steps->start, true, &budget);
    struct step step = {0};
    while (budget_check(&budget) && path_next(engine, steps->solution, &budget, &step)) {
        engine_apply(engine, &step);
        worker_lock(worker);
        LIST_PUSH(steps->found, step);
        worker_unlock(worker);
        worker_publish(worker);
        step = (struct step){0};
    }
    step_free(&step);
    engine_free(engine);
}

struct walk_steps *walk_steps_start(const struct grid *start, const uint8_t *solution, int wake_fd)
{
    struct walk_steps *steps = xcalloc(1, sizeof *steps);
    steps->start = grid_clone(start);
    steps->solution = solution;
    steps->worker = worker_start(find_steps, steps, wake_fd);
    return steps;
}

void walk_steps_free(struct walk_steps *steps)
{
    worker_stop(steps->worker);
    LIST_EACH (step, steps->found)
        step_free(step);
    free(steps->found.items);
    grid_free(&steps->start);
    free(steps);
}

size_t walk_steps_count(struct walk_steps *steps, bool *complete)
{
    *complete = worker_is_done(steps->worker);
    worker_lock(steps->worker);
    size_t length = steps->found.count;
    worker_unlock(steps->worker);
    return length;
}

size_t walk_steps_next_hard(struct walk_steps *steps, size_t index)
{
    worker_lock(steps->worker);
    while (index < steps->found.count && technique_is_plain(steps->found.items[index].technique))
        index++;
    worker_unlock(steps->worker);
    return index;
}

size_t walk_steps_next_hardest(struct walk_steps *steps, size_t index)
{
    struct hard_steps hard = {0};
    worker_lock(steps->worker);
    LIST_EACH (step, steps->found)
        hard_steps_see(&hard, steps->start.puzzle->kind, step);
    worker_unlock(steps->worker);
    for (size_t i = 0; i < hard.count; i++) {
        if (hard.items[i].number > index)
            return hard.items[i].number - 1;
    }
    return hard.count > 0 ? hard.items[0].number - 1 : hard.steps_seen;
}

void walk_steps_read(struct walk_steps *steps, size_t index, struct grid *grid, struct step *step)
{
    grid_copy(grid, &steps->start);
    step_clear(step);
    worker_lock(steps->worker);
    for (size_t i = 0; i < index; i++)
        step_apply(&steps->found.items[i], grid);
    if (index < steps->found.count)
        step_copy(step, &steps->found.items[index]);
    worker_unlock(steps->worker);
}
