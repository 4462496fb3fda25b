/* Holds a draft to its recipe, with the engine that rates puzzles. */
#ifndef GRIDWIT_GENERATE_JUDGE_H
#define GRIDWIT_GENERATE_JUDGE_H

#include "generate/recipe.h"
#include "rules/engine.h"

struct judgement {
    size_t open_cells; /* that the techniques which the recipe allows leave empty */
    enum technique hardest;
};

/* The rungs that the recipe allows: up to its technique, or else to the top of its level. */
struct ladder judge_ladder(const struct recipe *recipe);

/* Solves as far as that ladder goes. With `unique` false, no step assumes a single solution, so a
 * grid that gets filled is proved to have only one. With it true, the caller must know that. */
struct judgement judge_puzzle(const struct recipe *recipe, const struct puzzle *puzzle, bool unique,
                              struct budget *budget);

/* Whether the puzzle was finished, and needed the level or technique that was asked for. */
bool judge_accepts(const struct recipe *recipe, struct judgement judgement);

#endif
