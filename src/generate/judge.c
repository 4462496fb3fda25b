#include "generate/judge.h"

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
    return (struct judgement){judge->open_cells, judge->ladder.rungs[judge->highest].technique};
}

struct judgement judge_puzzle(const struct recipe *recipe, const struct puzzle *puzzle,
                              struct budget *budget)
{
    struct judge judge = judge_start(engine_at_start(puzzle, false, budget), judge_ladder(recipe));
    while (judge_next(&judge))
        continue;
    return judge_finish(&judge);
}

bool judge_accepts(const struct recipe *recipe, struct judgement judgement)
{
    return judgement.open_cells == 0 &&
           ladder_level(recipe->kind, judgement.hardest) == recipe->level &&
           (recipe->technique == ANY_TECHNIQUE || judgement.hardest == recipe->technique);
}
