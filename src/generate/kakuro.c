/* Makes a Kakuro.
 *
 * Random digits almost never give sums with a single solution, and a Kakuro has no givens that
 * could be added to force one. So the generator keeps one layout and changes the digits in it,
 * which changes the sums, until logic can solve the puzzle:
 *
 * 1. kakuro_layout.c draws the pattern of white cells, and kakuro_draft.c fills it at random.
 * 2. Settling changes one digit at a time, in or beside the cells that the techniques of the level
 *    leave open, and anneals on the candidates that remain. When every cell is down to one,
 *    deduction alone has solved the puzzle, which also proves that it has no other solution.
 * 3. Hardening goes on changing digits, and keeps a change only if the level's techniques still
 *    finish and those of the level below do no better than before. It stops once those leave enough
 *    cells open, so that the harder steps matter to more than one corner. An easy puzzle is
 *    softened instead, towards clues that have a single combination.
 * 4. The judge solves the result with the rule engine, and has the last word on its level.
 *
 * Steps 2 and 3 solve the draft again after each of thousands of changes. The engine would start
 * afresh each time and record a reason for every step, so they use kakuro_solver.c, which redoes
 * only what a change has touched. kakuro_solver_test holds it to the engine's results. */
#include <stdlib.h>

#include "base/alloc.h"
#include "generate/judge.h"
#include "generate/kakuro_search.h"
#include "generate/maker.h"

enum {
    USUAL_SIZE = 10,
    MIN_SIZE = 5,
    EASY_PLAIN_PERCENT = 50, /* of the clues have a single combination */
    ROUNDS = 12,
};

/* What the search aims for, to get a level or a technique. */
struct kakuro_plan {
    enum kakuro_skill enough, too_little;
    size_t open_percent;       /* of the cells, that the lesser skill should leave */
    int least_area, most_area; /* inside the border, where tries fail too often; 0 for no limit */
};

static const struct kakuro_plan level_plans[LEVEL_COUNT] = {
    [LEVEL_EASY] = {SKILL_COMBINATIONS, SKILL_NONE, 0, 0, 0},
    [LEVEL_MEDIUM] = {SKILL_MATCHING, SKILL_HIDDEN_SINGLE, 30, 0, 0},
    [LEVEL_HARD] = {SKILL_PERMUTATIONS, SKILL_MATCHING, 30, 0, 0},
    [LEVEL_EXPERT] = {SKILL_NEAR_TRIAL, SKILL_PERMUTATIONS, 25, 0, 0},
    [LEVEL_EXTREME] = {SKILL_ANY_TRIAL, SKILL_NEAR_TRIAL, 20, 28, 0},
};

/* A puzzle is also hard if it needs medium techniques all over. Half the tries aim for that. */
static const struct kakuro_plan strained_plan = {SKILL_MATCHING, SKILL_HIDDEN_SINGLE, 60, 0, 0};

/* A technique without a row is never the hardest step, or too seldom to wait for. */
static const struct kakuro_plan technique_plans[TECHNIQUE_COUNT] = {
    [TECHNIQUE_CROSSING] = {SKILL_COMBINATIONS, SKILL_NONE, 0, 0, 0},
    [TECHNIQUE_HIDDEN_SINGLE] = {SKILL_HIDDEN_SINGLE, SKILL_COMBINATIONS, 0, 0, 0},
    [TECHNIQUE_CANDIDATE_BOUNDS] = {SKILL_HIDDEN_SINGLE, SKILL_COMBINATIONS, 0, 0, 0},
    [TECHNIQUE_POSSIBLE_COMBINATIONS] = {SKILL_HIDDEN_SINGLE, SKILL_COMBINATIONS, 20, 0, 0},
    [TECHNIQUE_NAKED_PAIR] = {SKILL_NAKED_PAIR, SKILL_HIDDEN_SINGLE, 20, 0, 0},
    [TECHNIQUE_NAKED_TRIPLE] = {SKILL_NAKED_TRIPLE, SKILL_NAKED_PAIR, 0, 49, 0},
    [TECHNIQUE_HIDDEN_PAIR] = {SKILL_HIDDEN_PAIR, SKILL_NAKED_TRIPLE, 0, 0, 0},
    [TECHNIQUE_HIDDEN_TRIPLE] = {SKILL_HIDDEN_TRIPLE, SKILL_HIDDEN_PAIR, 0, 0, 0},
    [TECHNIQUE_IMPOSSIBLE_COMBINATIONS] = {SKILL_LIVE_COMBINATIONS, SKILL_NAKED_QUAD, 20, 0, 0},
    [TECHNIQUE_UNMATCHED_CANDIDATES] = {SKILL_MATCHING, SKILL_LIVE_COMBINATIONS, 20, 0, 0},
    [TECHNIQUE_RUN_AGAINST_CROSSINGS] = {SKILL_PERMUTATIONS, SKILL_MATCHING, 0, 0, 144},
    [TECHNIQUE_POSSIBLE_PERMUTATIONS] = {SKILL_PERMUTATIONS, SKILL_MATCHING, 30, 0, 0},
    [TECHNIQUE_NECK] = {SKILL_WIDER_TRIAL, SKILL_PERMUTATIONS, 0, 28, 0},
    [TECHNIQUE_DOUBLE_NECK] = {SKILL_WIDER_TRIAL, SKILL_PERMUTATIONS, 0, 28, 0},
    [TECHNIQUE_SHORT_TRIAL] = {SKILL_NEAR_TRIAL, SKILL_PERMUTATIONS, 20, 0, 0},
    [TECHNIQUE_TRIAL] = {SKILL_ANY_TRIAL, SKILL_NEAR_TRIAL, 20, 28, 0},
};

static const struct kakuro_plan *plan_for(const struct recipe *recipe)
{
    return recipe->technique == ANY_TECHNIQUE ? &level_plans[recipe->level]
                                              : &technique_plans[recipe->technique];
}

static const struct kakuro_plan *draw_plan(const struct recipe *recipe, struct rng *rng)
{
    const struct kakuro_plan *plan = plan_for(recipe);
    return plan == &level_plans[LEVEL_HARD] && rng_below(rng, 2) ? &strained_plan : plan;
}

static bool can_make(const struct recipe *recipe)
{
    const struct kakuro_plan *plan = plan_for(recipe);
    int area = (recipe->width - 1) * (recipe->height - 1);
    return plan->enough != SKILL_NONE && area >= plan->least_area &&
           (plan->most_area == 0 || area <= plan->most_area);
}

static size_t goal_for(const struct kakuro_plan *plan, size_t cell_count)
{
    return MAX(cell_count * plan->open_percent / 100, 1);
}

static bool is_near_goal(size_t open_cells, size_t goal)
{
    return 2 * open_cells >= goal;
}

/* The search has finished an extreme draft with trials that the engine also makes. So the judge
 * need only get stuck a level lower, which spares it its slowest steps. */
static bool fits(const struct recipe *recipe, const struct puzzle *puzzle, struct budget *budget)
{
    if (recipe->level != LEVEL_EXTREME)
        return judge_accepts(recipe, judge_puzzle(recipe, puzzle, budget));
    struct recipe expert = *recipe;
    expert.level = LEVEL_EXPERT;
    expert.technique = ANY_TECHNIQUE;
    return is_near_goal(judge_puzzle(&expert, puzzle, budget).open_cells,
                        goal_for(plan_for(recipe), puzzle->cell_count));
}

/* The search's trials are only like the engine's necks and trials, so the judge may disagree. The
 * hardening then starts over from the same digits. */
static struct puzzle *harden_to_fit(const struct recipe *recipe, const struct kakuro_plan *plan,
                                    struct kakuro_draft *draft, struct kakuro_search *search,
                                    struct budget *budget)
{
    const struct kakuro_fill settled = draft->fill;
    size_t goal = goal_for(plan, draft->cell_count);
    for (int round = 0; round < ROUNDS && !budget->exhausted; round++) {
        if (!is_near_goal(kakuro_search_harden(search, goal), goal))
            return NULL;
        struct puzzle *puzzle = kakuro_draft_build(draft);
        if (fits(recipe, puzzle, budget))
            return puzzle;
        puzzle_free(puzzle);
        draft->fill = settled;
    }
    return NULL;
}

/* The search cannot tell a hidden single that shows at once from one that needs bounds or
 * combinations struck out first; the judge can. A draft that needs many would need the hardest
 * sort, so the easier two start from a draft that needs none. So does a medium puzzle, which would
 * be hard if it needed its techniques everywhere. */
static bool settle(const struct recipe *recipe, const struct kakuro_plan *plan,
                   struct kakuro_draft *draft, struct rng *rng, struct budget *budget)
{
    bool from_below = recipe->technique == TECHNIQUE_HIDDEN_SINGLE ||
                      recipe->technique == TECHNIQUE_CANDIDATE_BOUNDS ||
                      (recipe->technique == ANY_TECHNIQUE && recipe->level == LEVEL_MEDIUM);
    struct kakuro_search *search = kakuro_search_new(
        draft, from_below ? plan->too_little : plan->enough, SKILL_NONE, rng, budget);
    bool settled = kakuro_search_settle(search);
    if (settled && recipe->level == LEVEL_EASY)
        kakuro_search_soften(search, EASY_PLAIN_PERCENT);
    kakuro_search_free(search);
    return settled;
}

static struct puzzle *find_digits(const struct recipe *recipe, struct kakuro_draft *draft,
                                  struct rng *rng, struct budget *budget)
{
    const struct kakuro_plan *plan = draw_plan(recipe, rng);
    if (!settle(recipe, plan, draft, rng, budget))
        return NULL;
    struct kakuro_search *search =
        kakuro_search_new(draft, plan->enough, plan->too_little, rng, budget);
    struct puzzle *puzzle =
        kakuro_search_settle(search) ? harden_to_fit(recipe, plan, draft, search, budget) : NULL;
    kakuro_search_free(search);
    return puzzle;
}

struct puzzle *kakuro_fill_layout(const struct recipe *recipe, const struct kakuro_layout *layout,
                                  struct rng *rng, struct budget *budget)
{
    struct kakuro_draft *draft = xcalloc(1, sizeof *draft);
    struct puzzle *puzzle =
        kakuro_draft_start(draft, layout, rng) ? find_digits(recipe, draft, rng, budget) : NULL;
    free(draft);
    return puzzle;
}

static struct puzzle *attempt(const struct recipe *recipe, struct rng *rng, struct budget *budget)
{
    struct kakuro_layout layout;
    budget_spend(budget, (uint64_t)recipe->width * (uint64_t)recipe->height);
    if (!kakuro_layout_make(&layout, recipe->width - 1, recipe->height - 1, rng))
        return NULL;
    return kakuro_fill_layout(recipe, &layout, rng, budget);
}

const struct maker kakuro_maker = {
    .usual_size = USUAL_SIZE,
    .min_size = MIN_SIZE,
    .max_size = KAKURO_MAX_SIZE,
    .can_make = can_make,
    .attempt = attempt,
};
