/* The techniques that use clues, each on a small worked position. */
#include "puzzle/names.h"
#include "rules/engine.h"
#include "rules/wording.h"
#include "support/samples.h"
#include "support/test.h"

/* "A1=12" gives a cell its candidates, and "A1:3" fills it. */
static void mark(struct grid *grid, const char *word)
{
    size_t cell = 0;
    while (strncmp(name_of_cell(grid->puzzle, cell).text, word, 2) != 0)
        assert_true(++cell < grid->puzzle->cell_count);
    grid->candidates[cell] = 0;
    for (const char *digit = word + 3; digit_from_char(*digit); digit++)
        grid->candidates[cell] |= digit_bit(digit_from_char(*digit));
    if (word[2] == ':')
        grid_place(grid, cell, digit_from_char(word[3]));
}

/* Checks the reason and effect of a technique's first step; "" if it must find none. */
static void expect(enum technique technique, const char *source, const char *marks,
                   const char *words)
{
    struct puzzle *puzzle = sample_parse(source);
    struct grid grid = grid_new(puzzle);
    for (; *marks; marks += strspn(marks, " ")) {
        mark(&grid, marks);
        marks += strcspn(marks, " ");
    }
    struct budget budget = {0};
    struct engine *engine = engine_new(&grid, false, &budget);
    struct step step = {0};
    struct text text = {0};
    if (engine_next(engine, (struct ladder){&(struct rung){technique, LEVEL_EASY}, 1}, &step)) {
        wording_reason(&text, &grid, &step);
        text_add_char(&text, ' ');
        wording_effect(&text, &grid, &step);
    }
    assert_string_equal(text_string(&text), words);
    text_free(&text);
    step_free(&step);
    engine_free(engine);
    grid_free(&grid);
    puzzle_free(puzzle);
}

#define RUN_OF_2(sum) "kakuro 3x2\nX X X\n\\" #sum " . ."
#define RUN_OF_3(sum) "kakuro 4x2\nX X X X\n\\" #sum " . . ."
#define RUN_OF_5(sum) "kakuro 6x2\nX X X X X X\n\\" #sum " . . . . ."

TEST(one_run_narrows_its_cells)
{
    expect(TECHNIQUE_CANDIDATE_BOUNDS, RUN_OF_3(9), "",
           "In the 9 across at A1, any two cells make at least 1+2 = 3, so none is above 9 − 3 = "
           "6. Remove 7, 8 and 9 from A1, A2 and A3.");
    expect(TECHNIQUE_CANDIDATE_BOUNDS, RUN_OF_3(7), "",
           "In the 7 across at A1, any two cells make at least 1+2 = 3, so none is above 7 − 3 = "
           "4. Keep only 1, 2, 3 and 4 in A1, A2 and A3.");
    expect(TECHNIQUE_POSSIBLE_COMBINATIONS, RUN_OF_3(9), "A1:2",
           "The 9 across at A1 must get its last 7 from 1+6 or 3+4. Remove 5, 7, 8 and 9 from A2 "
           "and A3.");
    expect(TECHNIQUE_IMPOSSIBLE_COMBINATIONS, RUN_OF_2(11), "A1=239 A2=239",
           "No empty cell of the 11 across at A1 can be 6, 7 or 8, so it is 2+9. Remove 3 from A1 "
           "and A2.");
    expect(TECHNIQUE_UNMATCHED_CANDIDATES, RUN_OF_2(11), "A1=256 A2=59",
           "For the 11 across at A1, A1+A2 can only be 2+9 or 6+5. Remove 5 from A1.");
    expect(TECHNIQUE_POSSIBLE_PERMUTATIONS, RUN_OF_3(6), "A1=12 A2=12 A3=123",
           "For the 6 across at A1, A1+A2+A3 can only be 1+2+3 or 2+1+3. Keep only 3 in A3.");
}

TEST(runs_have_sets)
{
    expect(TECHNIQUE_HIDDEN_SINGLE, RUN_OF_3(7), "A1=12 A2=12 A3=124",
           "The 7 across at A1, in three cells, is 1+2+4. So it needs 4. Only A3 can be 4. Put 4 "
           "in A3.");
    expect(TECHNIQUE_HIDDEN_SINGLE, RUN_OF_3(9), "A1=123 A2=123 A3=456", "");
    expect(TECHNIQUE_HIDDEN_PAIR, RUN_OF_5(15), "A1=123 A2=123 A3=123",
           "The 15 across at A1, in five cells, is 1+2+3+4+5. So it needs 4 and 5. Those fit only "
           "A4 and A5, so those cells can hold nothing else. Keep only 4 and 5 in A4 and A5.");
    expect(TECHNIQUE_HIDDEN_TRIPLE, RUN_OF_5(15), "A1=12 A2=12",
           "The 15 across at A1, in five cells, is 1+2+3+4+5. So it needs 3, 4 and 5. Those fit "
           "only A3, A4 and A5, so those cells can hold nothing else. Keep only 3, 4 and 5 in A3, "
           "A4 and A5.");
    expect(TECHNIQUE_NAKED_PAIR, RUN_OF_3(15), "A1=46 A2=46",
           "A1 and A2 have only 4 and 6 between them, so the rest of the 15 across at A1 cannot "
           "have those. Remove 4 and 6 from A3.");
    expect(TECHNIQUE_NAKED_TRIPLE, RUN_OF_5(25), "A1=12 A2=27 A3=17",
           "A1, A2 and A3 have only 1, 2 and 7 between them, so the rest of the 25 across at A1 "
           "cannot have those. Remove 1, 2 and 7 from A4 and A5.");
    expect(TECHNIQUE_NAKED_QUAD, RUN_OF_5(25), "A1=12 A2=28 A3=89 A4=19",
           "A1, A2, A3 and A4 have only 1, 2, 8 and 9 between them, so the rest of the 25 across "
           "at A1 cannot have those. Remove 1, 2, 8 and 9 from A5.");
}

/* Two squares of four cells, joined by B3. */
#define NECKED(first_down, last_down)                                                              \
    "kakuro 5x5\nX " first_down "\\ 7\\ X X\n\\3 . . 24\\ X\n\\17 . . . " last_down "\\\n"         \
    "X X \\14 . .\nX X \\11 . ."

TEST(a_neck_is_worked_out_from_a_side_that_has_all_its_clues)
{
    expect(TECHNIQUE_NECK, NECKED("4", ""), "",
           "Only B3 ties a patch of empty cells to the rest. There, the across runs at A1 and B1 "
           "still need 3 + 17 = 20, and the down runs at A1 and A2 still need 4 + 7 = 11. Every "
           "other cell is counted both ways. So B3 = 20 − 11 = 9. Put 9 in B3.");
    expect(TECHNIQUE_NECK, NECKED("", "10"), "",
           "Only B3 ties a patch of empty cells to the rest. There, the across runs at C3 and D3 "
           "still need 14 + 11 = 25, and the down runs at B3 and C4 still need 24 + 10 = 34. Every "
           "other cell is counted both ways. So B3 = 34 − 25 = 9. Put 9 in B3.");
    expect(TECHNIQUE_NECK, NECKED("", ""), "", "");
}

TEST(filled_cells_open_necks)
{
    const char *source = "kakuro 4x4\nX 5\\ 16\\ X\n\\12 . . 13\\\n\\13 . . .\nX \\9 . .";
    expect(TECHNIQUE_NECK, source, "", "");
    expect(TECHNIQUE_DOUBLE_NECK, source, "",
           "Only A2 and B1 tie a patch of empty cells to the rest. There, the across run at A1 "
           "still needs 12, and the down run at A1 still needs 5. Every other cell is counted both "
           "ways. So A2 − B1 = 12 − 5 = 7. Their candidates make that only as 8−1 or 9−2. Keep "
           "only 8 and 9 in A2; 1 and 2 in B1.");
    expect(TECHNIQUE_NECK, source, "A2:8",
           "Only B1 ties a patch of empty cells to the rest. There, the across run at A1 still "
           "needs 4, and the down run at A1 still needs 5. Every other cell is counted both ways. "
           "So B1 = 5 − 4 = 1. Put 1 in B1.");
}

#define KENKEN(clue_of_b)                                                                          \
    "kenken 4\na a b b\nc d d e\nc f g e\nh f g g\n"                                               \
    "a 2x\nb " clue_of_b "\nc 5+\nd 3-\ne 1-\nf 7+\ng 2x\nh 4"

static const char two_in_row_a[] = "kenken 4\na a b b\nc c c c\nd d d d\ne e e e\n"
                                   "a 1-\nb 2/\nc 10+\nd 10+\ne 10+";

TEST(one_cage_narrows_its_cells)
{
    expect(TECHNIQUE_SINGLE_SQUARE, KENKEN("1-"), "",
           "D1 is a cage by itself, so its clue is its value. Put 4 in D1.");
    expect(TECHNIQUE_EVIL_TWIN, KENKEN("1-"), "B2:1",
           "The 3− cage at B2 has 1, and 4−1 = 3. Put 4 in B3.");
    expect(TECHNIQUE_KILLER_COMBINATION, KENKEN("1-"), "",
           "The 2× cage at A1, in two cells, is 1×2. Remove 3 and 4 from A1 and A2.");
}

TEST(a_single_says_what_forces_it)
{
    expect(TECHNIQUE_EVIL_TWIN, RUN_OF_2(12), "A1:3",
           "The 12 across at A1 leaves 12 − 3 = 9 for A2. Put 9 in A2.");
    expect(TECHNIQUE_NAKED_SINGLE, KENKEN("1-"), "A2:2 A3:3 D1:4",
           "A1 sees 2 and 3 in row A; 4 in column 1. Only 1 is left. Put 1 in A1.");
    expect(TECHNIQUE_NAKED_SINGLE, KENKEN("1-"), "A2:2 A1=1",
           "A1 sees 2 in row A. With 3 and 4 struck out, only 1 is left. Put 1 in A1.");
    expect(TECHNIQUE_HIDDEN_SINGLE, KENKEN("1-"), "A2=12 A3=123 D1:4",
           "In row A, 4 fits only A4. It is struck out of A2 and A3, and the 4 in D1 rules out the "
           "rest. Put 4 in A4.");
}

TEST(a_failure_is_shown_by_its_arithmetic)
{
    expect(TECHNIQUE_POSSIBLE_PERMUTATIONS, RUN_OF_3(13), "A2=3456789 A3=3456789",
           "Take the 13 across at A1. It needs 13, and its other empty cells make at least 4+3 = "
           "7, so A1 is at most 6. If A1 is 5, then A2 and A3 need 8, and no two of their "
           "candidates (3, 4, 6, 7, 8 and 9) make it. Remove 5, 7, 8 and 9 from A1.");
    expect(TECHNIQUE_POSSIBLE_PERMUTATIONS, RUN_OF_5(25), "A1=46 A2=46",
           "Take the 25 across at A1. A1 and A2 have only 4 and 6 between them, so its other cells "
           "have none of those. Remove 4 and 6 from A3, A4 and A5.");
    expect(TECHNIQUE_POSSIBLE_PERMUTATIONS, RUN_OF_5(25), "A1=12 A2=34 A3=56 A4=6789",
           "Take the 25 across at A1. It needs 25, and its other empty cells make at most 2+4+6+9 "
           "= 21, so A5 is at least 4. If A5 is 4, then A1, A2, A3 and A4 need 21, but make at "
           "most 2+3+6+9 = 20. Remove 1, 2, 3 and 4 from A5.");
    expect(TECHNIQUE_SHORT_TRIAL, "kakuro 3x3\nX 4\\ 6\\\n\\3 . .\n\\7 . .",
           "A1=13 A2=12 B1=13 B2=45",
           "Suppose that A1 is 3. But now the 3 across at A1 fails: A2 needs 3 − 3 = 0, which is "
           "too low. So A1 cannot be 3. Remove 3 from A1.");
}

TEST(cages_and_lines_narrow_each_other)
{
    expect(TECHNIQUE_CAGE_POINTING, KENKEN("1-"), "",
           "In row A, the 2× cage at A1 must put 1×2. So no other cell of row A can be 1 or 2. "
           "Remove 1 and 2 from A3 and A4.");
    expect(TECHNIQUE_CAGE_POINTING, "kenken 3\na b b\nc c c\nd d d\na 3\nb 3+\nc 6+\nd 6+", "",
           "A1 is a cage by itself, and must be 3. So no other cell of row A can be 3. Remove 3 "
           "from A2 and A3.");
    expect(TECHNIQUE_CAGE_CLAIMING, KENKEN("1-"), "A1=12 A2=12",
           "Row A can get its 3 and 4 only from the 1− cage at A3. With 3 and 4 in row A, (A3,A4) "
           "can only be (3,4) or (4,3). Remove 1 and 2 from A3 and A4.");
    expect(TECHNIQUE_CAGE_PAIR, two_in_row_a, "",
           "In row A, the 1− cage at A1 must put 2−1, 3−2 or 4−3, and the 2÷ cage at A3 2÷1 or "
           "4÷2. They cannot share a value. That leaves the first 4−3, and the second 2÷1. Keep "
           "only 3 and 4 in A1 and A2; 1 and 2 in A3 and A4.");
}

TEST(lines_have_known_totals)
{
    expect(TECHNIQUE_INNIES, KENKEN("1-"), "",
           "Row D adds up to 10. C3×D3×D4 can only be 1×2×1. The cages at D1 and C3 give 4 + 3 = "
           "7, leaving out D2. So D2 = 10 − 7 = 3. Put 3 in D2.");
    expect(TECHNIQUE_LINE_PARITY, two_in_row_a, "",
           "Row A adds up to 10. The 1− cage at A1 gives 3, 5 or 7, always odd. So the 2÷ cage at "
           "A3 must give an odd sum. Then (A3,A4) can only be (1,2) or (2,1). Remove 3 and 4 from "
           "A3 and A4.");
    expect(TECHNIQUE_LINE_SUM, two_in_row_a, "",
           "Row A adds up to 10. The 2÷ cage at A3 gives 3 or 6. So the 1− cage at A1 must give 7. "
           "Then (A1,A2) can only be (3,4) or (4,3). Remove 1 and 2 from A1 and A2.");
    expect(TECHNIQUE_LINE_SUM, KENKEN("1?"), "",
           "Row A adds up to 10. A1×A2 can only be 1×2 or 2×1. The cage at A1 gives 3. So the 1? "
           "cage at A3 must give 7. Then (A3,A4) can only be (3,4) or (4,3). Remove 1 and 2 from "
           "A3 and A4.");
    expect(TECHNIQUE_LINE_PRODUCT, KENKEN("1-"), "",
           "Multiplied out, row A has three factors of 2. The cage at A1 gives 1. So the 1− cage "
           "at A3 must give 2 of them. Then (A3,A4) can only be (3,4) or (4,3). Remove 1 and 2 "
           "from A3 and A4.");
}

/* That B4 is then 3 is left to the cage. */
TEST(a_line_sum_stops_at_its_cell)
{
    expect(TECHNIQUE_LINE_SUM,
           "kenken 4\na a a b\nc c c b\nd d d d\ne e e e\na 6+\nb 1-\nc 7+\nd 10+\ne 10+", "",
           "Row A adds up to 10. The cage at A1 gives 6. So the 1− cage at A4, in A4, must give 4: "
           "A4 is 4. Keep only 4 in A4.");
}

TEST(a_killer_box_has_a_known_total)
{
    expect(TECHNIQUE_INNIES,
           "killer 4\na a b b\na c c b\nd d c e\nd d e e\n"
           "a 6\nb 9\nc 9\nd 10\ne 6",
           "",
           "Box 1 adds up to 10. The cage at A1 gives 6, leaving out B2. So B2 = 10 − 6 = 4. Put 4 "
           "in B2.");
}

TEST(placed_values_are_named_where_a_cage_sticks_out)
{
    static const char killer[] =
        "killer 4\na a b b\nc d d b\nc c e e\nf f f e\na 3\nb 9\nc 6\nd 5\ne 8\nf 9";
    expect(TECHNIQUE_ONE_INNIE, killer, "B1:3 B4:2",
           "Row C adds up to 10. The 6 cage at B1 has 3 outside. The cages at B1 and C3 give 3 + 8 "
           "= 11, counting D4 outside. So D4 = 11 − 10 = 1. Put 1 in D4.");
    expect(TECHNIQUE_ONE_INNIE, killer, "A3:3",
           "Row A adds up to 10. The cage at A1 and the value in A3 give 3 + 3 = 6, leaving out "
           "A4. So A4 = 10 − 6 = 4. Put 4 in A4.");
}

TEST(of_a_large_cage_in_a_pair_only_the_choices_that_fail_are_listed)
{
    expect(TECHNIQUE_CAGE_PAIR,
           "kenken 9\na a b b c c c c c\n"
           "d d b c c c c c c\n"
           "d d d d d d d d d\n"
           "d d d d d d d d d\n"
           "d d d d d d d d d\n"
           "d d d d d d d d d\n"
           "d d d d d d d d d\n"
           "d d d d d d d d d\n"
           "d d d d d d d d d\n"
           "a 7-\nb 11+\nc 66+\nd 319+",
           "B3=1234567",
           "In row A, the 7− cage at A1 must put 8−1 or 9−2. It cannot share a value with the 11+ "
           "cage at A3. With 9 in A3, the second puts 1 and 9 there, which suits no choice for the "
           "first. With 9 in A4, A3 and B3 need 2, but make at least 2+1 = 3. Remove 9 from A3 and "
           "A4.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_run_narrows_its_cells),
        cmocka_unit_test(runs_have_sets),
        cmocka_unit_test(a_neck_is_worked_out_from_a_side_that_has_all_its_clues),
        cmocka_unit_test(filled_cells_open_necks),
        cmocka_unit_test(one_cage_narrows_its_cells),
        cmocka_unit_test(a_single_says_what_forces_it),
        cmocka_unit_test(a_failure_is_shown_by_its_arithmetic),
        cmocka_unit_test(cages_and_lines_narrow_each_other),
        cmocka_unit_test(lines_have_known_totals),
        cmocka_unit_test(a_line_sum_stops_at_its_cell),
        cmocka_unit_test(a_killer_box_has_a_known_total),
        cmocka_unit_test(placed_values_are_named_where_a_cage_sticks_out),
        cmocka_unit_test(of_a_large_cage_in_a_pair_only_the_choices_that_fail_are_listed),
    };
    return RUN_TESTS(tests);
}
