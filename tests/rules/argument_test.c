/* Hints for a player without marks, and hints near the cursor. */
#include <stdlib.h>

#include "exact/exact.h"
#include "rules/engine.h"
#include "rules/hint.h"
#include "rules/premises.h"
#include "rules/wording.h"
#include "support/mixed.h"
#include "support/samples.h"
#include "support/test.h"

static bool does_as_much(const struct step *step, void *context)
{
    const struct step *model = context;
    bool all = (step->placements.count > 0) == (model->placements.count > 0);
    LIST_EACH (placement, model->placements)
        all = all && step_digits_at(&step->placements, placement->cell) == placement->digits;
    LIST_EACH (removal, model->removals)
        all = all && !(removal->digits & ~step_digits_at(&step->removals, removal->cell));
    for (size_t i = 0; i < model->groups.count && model->links.count == 0; i++)
        all = all && i < step->groups.count && step->groups.items[i] == model->groups.items[i];
    return all;
}

/* Whether the engine finds each step in turn, when `spared` is not removed by step `index`. */
static bool follows(const struct grid *start, const step_list *hint, size_t index,
                    const cell_digits_list *spared)
{
    struct grid grid = grid_clone(start);
    bool found = true;
    for (size_t i = 0; i < hint->count && found; i++) {
        struct budget budget = {0};
        struct engine *engine = engine_new(&grid, true, &budget);
        found = i == index ||
                engine_scan(engine, hint->items[i].technique, does_as_much, &hint->items[i]);
        engine_free(engine);
        step_apply(&hint->items[i], &grid);
        for (size_t r = 0; i == index && r < spared->count; r++)
            grid.candidates[spared->items[r].cell] |= spared->items[r].digits;
    }
    grid_free(&grid);
    return found;
}

static void assert_sound_and_lean(const struct grid *grid, const uint8_t *solution,
                                  const step_list *hint)
{
    assert_true(follows(grid, hint, SIZE_MAX, NULL));
    for (size_t i = 0; i < hint->count; i++) {
        const struct step *step = &hint->items[i];
        assert_int_equal(step->placements.count > 0, i + 1 == hint->count);
        LIST_EACH (placement, step->placements)
            assert_int_equal(placement->digits, digit_bit(solution[placement->cell]));
        LIST_EACH (removal, step->removals)
            assert_false(has_digit(removal->digits, solution[removal->cell]));
        if (step->placements.count > 0)
            continue;
        assert_false(follows(grid, hint, i, &step->removals));
        LIST_EACH (removal, step->removals) {
            FOR_EACH_DIGIT (digit, removal->digits) {
                struct cell_digits one = {removal->cell, digit_bit(digit)};
                assert_false(follows(grid, hint, i, &(cell_digits_list){&one, 1, 1}));
            }
        }
    }
}

/* Each step has a sentence, and cites only what its position still has. */
static void assert_can_be_told(const struct grid *start, const step_list *hint)
{
    for (size_t i = 0; i < hint->count; i++) {
        struct grid grid = steps_grid_after(hint, i, start);
        struct text words = {0};
        wording_reason(&words, &grid, &hint->items[i]);
        assert_true(words.length > 0);
        LIST_EACH (reason, hint->items[i].reasons)
            assert_int_equal(reason->digits & ~grid.candidates[reason->cell], 0);
        text_free(&words);
        grid_free(&grid);
    }
}

TEST(every_hint_is_sound_ends_in_a_value_and_needs_each_removal)
{
    struct rng rng = rng_seeded(16);
    size_t long_ones = 0;
    step_list hint = {0};
    for (size_t round = 0; round < 600; round++) {
        struct planted planted = planted_new(&rng, (enum kind)(round % KIND_COUNT),
                                             round % 16 < 4   ? 4
                                             : round % 16 < 8 ? 6
                                                              : 9);
        const struct puzzle *puzzle = planted.puzzle;
        struct grid grid = planted_position(&rng, &planted, 0.2, round % 3 ? 0 : 0.1);
        struct grid deduced = grid_clone(&grid);
        engine_deduce(&deduced, ladder_up_to(puzzle->kind, LEVEL_MEDIUM), &(struct budget){0});
        /* Past what these rules give, a planted puzzle may have another solution. */
        while (grid_open_count(&deduced) < grid_open_count(&grid) &&
               hint_find(&grid, planted.solution, HINT_TOWARDS_A_VALUE,
                         rng_below(&rng, puzzle->cell_count), &(struct budget){0}, &hint)) {
            assert_sound_and_lean(&grid, planted.solution, &hint);
            assert_can_be_told(&grid, &hint);
            long_ones += hint.count > 2;
            step_apply(steps_last(&hint), &grid);
        }
        grid_free(&deduced);
        grid_free(&grid);
        planted_free(&planted);
    }
    steps_free(&hint);
    assert_true(long_ones >= 10);
}

TEST(hints_finish_any_mix_of_rules_without_marks)
{
    struct rng rng = rng_seeded(22);
    step_list hint = {0};
    size_t long_ones = 0;
    for (size_t round = 0; round < 100; round++) {
        struct planted planted = mixed_new(&rng, 6, mixed_choose(&rng), 0.1);
        uint8_t solution[6 * 6];
        struct grid grid = grid_from_marks(planted.puzzle, planted.puzzle->givens, NULL);
        bool unique =
            exact_solve(planted.puzzle, &(struct budget){0}, solution, NULL) == VERDICT_UNIQUE;
        while (unique && grid_open_count(&grid) > 0) {
            assert_true(
                hint_find(&grid, solution, HINT_TOWARDS_A_VALUE, 0, &(struct budget){0}, &hint));
            assert_sound_and_lean(&grid, solution, &hint);
            assert_can_be_told(&grid, &hint);
            long_ones += hint.count > 2;
            step_apply(steps_last(&hint), &grid);
        }
        grid_free(&grid);
        planted_free(&planted);
    }
    steps_free(&hint);
    assert_true(long_ones >= 10);
}

TEST(a_hard_puzzle_is_finished_with_no_marks_kept_between_hints)
{
    struct puzzle *puzzle = sample_parse(sample_with_chain);
    uint8_t *solution = xcalloc(puzzle->cell_count, 1);
    assert_int_equal(exact_solve(puzzle, &(struct budget){0}, solution, NULL), VERDICT_UNIQUE);
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    step_list hint = {0};
    size_t links = 0;
    while (hint_find(&grid, solution, HINT_TOWARDS_A_VALUE, 0, &(struct budget){0}, &hint)) {
        assert_sound_and_lean(&grid, solution, &hint);
        LIST_EACH (step, hint)
            links += step->links.count;
        step_apply(steps_last(&hint), &grid);
    }
    assert_memory_equal(grid.values, solution, puzzle->cell_count);
    assert_true(links > 0);
    steps_free(&hint);
    grid_free(&grid);
    free(solution);
    puzzle_free(puzzle);
}

/* Taking one chain or trial a round, the longest of these hints would cost 280,000. */
TEST(a_long_run_of_hard_steps_takes_little_work)
{
    struct puzzle *puzzle = sample_parse(
        "42......336.18......8.3......9..6...25.....71...4..9......6.3......78.498......62");
    uint8_t solution[9 * 9];
    assert_int_equal(exact_solve(puzzle, &(struct budget){0}, solution, NULL), VERDICT_UNIQUE);
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    step_list hint = {0};
    size_t longest = 0;
    for (size_t cursor = 0; grid_open_count(&grid) > 0;) {
        struct budget budget = {.limit = 200000};
        assert_true(hint_find(&grid, solution, HINT_TOWARDS_A_VALUE, cursor, &budget, &hint));
        assert_can_be_told(&grid, &hint);
        longest = MAX(longest, hint.count);
        cursor = steps_last(&hint)->placements.items[0].cell;
        step_apply(steps_last(&hint), &grid);
    }
    assert_memory_equal(grid.values, solution, puzzle->cell_count);
    assert_true(longest >= 5);
    steps_free(&hint);
    grid_free(&grid);
    puzzle_free(puzzle);
}

/* The last step of the hint for a puzzle's givens. The solution is not needed short of a reveal. */
static struct step hinted(const char *text, enum hint_mode mode, size_t cursor)
{
    struct puzzle *puzzle = sample_parse(text);
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    step_list hint = {0};
    struct step step = {0};
    assert_true(hint_find(&grid, NULL, mode, cursor, &(struct budget){0}, &hint));
    step_copy(&step, steps_last(&hint));
    steps_free(&hint);
    grid_free(&grid);
    puzzle_free(puzzle);
    return step;
}

TEST(of_equal_moves_the_nearest_is_hinted_in_every_mode)
{
    for (enum hint_mode mode = HINT_SIMPLEST; mode <= HINT_TOWARDS_A_VALUE; mode++) {
        for (size_t cursor = 1; cursor < 16; cursor += 13) {
            struct step step = hinted(".23434122143432.", mode, cursor);
            assert_int_equal(step.placements.items[0].cell, cursor == 1 ? 0 : 15);
            step_free(&step);
        }
    }
}

TEST(a_naked_single_cites_one_value_for_each_that_is_ruled_out)
{
    /* A1 sees 2 in its row, 3 in its column and 4 in its box; the other 2 is not needed. */
    struct puzzle *puzzle = sample_parse("..2..4..3...2...");
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    struct step single = {.technique = TECHNIQUE_NAKED_SINGLE};
    cell_digits_list placed = {0};
    step_add_digits(&single.placements, 0, digit_bit(1));
    LIST_PUSH(single.groups, 0);
    premises_placed(&grid, &single, &(struct budget){0}, &placed);
    assert_int_equal(placed.count, 3);
    assert_int_equal(step_digits_at(&placed, 5), digit_bit(4));
    assert_int_equal(step_digits_at(&placed, 8), digit_bit(3));
    free(placed.items);
    step_free(&single);
    grid_free(&grid);
    puzzle_free(puzzle);

    struct step step = hinted("123.34122143432.", HINT_TOWARDS_A_VALUE, 0);
    assert_int_equal(step.reasons.count, 3);
    step_free(&step);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hint_is_sound_ends_in_a_value_and_needs_each_removal),
        cmocka_unit_test(hints_finish_any_mix_of_rules_without_marks),
        cmocka_unit_test(a_hard_puzzle_is_finished_with_no_marks_kept_between_hints),
        cmocka_unit_test(a_long_run_of_hard_steps_takes_little_work),
        cmocka_unit_test(of_equal_moves_the_nearest_is_hinted_in_every_mode),
        cmocka_unit_test(a_naked_single_cites_one_value_for_each_that_is_ruled_out),
    };
    return RUN_TESTS(tests);
}
