#include "generate/judge.h"

#include "puzzle/propagate.h"
#include "rules/strain.h"

struct ladder judge_ladder(const struct recipe *recipe)
{
    struct ladder ladder = ladder_up_to(recipe->kind, recipe->level);
    if (recipe->technique != ANY_TECHNIQUE)
        ladder.count = ladder_place(ladder, recipe->technique) + 1;
    return ladder;
}

struct judge judge_start(struct engine *engine, struct ladder ladder)
{
    return (struct judge){
        .engine = engine, .ladder = ladder, .open_cells = grid_open_count(engine_grid(engine))};
}

bool judge_next(struct judge *judge)
{
    engine_apply(judge->engine, &judge->step);
    judge->open_cells -= judge->step.placements.count;
    if (judge->open_cells == 0 || !engine_next(judge->engine, judge->ladder, &judge->step))
        return false;
    size_t place = ladder_place(judge->ladder, judge->step.technique);
    judge->highest = MAX(judge->highest, place);
    return true;
}

struct judgement judge_finish(struct judge *judge)
{
    step_free(&judge->step);
    engine_free(judge->engine);
    return (struct judgement){.open_cells = judge->open_cells,
                              .hardest = judge->ladder.rungs[judge->highest].technique};
}

struct judgement judge_puzzle(const struct recipe *recipe, const struct puzzle *puzzle,
                              struct budget *budget)
{
    struct judge judge = judge_start(engine_at_start(puzzle, false, budget), judge_ladder(recipe));
    bool has_clues = puzzle_has_clues(puzzle);
    struct strain strain = {0};
    while (judge_next(&judge)) {
        if (has_clues)
            strain_add_step(&strain, judge.engine, &judge.step);
    }
    struct judgement judgement = judge_finish(&judge);
    judgement.strain = strain_total(&strain, puzzle);
    return judgement;
}

enum level judge_level(const struct recipe *recipe, struct judgement judgement)
{
    return strain_level(recipe->kind, judgement.hardest, judgement.strain);
}

bool judge_accepts(const struct recipe *recipe, struct judgement judgement)
{
    if (judgement.open_cells > 0)
        return false;
    return recipe->technique == ANY_TECHNIQUE ? judge_level(recipe, judgement) == recipe->level
                                              : judgement.hardest == recipe->technique;
}

size_t judge_doubt(const struct puzzle *puzzle, struct budget *budget)
{
    struct grid grid = grid_new(puzzle);
    struct propagator state = propagator_new(puzzle, grid.candidates);
    state.budget = budget;
    propagator_run(&state);
    budget_spend(budget, state.work);
    size_t doubt = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        doubt += (size_t)digit_count(state.candidates[cell]) - 1;
    propagator_free(&state);
    grid_free(&grid);
    return doubt;
}
