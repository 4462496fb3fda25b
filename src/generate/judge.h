/* Holds a draft to its recipe, with the engine that rates puzzles. */
#ifndef GRIDWIT_GENERATE_JUDGE_H
#define GRIDWIT_GENERATE_JUDGE_H

#include "generate/recipe.h"
#include "rules/engine.h"

struct judgement {
    size_t open_cells; /* that the techniques which the recipe allows leave empty */
    enum technique hardest;
    double strain; /* see rules/strain.h; only judge_puzzle() measures it */
};

/* A solve that takes the easiest step each time, and notes the highest rung that it has needed. */
struct judge {
    struct engine *engine;
    struct ladder ladder;
    struct step step; /* the latest, which the engine has not applied yet */
    size_t highest;   /* the place on the ladder of the hardest step so far, the latest included */
    size_t open_cells;
};

/* Takes over the engine. The caller calls judge_finish(). */
struct judge judge_start(struct engine *engine, struct ladder ladder);

/* Applies the latest step and finds the next. False if the grid is full, no rung has a step, or
 * the budget has ended; only judge_finish() may follow that. */
bool judge_next(struct judge *judge);

/* Frees the engine, and returns how far the solve got. */
struct judgement judge_finish(struct judge *judge);

/* The rungs that the recipe allows: up to its technique, or else to the top of its level. */
struct ladder judge_ladder(const struct recipe *recipe);

/* Solves as far as that ladder goes. No step assumes a single solution, so a grid that gets filled
 * is proved to have only one. */
struct judgement judge_puzzle(const struct recipe *recipe, const struct puzzle *puzzle,
                              struct budget *budget);

/* The level that rate_puzzle() gives a puzzle that judge_puzzle() has finished. */
enum level judge_level(const struct recipe *recipe, struct judgement judgement);

/* Whether the puzzle was finished, and has the hardest technique that was asked for or, if none
 * was, the level. */
bool judge_accepts(const struct recipe *recipe, struct judgement judgement);

/* A quick measure of how far a puzzle is from one solution: the candidates that propagation leaves,
 * beyond one a cell. */
size_t judge_doubt(const struct puzzle *puzzle, struct budget *budget);

#endif
