#include "generate/judge.h"

struct ladder judge_ladder(const struct recipe *recipe)
{
    struct ladder ladder = ladder_up_to(recipe->kind, recipe->level);
    if (recipe->technique != ANY_TECHNIQUE)
        ladder.count = ladder_place(ladder, recipe->technique) + 1;
    return ladder;
}

struct judgement judge_puzzle(const struct recipe *recipe, const struct puzzle *puzzle, bool unique,
                              struct budget *budget)
{
    struct ladder ladder = judge_ladder(recipe);
    struct engine *engine = engine_at_start(puzzle, unique, budget);
    struct judgement judgement = {grid_open_count(engine_grid(engine)), ladder.rungs[0].technique};
    struct step step = {0};
    while (judgement.open_cells > 0 && engine_next(engine, ladder, &step)) {
        if (ladder_place(ladder, step.technique) > ladder_place(ladder, judgement.hardest))
            judgement.hardest = step.technique;
        judgement.open_cells -= step.placements.count;
        engine_apply(engine, &step);
    }
    step_free(&step);
    engine_free(engine);
    return judgement;
}

bool judge_accepts(const struct recipe *recipe, struct judgement judgement)
{
    return judgement.open_cells == 0 &&
           ladder_level(recipe->kind, judgement.hardest) == recipe->level &&
           (recipe->technique == ANY_TECHNIQUE || judgement.hardest == recipe->technique);
}
