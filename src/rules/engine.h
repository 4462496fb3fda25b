/* The rule engine: finds the easiest step in a position. */
#ifndef GRIDWIT_RULES_ENGINE_H
#define GRIDWIT_RULES_ENGINE_H

#include "base/budget.h"
#include "puzzle/grid.h"
#include "rules/level.h"

/* Applies every step that the techniques up to `level` can find. It reveals nothing and does not
 * assume that the solution is unique, so it suits a search that must not see the answer. */
void engine_deduce(struct grid *grid, enum level level, struct budget *budget);

#endif
