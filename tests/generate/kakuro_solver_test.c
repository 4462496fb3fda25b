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
    CHANGES = 12, /* after each, the solver builds on its earlier deductions */
    SMALLEST = 4,
};

/* The top rung of each skill that has no trials. */
static const enum technique top_rungs[] = {
    [SKILL_BOUNDS] = TECHNIQUE_CANDIDATE_BOUNDS,
    [SKILL_COMBINATIONS] = TECHNIQUE_POSSIBLE_COMBINATIONS,
    [SKILL_HIDDEN_SINGLE] = TECHNIQUE_HIDDEN_SINGLE,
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

static void assert_engine_leaves(const struct kakuro_draft *draft, enum technique top,
                                 const uint16_t *candidates)
{
    struct ladder ladder = ladders[KIND_KAKURO];
    ladder.count = ladder_place(ladder, top) + 1;
    struct puzzle *puzzle = kakuro_draft_build(draft);
    struct grid grid = grid_new(puzzle);
    engine_deduce(&grid, ladder, &(struct budget){0});
    for (size_t cell = 0; cell < draft->cell_count; cell++) {
        if (candidates[cell] != grid.candidates[cell])
            fail_msg("up to %s, cell %zu has %#x, but %#x in the engine", techniques[top].id, cell,
                     (unsigned)candidates[cell], (unsigned)grid.candidates[cell]);
    }
    grid_free(&grid);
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
        for (enum kakuro_skill skill = SKILL_BOUNDS; skill <= SKILL_PERMUTATIONS; skill++) {
            draw_draft(&draft, size, &rng);
            check_skill(skill, &draft, &solver, &rng);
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
        struct budget budget = {0};
        draw_draft(&draft, SMALLEST + 2, &rng);
        struct kakuro_search *search =
            kakuro_search_new(&draft, SKILL_ANY_TRIAL, SKILL_NEAR_TRIAL, &rng, &budget);
        if (kakuro_search_settle(search) && kakuro_search_harden(search, 1) > 0) {
            uint16_t answer[KAKURO_MAX_CELLS] = {0};
            for (size_t cell = 0; cell < draft.cell_count; cell++)
                answer[cell] = (uint16_t)digit_bit(draft.fill.digits[cell]);
            assert_engine_leaves(&draft, TECHNIQUE_TRIAL, answer);
            checked++;
        }
        kakuro_search_free(search);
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
