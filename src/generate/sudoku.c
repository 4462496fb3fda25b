#include "generate/judge.h"
#include "generate/maker.h"
#include "generate/sudoku_search.h"
#include "puzzle/builder.h"

enum {
    EASY_PERCENT_GIVEN = 45,
    EASY_PERCENT_GIVEN_WHEN_LARGE = 52,
    USUAL_SIZE = 9,
};

static bool can_make(const struct recipe *recipe)
{
    return recipe->technique != TECHNIQUE_SIMPLE_FILTER &&
           (recipe->width > 4 || recipe->level == LEVEL_EASY);
}

/* A newcomer writes no candidates, so an easy puzzle yields to hidden singles alone, and keeps
 * enough givens for several to be in sight at a time. */
static bool dig_gently(struct sudoku_desk *desk, struct sudoku_draft *draft)
{
    struct recipe gentle = *desk->recipe;
    if (gentle.technique == ANY_TECHNIQUE)
        gentle.technique = TECHNIQUE_HIDDEN_SINGLE;
    size_t percent = gentle.width > USUAL_SIZE ? EASY_PERCENT_GIVEN_WHEN_LARGE : EASY_PERCENT_GIVEN;
    size_t cells[SUDOKU_MOST_CELLS];
    size_t count = sudoku_shuffled_cells(desk, draft, true, cells);
    size_t left = count;
    for (size_t i = 0; i < count && left * 100 > count * percent; i++) {
        sudoku_set_given(desk, draft, cells[i], false);
        if (judge_puzzle(&gentle, sudoku_show(desk, draft), false, desk->budget).open_cells > 0)
            sudoku_set_given(desk, draft, cells[i], true);
        else
            left--;
    }
    return judge_accepts(desk->recipe,
                         judge_puzzle(&gentle, sudoku_show(desk, draft), false, desk->budget));
}

static struct puzzle *attempt(const struct recipe *recipe, struct rng *rng, struct budget *budget)
{
    struct builder *builder = builder_new(KIND_SUDOKU, recipe->width, recipe->height, 0);
    struct sudoku_desk desk = {recipe, rng, budget, builder_finish(builder, &(struct error){0})};
    struct sudoku_draft draft = sudoku_full_draft(&desk);
    bool gentle = recipe->level == LEVEL_EASY && recipe->technique != TECHNIQUE_NAKED_SINGLE;
    if (!(gentle ? dig_gently : sudoku_search)(&desk, &draft)) {
        puzzle_free(desk.puzzle);
        return NULL;
    }
    sudoku_show(&desk, &draft);
    return desk.puzzle;
}

const struct maker sudoku_maker = {
    .usual_size = USUAL_SIZE,
    .min_size = 4,
    .max_size = MAX_DIGIT,
    .can_make = can_make,
    .attempt = attempt,
};
