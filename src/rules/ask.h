/* A player's questions about one cell. The answers are deductions: no solution is ever read.
 *
 * The cell must be empty, in a position without mistakes of a puzzle with one solution. Each
 * function fills an empty list as hint_find() does, with steps that change no other cell, and
 * leaves it empty if it has nothing to say. Both may be slow: call them from a worker. */
#ifndef GRIDWIT_RULES_ASK_H
#define GRIDWIT_RULES_ASK_H

#include "base/budget.h"
#include "rules/steps.h"

/* What can be said here: steps that narrow the cell down, if they can to its value. */
void ask_about(const struct grid *grid, size_t cell, struct budget *budget, step_list *steps);

/* Why it cannot be this digit: the shortest step found that rules it out, even if the position has
 * done so already. The step holds in the position with that candidate put back. */
void ask_why_not(const struct grid *grid, size_t cell, int digit, struct budget *budget,
                 step_list *steps);

#endif
