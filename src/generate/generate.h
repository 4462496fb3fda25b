/* New puzzles, each with one solution that logic finds, and of the level asked for. */
#ifndef GRIDWIT_GENERATE_GENERATE_H
#define GRIDWIT_GENERATE_GENERATE_H

#include "base/budget.h"
#include "generate/recipe.h"

/* The puzzle with this index in a seed's series, for a recipe that passes recipe_check(). It has
 * its level written in. The caller calls puzzle_free(). Returns NULL once the budget ends, and
 * only then, so give it one that does. Each recipe has a series of its own. */
struct puzzle *generate_puzzle(const struct recipe *recipe, uint64_t seed, uint64_t index,
                               struct budget *budget);

#endif
