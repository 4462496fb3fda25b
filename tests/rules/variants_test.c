/* The techniques of variants: a position for each, and what is said of it. */
#include "rules/ask.h"
#include "rules/engine.h"
#include "rules/find/trial.h"
#include "rules/wording.h"
#include "support/samples.h"
#include "support/test.h"

#define EMPTY_ROW ". . . . . .\n"
#define FIVE_ROWS EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW
#define EMPTY "sudoku 6\n" EMPTY_ROW FIVE_ROWS
#define THREE_IN_A1 "sudoku 6\n3 . . . . .\n" FIVE_ROWS

static void assert_words(const struct grid *grid, const struct step *step, const char *expected)
{
    struct text words = {0};
    if (step_cells_changed(step) > 0) {
        wording_reason(&words, grid, step);
        text_add_char(&words, ' ');
        wording_effect(&words, grid, step);
    }
    assert_string_equal(text_string(&words), expected);
    text_free(&words);
}

/* Checks the technique's first step from the givens; "" if it should have none. */
static void expect(enum technique technique, const char *source, const char *expected)
{
    struct puzzle *puzzle = sample_parse(source);
    struct budget budget = {0};
    struct engine *engine = engine_at_start(puzzle, true, &budget);
    struct step step = {0};
    engine_next(engine, (struct ladder){&(struct rung){technique, LEVEL_EASY}, 1}, &step);
    assert_words(engine_grid(engine), &step, expected);
    step_free(&step);
    engine_free(engine);
    puzzle_free(puzzle);
}

static void expect_why_not(const char *source, size_t cell, int digit, const char *expected)
{
    struct puzzle *puzzle = sample_parse(source);
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    step_list steps = {0};
    ask_why_not(&grid, cell, digit, &(struct budget){0}, &steps);
    assert_int_equal(steps.count, 1);
    grid.candidates[cell] |= digit_bit(digit);
    assert_words(&grid, &steps.items[0], expected);
    steps_free(&steps);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(inequalities_give_bounds)
{
    expect(TECHNIQUE_INEQUALITY, THREE_IN_A1 "less A1-A2",
           "A1 is 3, and A2 is greater than A1. So A2 is at least 4. Remove 1 and 2 from A2.");
    expect(TECHNIQUE_INEQUALITY_CHAIN, EMPTY "less A1-A2", "");
    expect(TECHNIQUE_INEQUALITY_CHAIN, EMPTY "less A1-A2-A3-A4\nodd A2",
           "A1 < A2 < A3 < A4. A1 is at least 1, so A2 is at least 3 (it cannot be 2), A3 at least "
           "4 and A4 at least 5. Keep only 3 and 5 in A2; 4, 5 and 6 in A3; 5 and 6 in A4.");
    expect(TECHNIQUE_INEQUALITY_CHAIN, EMPTY "less A1-A2-A3\nonly 23456 A2\nonly 3456 A3",
           "A3 > A2 > A1. A3 is at most 6, so A2 is at most 5 and A1 at most 4. Remove 6 from A2; "
           "5 and 6 from A1.");
    expect(TECHNIQUE_CROWDED_NEIGHBOURS, EMPTY "less A2-A1 A2-A3-B3",
           "By the signs, A2 is less than A1 and A3. A1 and A3 share row A, but with 5 or 6 in A2 "
           "they would have only 6 between them. Remove 5 and 6 from A2.");
}

/* On a large board, the cells that one chain binds have thousands of subsets. */
TEST(a_large_crowd_is_paid_for)
{
    struct text source = {0};
    text_add(&source, "sudoku 16\n");
    for (int row = 0; row < 16; row++)
        text_add(&source, ". . . . . . . . . . . . . . . .\n");
    text_add(&source, "less A1");
    for (int column = 2; column <= 16; column++)
        text_printf(&source, "-A%d", column);
    struct puzzle *puzzle = sample_parse(text_string(&source));
    struct budget budget = {.limit = puzzle->group_count + 10};
    struct engine *engine = engine_at_start(puzzle, true, &budget);
    struct rung rung = {TECHNIQUE_CROWDED_NEIGHBOURS, LEVEL_EASY};
    struct step step = {0};
    assert_false(engine_next(engine, (struct ladder){&rung, 1}, &step));
    assert_true(budget.exhausted);
    step_free(&step);
    engine_free(engine);
    puzzle_free(puzzle);
    text_free(&source);
}

TEST(a_dot_needs_a_partner)
{
    expect(TECHNIQUE_DOT, EMPTY "ratio A1-A2",
           "A1 and A2 have a black dot between them, so one is twice the other. No value from 1 to "
           "6 goes with 5. Remove 5 from A1 and A2.");
    expect(TECHNIQUE_DOT, THREE_IN_A1 "difference A1-A2",
           "A1 and A2 have a white dot between them, so they differ by 1. A1 is 3, so A2 is 2 or "
           "4. Keep only 2 and 4 in A2.");
    expect(TECHNIQUE_DOT, THREE_IN_A1 "sum 5 A1-A2",
           "A1 and A2 have the sign V between them, so they add up to 5. A1 is 3, so A2 is 2. Keep "
           "only 2 in A2.");
    expect(TECHNIQUE_DOT_PARTNER, EMPTY "difference A1-A2\nonly 15 A2",
           "A1 and A2 have a white dot between them, so they differ by 1. 1, 3 or 5 in A1 would "
           "need 2, 4 or 6 in A2, which can only be 1 or 5. Remove 1, 3 and 5 from A1.");
    expect(TECHNIQUE_CROWDED_NEIGHBOURS, EMPTY "difference A1-A2-A3",
           "A1 and A2 have a white dot between them, so they differ by 1. A2 and A3 have a white "
           "dot between them, so they differ by 1. A1 and A3 share row A, but with 1 in A2 they "
           "would have only 2 between them. Remove 1 from A2.");
    expect(TECHNIQUE_SIGN_POINTING, EMPTY "difference A1-A2\nonly 345 A1 A2",
           "A1 and A2 have a white dot between them, so they differ by 1. By their candidates, A1 "
           "and A2 can only be 3-4, 4-3, 4-5 or 5-4. Every way has 4, so a cell that would always "
           "see that cannot have it. Remove 4 from A3, A4, A5, A6, B1, B2 and B3.");
    expect(TECHNIQUE_SIGN_ROW, EMPTY "ratio A1-A2-A3",
           "By their signs and candidates, A1, A2 and A3 can only be 1-2-4 or 4-2-1. Every way has "
           "1, 2 and 4, so a cell that would always see one of those cannot have it. Keep only 1 "
           "and 4 in A1 and A3; 2 in A2; 3, 5 and 6 in A4, A5, A6, B1, B2 and B3; 1, 3, 4, 5 and 6 "
           "in C2, D2, E2 and F2.");
}

TEST(the_lack_of_a_dot_is_a_clue)
{
    expect(TECHNIQUE_NO_DOT, THREE_IN_A1 "rules non-consecutive all-ratios\nratio F1-F2",
           "A1 and A2 have no dot between them, so they do not differ by 1, and neither is twice "
           "the other. A1 is 3, so A2 cannot be 2, 4 or 6. Keep only 1 and 5 in A2.");
    expect(TECHNIQUE_NO_DOT_PARTNER, EMPTY "rules non-consecutive\nonly 45 A1",
           "A1 and A2 are side by side, so they do not differ by 1. A1 is 4 or 5, and 4 or 5 in A2 "
           "would rule out both. Remove 4 and 5 from A2.");
    expect(TECHNIQUE_NO_PLACE_LEFT, EMPTY "rules non-consecutive\nonly 12346 A3 A4 A5 A6",
           "In row A, 5 fits only A1 or A2. A1 and A2 are side by side, so they do not differ by "
           "1. So wherever the 5 goes, A1 cannot be 4 or 6. Remove 4 and 6 from A1.");
}

TEST(a_cell_may_see_every_place_in_a_different_way)
{
    expect(
        TECHNIQUE_DIAGONAL_POINTING, EMPTY "rules diagonal-down\nonly 23456 B2 C3 D4 F6",
        "In the diagonal from A1, 1 fits only A1 or E5. A5 sees A1 in row A, and E5 in column 5, "
        "so it cannot be 1. The same goes for any cell that sees both. Remove 1 from A5 and E1.");
    expect(TECHNIQUE_COMMON_PEER, EMPTY "rules anti-knight\nonly 23456 A2 A3 A5 A6",
           "In box 2, 1 fits only A4, B4, B5 or B6. B2 sees A4 by a knight's move, and B4, B5 and "
           "B6 in row B, so it cannot be 1. Remove 1 from B2.");
}

#define JIGSAW "regions\na a a b\na b b b\nc c d d\nc c d d\n"

TEST(what_lines_leave_over_matches_what_regions_do)
{
    expect(TECHNIQUE_LEFTOVERS, "sudoku 4\n. . . 2\n. . . .\n. . . .\n. . . .\n" JIGSAW,
           "Row A holds the same values as the region at A1. Leave out the cells that they share, "
           "and B1 must match A4. A4 is 2. Put 2 in B1.");
    expect(TECHNIQUE_LEFTOVERS, "sudoku 4\n. . . .\n. . . .\n. . . 2\n. . . .\n" JIGSAW,
           "Row A holds the same values as the region at A1. Leave out the cells that they share, "
           "and B1 must match A4. A4 is 1, 3 or 4. Remove 2 from B1.");
}

TEST(singles_name_the_marks_that_they_use)
{
    expect(TECHNIQUE_NAKED_SINGLE, "sudoku 6\n. 1 3 . . .\n" FIVE_ROWS "odd A1",
           "A1 must be odd. A1 sees 1 and 3 in row A. Only 5 is left. Put 5 in A1.");
    expect(TECHNIQUE_HIDDEN_SINGLE, "sudoku 6\n. 1 3 . . .\n" FIVE_ROWS "even B1 B2 B3",
           "In box 1, 5 fits only A1. B1, B2 and B3 must be even. Put 5 in A1.");
}

TEST(why_not_is_answered_by_the_rule)
{
    expect_why_not(EMPTY "odd A2", 1, 4, "A2 is marked as odd. Remove 4 from A2.");
    expect_why_not(THREE_IN_A1 "less A1-A2", 1, 2,
                   "Suppose that A2 is 2. But now A1 is 3 and A2 is 2. Yet A1 is less than A2. So "
                   "A2 cannot be 2. Remove 2 from A2.");
    expect_why_not(
        THREE_IN_A1 "rules anti-knight", 13, 3,
        "A1 and C2 are a knight's move apart, so they differ. A1 is 3 already. Remove 3 from C2.");
    expect_why_not(EMPTY "difference A1-A2-A3", 1, 1,
                   "A1 and A2 have a white dot between them, so they differ by 1. A2 and A3 have a "
                   "white dot between them, so they differ by 1. A1 and A3 share row A, but with 1 "
                   "in A2 they would have only 2 between them. Remove 1 from A2.");
}

/* A 6 in A6 fills no other cell, but leaves too little for the chain. */
TEST(a_trial_follows_a_lost_candidate_along_signs)
{
    struct puzzle *puzzle = sample_parse(EMPTY "less A1-A2-A3-A4\nonly 3456 A1");
    struct grid grid = grid_new(puzzle);
    struct budget budget = {0};
    struct trial trial = trial_new(&grid, REACH_SINGLES, &budget);
    assert_int_equal(trial_run(&trial, trial_supposing(5, digit_bit(6)), SIZE_MAX),
                     TRIAL_CONTRADICTION);
    assert_int_equal(trial_run(&trial, trial_supposing(5, digit_bit(1)), SIZE_MAX), TRIAL_AT_REST);
    trial_free(&trial);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(cells_in_no_cage_are_innies)
{
    expect(TECHNIQUE_ONE_INNIE, "killer 6\na a a a . .=5\n" FIVE_ROWS "a 10\nrules loose-cages",
           "Row A adds up to 21. The cage at A1 and the value in A6 give 10 + 5 = 15, leaving out "
           "A5. So A5 = 21 − 15 = 6. Put 6 in A5.");
}

/* With more rules, the two values of a rectangle may not be free to swap. */
TEST(uniqueness_keeps_off_cells_with_other_rules)
{
#define RECTANGLE "sudoku 6\n. 3 4 . 5 6\n. 5 6 . . .\n" EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW
    expect(TECHNIQUE_UNIQUE_RECTANGLE_1, RECTANGLE "less F5-F6",
           "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second "
           "solution. So B4 must be 3 or 4. Remove 1 and 2 from B4.");
    expect(TECHNIQUE_UNIQUE_RECTANGLE_1, RECTANGLE "less B4-C4", "");
    expect(TECHNIQUE_UNIQUE_RECTANGLE_1, RECTANGLE "only 134 B4", "");
    expect(TECHNIQUE_UNIQUE_RECTANGLE_1, RECTANGLE "rules diagonal-down", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inequalities_give_bounds),
        cmocka_unit_test(a_large_crowd_is_paid_for),
        cmocka_unit_test(a_dot_needs_a_partner),
        cmocka_unit_test(the_lack_of_a_dot_is_a_clue),
        cmocka_unit_test(a_cell_may_see_every_place_in_a_different_way),
        cmocka_unit_test(what_lines_leave_over_matches_what_regions_do),
        cmocka_unit_test(singles_name_the_marks_that_they_use),
        cmocka_unit_test(why_not_is_answered_by_the_rule),
        cmocka_unit_test(a_trial_follows_a_lost_candidate_along_signs),
        cmocka_unit_test(cells_in_no_cage_are_innies),
        cmocka_unit_test(uniqueness_keeps_off_cells_with_other_rules),
    };
    return RUN_TESTS(tests);
}
