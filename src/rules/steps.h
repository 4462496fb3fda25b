/* Steps that are read one after another. */
#ifndef GRIDWIT_RULES_STEPS_H
#define GRIDWIT_RULES_STEPS_H

#include "rules/step.h"

/* A zeroed list is empty; its owner calls steps_free(), which leaves it so again. */
typedef LIST(struct step) step_list;

void steps_free(step_list *steps);

/* Appends a copy. */
void steps_add(step_list *steps, const struct step *step);

/* The position that the first `count` steps lead to. The caller calls grid_free(). */
struct grid steps_grid_after(const step_list *steps, size_t count, const struct grid *start);

/* The list must not be empty. */
static inline const struct step *steps_last(const step_list *steps)
{
    return &steps->items[steps->count - 1];
}

#endif
