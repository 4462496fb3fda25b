#include "generate/judge.h"
#include "generate/maker.h"
#include "generate/sudoku_search.h"
#include "puzzle/draft.h"

enum {
    EASY_PERCENT_GIVEN = 45,
    EASY_PERCENT_GIVEN_WHEN_LARGE = 52,
    USUAL_SIZE = 9,
};

/* Where the search was measured to succeed within seconds. It cannot reach a technique left out. */
static const struct sizes technique_sizes[TECHNIQUE_COUNT] = {
    [TECHNIQUE_FULL_HOUSE] = {4, 16},
    [TECHNIQUE_HIDDEN_SINGLE] = {4, 16},
    [TECHNIQUE_NAKED_SINGLE] = {6, 16},
    [TECHNIQUE_POINTING] = {6, 16},
    [TECHNIQUE_CLAIMING] = {8, 16},
    [TECHNIQUE_NAKED_PAIR] = {6, 16},
    [TECHNIQUE_HIDDEN_PAIR] = {8, 16},
    [TECHNIQUE_NAKED_TRIPLE] = {8, 16},
    [TECHNIQUE_HIDDEN_TRIPLE] = {8, 16},
    [TECHNIQUE_X_WING] = {8, 16},
    [TECHNIQUE_SWORDFISH] = {9, 9},
    [TECHNIQUE_SKYSCRAPER] = {6, 16},
    [TECHNIQUE_TWO_STRING_KITE] = {6, 16},
    [TECHNIQUE_TURBOT_FISH] = {6, 16},
    [TECHNIQUE_XY_WING] = {6, 16},
    [TECHNIQUE_FINNED_X_WING] = {6, 16},
    [TECHNIQUE_SASHIMI_X_WING] = {8, 16},
    [TECHNIQUE_EMPTY_RECTANGLE] = {8, 16},
    [TECHNIQUE_XYZ_WING] = {6, 16},
    [TECHNIQUE_UNIQUE_RECTANGLE_1] = {6, 16},
    [TECHNIQUE_UNIQUE_RECTANGLE_2] = {8, 9},
    [TECHNIQUE_UNIQUE_RECTANGLE_4] = {8, 16},
    [TECHNIQUE_UNIQUE_RECTANGLE_3] = {8, 12},
    [TECHNIQUE_UNIQUE_RECTANGLE_5] = {9, 9},
    [TECHNIQUE_UNIQUE_LOOP] = {9, 12},
    [TECHNIQUE_NAKED_QUAD] = {9, 16},
    [TECHNIQUE_JELLYFISH] = {9, 9},
    [TECHNIQUE_HIDDEN_QUAD] = {9, 9},
    [TECHNIQUE_WXYZ_WING] = {6, 16},
    [TECHNIQUE_FINNED_SWORDFISH] = {8, 16},
    [TECHNIQUE_SASHIMI_SWORDFISH] = {8, 16},
    [TECHNIQUE_BUG_PLUS_1] = {6, 12},
    [TECHNIQUE_BUG_TYPE_2] = {9, 9},
    [TECHNIQUE_COLOUR_TRAP] = {8, 12},
    [TECHNIQUE_COLOUR_WRAP] = {9, 9},
    [TECHNIQUE_W_WING] = {6, 16},
    [TECHNIQUE_UNIQUE_RECTANGLE_6] = {8, 12},
    [TECHNIQUE_HIDDEN_RECTANGLE] = {6, 16},
    [TECHNIQUE_FINNED_JELLYFISH] = {9, 16},
    [TECHNIQUE_SASHIMI_JELLYFISH] = {9, 9},
    [TECHNIQUE_ALS_WING] = {8, 16},
    [TECHNIQUE_X_CHAIN] = {9, 12},
    [TECHNIQUE_XY_CHAIN] = {6, 16},
    [TECHNIQUE_CONTINUOUS_LOOP] = {8, 16},
    [TECHNIQUE_ALTERNATING_CHAIN] = {6, 16},
    [TECHNIQUE_SUE_DE_COQ] = {9, 9},
    [TECHNIQUE_ALS_XZ] = {9, 16},
    [TECHNIQUE_ALS_XY_WING] = {8, 16},
    [TECHNIQUE_VALUE_FORCING_CHAIN] = {8, 12},
    [TECHNIQUE_FORCING_CHAIN] = {8, 16},
    [TECHNIQUE_DYNAMIC_FORCING_CHAIN] = {8, 16},
};

static const struct sizes level_sizes[LEVEL_COUNT] = {
    [LEVEL_EASY] = {4, 16},   [LEVEL_MEDIUM] = {6, 16},  [LEVEL_HARD] = {6, 16},
    [LEVEL_EXPERT] = {6, 16}, [LEVEL_EXTREME] = {8, 16},
};

static bool can_make(const struct recipe *recipe)
{
    struct sizes sizes = recipe->technique == ANY_TECHNIQUE ? level_sizes[recipe->level]
                                                            : technique_sizes[recipe->technique];
    return sizes_hold(sizes, recipe->width);
}

/* A newcomer writes no candidates, so an easy puzzle yields to hidden singles alone, and keeps
 * enough givens for several to be in sight at a time. */
static bool remove_givens_for_easy(struct sudoku_job *job, struct sudoku_draft *draft)
{
    struct recipe easy = *job->recipe;
    if (easy.technique == ANY_TECHNIQUE)
        easy.technique = TECHNIQUE_HIDDEN_SINGLE;
    size_t percent = easy.width > USUAL_SIZE ? EASY_PERCENT_GIVEN_WHEN_LARGE : EASY_PERCENT_GIVEN;
    size_t cells[SUDOKU_MOST_CELLS];
    size_t count = sudoku_shuffled_cells(job, draft, true, cells);
    size_t left = count;
    for (size_t i = 0; i < count && left * 100 > count * percent && !job->budget->exhausted; i++) {
        sudoku_set_given(job, draft, cells[i], false);
        if (judge_puzzle(&easy, sudoku_as_puzzle(job, draft), job->budget).open_cells > 0)
            sudoku_set_given(job, draft, cells[i], true);
        else
            left--;
    }
    return judge_accepts(job->recipe,
                         judge_puzzle(&easy, sudoku_as_puzzle(job, draft), job->budget));
}

static struct puzzle *attempt(const struct recipe *recipe, struct rng *rng, struct budget *budget)
{
    struct draft *parts = draft_new(KIND_SUDOKU, recipe->width, recipe->height, 0);
    struct sudoku_job job = {recipe, rng, budget, draft_finish(parts, &(struct error){0})};
    struct sudoku_draft draft = sudoku_full_draft(&job);
    bool easy = recipe->level == LEVEL_EASY && recipe->technique != TECHNIQUE_NAKED_SINGLE;
    if (!(easy ? remove_givens_for_easy : sudoku_search)(&job, &draft)) {
        puzzle_free(job.puzzle);
        return NULL;
    }
    sudoku_as_puzzle(&job, &draft);
    return job.puzzle;
}

const struct maker sudoku_maker = {
    .usual_size = USUAL_SIZE,
    .min_size = 4,
    .max_size = MAX_DIGIT,
    .can_make = can_make,
    .attempt = attempt,
    .offers_asymmetry = true,
};
