/* The generator's own Kakuro solver restates the ladder for speed. This holds it to the engine. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "generate/kakuro_search.h"
#include "rules/engine.h"

enum {
    SIZES = 6,
    TRIAL_DRAFTS = 8,
    CHANGES = 4, /* after each, the solver builds on its earlier deductions */
    SMALLEST = 4,
};

/* The top rung of each skill that has no trials. */
static const enum technique top_rungs[] = {
    [SKILL_COMBINATIONS] = TECHNIQUE_CROSSING,
    [SKILL_HIDDEN_SINGLE] = TECHNIQUE_POSSIBLE_COMBINATIONS,
    [SKILL_NAKED_PAIR] = TECHNIQUE_NAKED_PAIR,
    [SKILL_NAKED_TRIPLE] = TECHNIQUE_NAKED_TRIPLE,
    [SKILL_HIDDEN_PAIR] = TECHNIQUE_HIDDEN_PAIR,
    [SKILL_HIDDEN_TRIPLE] = TECHNIQUE_HIDDEN_TRIPLE,
    [SKILL_NAKED_QUAD] = TECHNIQUE_NAKED_QUAD,
    [SKILL_LIVE_COMBINATIONS] = TECHNIQUE_IMPOSSIBLE_COMBINATIONS,
    [SKILL_MATCHING] = TECHNIQUE_UNMATCHED_CANDIDATES,
    [SKILL_PERMUTATIONS] = TECHNIQUE_POSSIBLE_PERMUTATIONS,
};

static void draw_draft(struct kakuro_draft *draft, int size, struct rng *rng)
{
    struct kakuro_layout layout;
    do
        memset(draft, 0, sizeof *draft);
    while (!kakuro_layout_make(&layout, size, size, rng) ||
           !kakuro_draft_start(draft, &layout, rng));
}

/* Whether the search made it a draft that one skill finishes and the other does not. */
static bool harden(struct kakuro_draft *draft, enum kakuro_skill enough,
                   enum kakuro_skill too_little, struct rng *rng)
{
    struct budget budget = {0};
    struct kakuro_search *search = kakuro_search_new(draft, enough, too_little, rng, &budget);
    bool hardened = kakuro_search_settle(search) && kakuro_search_harden(search, 1) > 0;
    kakuro_search_free(search);
    return hardened;
}

static struct grid deduce_up_to(const struct puzzle *puzzle, enum technique top)
{
    struct ladder ladder = ladders[KIND_KAKURO];
    ladder.count = ladder_place(ladder, top) + 1;
    struct grid grid = grid_new(puzzle);
    engine_deduce(&grid, ladder, &(struct budget){0});
    return grid;
}

/* The candidates are what the engine leaves with the rungs up to `top`, but for the one difference
 * that kakuro_filter.h describes. */
static void assert_engine_leaves(const struct kakuro_draft *draft, enum technique top,
                                 const uint16_t *candidates)
{
    bool may_run_ahead = top == TECHNIQUE_HIDDEN_PAIR || top == TECHNIQUE_HIDDEN_TRIPLE ||
                         top == TECHNIQUE_NAKED_QUAD;
    struct puzzle *puzzle = kakuro_draft_build(draft);
    struct grid most = deduce_up_to(puzzle, top);
    struct grid least =
        may_run_ahead ? deduce_up_to(puzzle, TECHNIQUE_IMPOSSIBLE_COMBINATIONS) : grid_clone(&most);
    for (size_t cell = 0; cell < draft->cell_count; cell++) {
        digit_set own = candidates[cell];
        /* Crossings only place values, so there the two must agree on which cells are filled. */
        if (top == TECHNIQUE_CROSSING && !most.values[cell] && !is_single(own))
            continue;
        if ((own & ~most.candidates[cell]) || (least.candidates[cell] & ~own))
            fail_msg("up to %s, cell %zu has %#x, but %#x in the engine", techniques[top].id, cell,
                     (unsigned)own, (unsigned)most.candidates[cell]);
    }
    grid_free(&most);
    grid_free(&least);
    puzzle_free(puzzle);
}

static void check_skill(enum kakuro_skill skill, struct kakuro_draft *draft,
                        struct kakuro_solver *solver, struct rng *rng)
{
    struct kakuro_progress *progress = xcalloc(2, sizeof *progress);
    for (size_t change = 0; change < CHANGES; change++) {
        struct kakuro_progress *after = &progress[(change + 1) % 2];
        kakuro_solver_update(solver, skill, &progress[change % 2], after);
        assert_engine_leaves(draft, top_rungs[skill], after->candidates);
        size_t cell = rng_below(rng, draft->cell_count);
        kakuro_draft_change(draft, cell, 1 + (int)rng_below(rng, KAKURO_DIGITS));
    }
    free(progress);
}

TEST(each_skill_leaves_the_candidates_that_its_rungs_do)
{
    struct rng rng = rng_seeded(1);
    struct kakuro_draft draft;
    struct budget budget = {0};
    struct kakuro_solver solver = {
        .draft = &draft, .filter = kakuro_filter_new(), .budget = &budget};
    for (int size = SMALLEST; size < SMALLEST + SIZES; size++) {
        for (enum kakuro_skill skill = SKILL_COMBINATIONS; skill <= SKILL_PERMUTATIONS; skill++) {
            draw_draft(&draft, size, &rng);
            /* A random draft seldom tells a skill from the one below, so look for one that does. */
            enum kakuro_skill lesser = MAX(skill - 1, SKILL_COMBINATIONS);
            harden(&draft, skill, skill - 1, &rng);
            const struct kakuro_fill hardened = draft.fill;
            check_skill(skill, &draft, &solver, &rng);
            draft.fill = hardened;
            check_skill(lesser, &draft, &solver, &rng);
        }
    }
    free(solver.filter);
}

/* The maker relies on this when it does not have the engine finish an extreme puzzle. */
TEST(the_engine_finishes_what_only_trials_finish)
{
    struct rng rng = rng_seeded(1);
    for (size_t checked = 0; checked < TRIAL_DRAFTS;) {
        struct kakuro_draft draft;
        draw_draft(&draft, SMALLEST + 2, &rng);
        if (harden(&draft, SKILL_ANY_TRIAL, SKILL_NEAR_TRIAL, &rng)) {
            uint16_t answer[KAKURO_MAX_CELLS] = {0};
            for (size_t cell = 0; cell < draft.cell_count; cell++)
                answer[cell] = (uint16_t)digit_bit(draft.fill.digits[cell]);
            assert_engine_leaves(&draft, TECHNIQUE_TRIAL, answer);
            checked++;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_skill_leaves_the_candidates_that_its_rungs_do),
        cmocka_unit_test(the_engine_finishes_what_only_trials_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
