/* The solving path: the easiest step each time, from a position to the full grid. */
#ifndef GRIDWIT_RULES_PATH_H
#define GRIDWIT_RULES_PATH_H

#include "rules/engine.h"

/* The easiest step or, where logic has none, a reveal, which is all that `solution` is read for.
 * False if the grid is full or the budget ends. */
bool path_next(struct engine *engine, const uint8_t *solution, const struct budget *budget,
               struct step *step);

/* Sees each step with the position before it. */
typedef void path_visitor(const struct grid *grid, const struct step *step, void *context);

/* Walks from the givens of a puzzle with one solution. False if the budget ends first. */
bool path_walk(const struct puzzle *puzzle, const uint8_t *solution, struct budget *budget,
               path_visitor *visit, void *context);

#endif
