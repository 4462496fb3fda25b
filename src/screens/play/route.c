#include "screens/play/route.h"

#include <stdlib.h>

#include "rules/path.h"
#include "worker/worker.h"

struct route {
    struct grid start;
    const uint8_t *solution;
    struct worker *worker;
    LIST(struct step) steps; /* under the worker's lock */
};

static void find_steps(struct worker *worker, void *data)
{
    struct route *route = data;
    struct budget budget = worker_budget(worker);
    struct engine *engine = engine_new(&route->start, true, &budget);
    struct step step = {0};
    while (budget_check(&budget) && path_next(engine, route->solution, &budget, &step)) {
        engine_apply(engine, &step);
        worker_lock(worker);
        LIST_PUSH(route->steps, step);
        worker_unlock(worker);
        worker_publish(worker);
        step = (struct step){0};
    }
    step_free(&step);
    engine_free(engine);
}

struct route *route_start(const struct grid *start, const uint8_t *solution, int wake_fd)
{
    struct route *route = xcalloc(1, sizeof *route);
    route->start = grid_clone(start);
    route->solution = solution;
    route->worker = worker_start(find_steps, route, wake_fd);
    return route;
}

void route_free(struct route *route)
{
    worker_stop(route->worker);
    LIST_EACH (step, route->steps)
        step_free(step);
    free(route->steps.items);
    grid_free(&route->start);
    free(route);
}

size_t route_length(struct route *route, bool *complete)
{
    *complete = worker_is_done(route->worker);
    worker_lock(route->worker);
    size_t length = route->steps.count;
    worker_unlock(route->worker);
    return length;
}

size_t route_next_hard(struct route *route, size_t index)
{
    worker_lock(route->worker);
    while (index < route->steps.count && technique_is_plain(route->steps.items[index].technique))
        index++;
    worker_unlock(route->worker);
    return index;
}

void route_read(struct route *route, size_t index, struct grid *grid, struct step *step)
{
    grid_copy(grid, &route->start);
    step_clear(step);
    worker_lock(route->worker);
    for (size_t i = 0; i < index; i++)
        step_apply(&route->steps.items[i], grid);
    if (index < route->steps.count)
        step_copy(step, &route->steps.items[index]);
    worker_unlock(route->worker);
}
