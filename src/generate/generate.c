#include "generate/generate.h"

#include "base/alloc.h"
#include "generate/judge.h"
#include "generate/maker.h"

const struct maker *const makers[KIND_COUNT] = {
    [KIND_KAKURO] = &kakuro_maker,
    [KIND_KENKEN] = &kenken_maker,
    [KIND_SUDOKU] = &sudoku_maker,
    [KIND_KILLER] = &killer_maker,
};

enum {
    ANY_TECHNIQUE_STREAM = 74, /* fixed, so that a new technique does not change every seed */
};

/* A maker draws the answer first, so two recipes that shared a stream would share their answers. */
static struct rng stream_for(const struct recipe *recipe, uint64_t seed, uint64_t index)
{
    uint64_t technique =
        recipe->technique == ANY_TECHNIQUE ? ANY_TECHNIQUE_STREAM : recipe->technique;
    const uint64_t parts[] = {
        recipe->kind, (uint64_t)recipe->width, (uint64_t)recipe->height, recipe->level,
        technique,    recipe->operators,       recipe->hidden,           recipe->symmetric,
        index,
    };
    struct rng rng = rng_seeded(seed);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        rng = rng_seeded(rng.state + parts[i]);
    return recipe->variants ? rng_seeded(rng.state + recipe->variants) : rng;
}

/* A recipe for a technique leaves the strain free, and so the level. */
static enum level level_of(const struct recipe *recipe, const struct puzzle *puzzle)
{
    if (recipe->technique == ANY_TECHNIQUE || recipe->level == LEVEL_EXTREME ||
        !puzzle_has_clues(puzzle))
        return recipe->level;
    return judge_level(recipe, judge_puzzle(recipe, puzzle, &(struct budget){0}));
}

struct puzzle *generate_puzzle(const struct recipe *recipe, uint64_t seed, uint64_t index,
                               struct budget *budget)
{
    struct rng rng = stream_for(recipe, seed, index);
    while (budget_check(budget)) {
        struct puzzle *puzzle = makers[recipe->kind]->attempt(recipe, &rng, budget);
        /* A try that was cut short might have ended otherwise, and the seed would not repeat it. */
        if (puzzle && !budget->exhausted) {
            puzzle_set_level(puzzle, level_names[level_of(recipe, puzzle)]);
            return puzzle;
        }
        puzzle_free(puzzle);
    }
    return NULL;
}
