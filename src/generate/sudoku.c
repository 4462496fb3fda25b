#include "generate/judge.h"
#include "generate/maker.h"
#include "generate/sudoku_search.h"
#include "generate/sudoku_variant.h"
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
    bool reached = recipe->variants || sizes_hold(sizes, recipe->width);
    FOR_EACH_VARIANT (variant, recipe->variants)
        reached = reached && sizes_hold(variant->sizes[recipe->level], recipe->width);
    return reached;
}

/* Propagation is quicker than the engine, and without signs it seldom gets further. */
static bool seems_easy(struct sudoku_job *job, const struct recipe *easy,
                       const struct sudoku_draft *draft)
{
    const struct puzzle *puzzle = sudoku_as_puzzle(job, draft);
    if (easy->variants && !variants_have_signs(easy->variants))
        return judge_doubt(puzzle, job->budget) == 0;
    return judge_puzzle(easy, puzzle, job->budget).open_cells == 0;
}

/* A newcomer writes no candidates, so an easy puzzle yields to hidden singles alone, and keeps
 * enough givens for several to be in sight at a time. Signs cannot be used without candidates. */
static bool remove_givens_for_easy(struct sudoku_job *job, struct sudoku_draft *draft)
{
    struct recipe easy = *job->recipe;
    if (easy.technique == ANY_TECHNIQUE && !variants_have_signs(easy.variants))
        easy.technique = TECHNIQUE_HIDDEN_SINGLE;
    size_t percent = easy.width > USUAL_SIZE ? EASY_PERCENT_GIVEN_WHEN_LARGE : EASY_PERCENT_GIVEN;
    FOR_EACH_VARIANT (variant, easy.variants)
        percent = percent * (size_t)variant->easy_percent / 100;
    size_t cells[SUDOKU_MOST_CELLS];
    size_t count = sudoku_shuffled_cells(job, draft, true, cells);
    /* A variant's givens go many at a time, while that works. Classic seeds rest on one by one. */
    size_t spare = count - count * percent / 100, batch = easy.variants ? spare - spare / 4 : 1;
    for (size_t i = 0; i < count && spare > 0 && !job->budget->exhausted;) {
        struct sudoku_draft fewer = *draft;
        batch = MIN(batch, MIN(spare, count - i));
        for (size_t j = i; j < i + batch; j++)
            sudoku_set_given(job, &fewer, cells[j], false);
        if (seems_easy(job, &easy, &fewer)) {
            *draft = fewer;
            spare -= batch;
            i += batch;
        } else if (batch > 1) {
            batch /= 2;
        } else {
            i++;
        }
    }
    return judge_accepts(job->recipe,
                         judge_puzzle(&easy, sudoku_as_puzzle(job, draft), job->budget));
}

static bool begin(struct sudoku_job *job, struct sudoku_draft *draft)
{
    if (job->recipe->variants)
        return sudoku_variant_begin(job, draft);
    struct draft *parts = draft_new(KIND_SUDOKU, job->recipe->width, job->recipe->height, 0);
    job->puzzle = draft_finish(parts, &(struct error){0});
    *draft = sudoku_full_draft(job);
    return true;
}

static bool is_symmetric(const struct recipe *recipe)
{
    bool symmetric = recipe->symmetric;
    FOR_EACH_VARIANT (variant, recipe->variants)
        symmetric = symmetric && sizes_hold(variant->symmetric, recipe->width);
    return symmetric;
}

static struct puzzle *attempt(const struct recipe *recipe, struct rng *rng, struct budget *budget)
{
    struct sudoku_job job = {recipe, rng, budget, .symmetric = is_symmetric(recipe)};
    struct sudoku_draft draft;
    bool easy = recipe->level == LEVEL_EASY && recipe->technique != TECHNIQUE_NAKED_SINGLE;
    if (begin(&job, &draft) && (easy ? remove_givens_for_easy : sudoku_search)(&job, &draft)) {
        sudoku_as_puzzle(&job, &draft);
        if (!recipe->variants || sudoku_variant_finish(&job))
            return job.puzzle;
    }
    puzzle_free(job.puzzle);
    return NULL;
}

const struct maker sudoku_maker = {
    .usual_size = USUAL_SIZE,
    .min_size = 4,
    .max_size = MAX_DIGIT,
    .can_make = can_make,
    .attempt = attempt,
    .offers_asymmetry = true,
    .offers_variants = true,
};
