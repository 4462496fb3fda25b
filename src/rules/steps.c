#include "rules/steps.h"

#include <stdlib.h>

void steps_free(step_list *steps)
{
    LIST_EACH (step, *steps)
        step_free(step);
    free(steps->items);
    *steps = (step_list){0};
}

void steps_add(step_list *steps, const struct step *step)
{
    struct step copy = {0};
    step_copy(&copy, step);
    LIST_PUSH(*steps, copy);
}

struct grid steps_grid_after(const step_list *steps, size_t count, const struct grid *start)
{
    struct grid grid = grid_clone(start);
    for (size_t i = 0; i < count; i++)
        step_apply(&steps->items[i], &grid);
    return grid;
}
