/* The search for an answer that gives a fixed shape of cages or givens one solution and a level. */
#ifndef GRIDWIT_GENERATE_SHAPE_SEARCH_H
#define GRIDWIT_GENERATE_SHAPE_SEARCH_H

#include "base/budget.h"
#include "generate/recipe.h"
#include "puzzle/draft.h"

/* As shape_fill(), for a kind with lines. `bare` is the shape without its clues and givens. */
struct puzzle *shape_search(const struct draft *shape, const struct puzzle *bare, enum level level,
                            struct rng *rng, struct budget *budget);

#endif
