/* Nested trials, on a Sudoku that no simpler technique finishes. */
#include <stdlib.h>

#include "rules/engine.h"
#include "rules/wording.h"
#include "support/samples.h"
#include "support/test.h"

#define ANSWER "812753649943682175675491283154237896369845721287169534521974368438526917796318452"

static const struct rung nested_only = {TECHNIQUE_NESTED_TRIAL, LEVEL_EXTREME};

TEST(logic_finishes_without_the_answer)
{
    struct puzzle *puzzle = sample_parse(sample_with_nested_trial);
    uint8_t *solution = sample_values(ANSWER);
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    struct ladder ladder = ladders[KIND_SUDOKU];
    engine_deduce(&grid,
                  (struct ladder){ladder.rungs, ladder_place(ladder, TECHNIQUE_NESTED_TRIAL)},
                  &(struct budget){0});
    assert_true(grid_open_count(&grid) > 0);
    engine_deduce(&grid, ladder, &(struct budget){0});
    assert_memory_equal(grid.values, solution, puzzle->cell_count);
    grid_free(&grid);
    free(solution);
    puzzle_free(puzzle);
}

TEST(an_inner_trial_leaves_only_its_result)
{
    struct puzzle *puzzle = sample_parse(sample_with_nested_trial);
    struct budget budget = {0};
    struct engine *engine = engine_at_start(puzzle, false, &budget);
    struct step step = {0};
    assert_true(engine_next(engine, (struct ladder){&nested_only, 1}, &step));
    struct text text = {0};
    wording_reason(&text, engine_grid(engine), &step);
    assert_non_null(strstr(text_string(&text), ". Suppose also that "));
    assert_non_null(strstr(text_string(&text), ". So while "));

    size_t outer = 0;
    for (size_t i = 0; i < step.links.count; i++)
        outer += !step_link_is_inner(&step, i);
    FOR_EACH_STANDING_LINK(i, &step, step.links.count - 1)
    {
        assert_false(step_link_is_inner(&step, i));
        outer--;
    }
    assert_int_equal(outer, 0);
    text_free(&text);
    step_free(&step);
    engine_free(engine);
    puzzle_free(puzzle);
}

TEST(a_budget_ends_the_search_at_once)
{
    struct puzzle *puzzle = sample_parse(sample_with_nested_trial);
    for (uint64_t limit = 100; limit < 20000; limit *= 2) {
        struct budget budget = {.limit = limit};
        struct engine *engine = engine_at_start(puzzle, false, &budget);
        assert_false(engine_scan(engine, TECHNIQUE_NESTED_TRIAL, NULL, NULL));
        assert_in_range(budget.spent, limit, limit + 1000);
        engine_free(engine);
    }
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logic_finishes_without_the_answer),
        cmocka_unit_test(an_inner_trial_leaves_only_its_result),
        cmocka_unit_test(a_budget_ends_the_search_at_once),
    };
    return RUN_TESTS(tests);
}
