#include "generate/generate.h"

#include "generate/maker.h"

const struct maker *const makers[KIND_COUNT] = {
    [KIND_KAKURO] = &kakuro_maker,
    [KIND_KENKEN] = &kenken_maker,
    [KIND_SUDOKU] = &sudoku_maker,
    [KIND_KILLER] = &killer_maker,
};

struct puzzle *generate_puzzle(const struct recipe *recipe, uint64_t seed, uint64_t index,
                               struct budget *budget)
{
    struct rng rng = rng_seeded(rng_seeded(seed).state + index);
    while (budget_check(budget)) {
        struct puzzle *puzzle = makers[recipe->kind]->attempt(recipe, &rng, budget);
        /* A try that was cut short might have ended otherwise, and the seed would not repeat it. */
        if (puzzle && !budget->exhausted) {
            puzzle_set_level(puzzle, level_names[recipe->level]);
            return puzzle;
        }
        puzzle_free(puzzle);
    }
    return NULL;
}
