/* For a player without marks: a short argument that ends in a value. */
#ifndef GRIDWIT_RULES_ARGUMENT_H
#define GRIDWIT_RULES_ARGUMENT_H

#include "base/budget.h"
#include "rules/steps.h"

/* Fills an empty list, as hint_find() does. The fewest steps win, and then the least near_cost().
 */
bool argument_find(const struct grid *grid, const uint8_t *solution, size_t cursor,
                   struct budget *budget, step_list *argument);

#endif
