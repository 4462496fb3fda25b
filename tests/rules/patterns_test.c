/* Each pattern of houses, in the barest position that shows it: what it finds, and what it says. */
#include <stdlib.h>

#include "exact/exact.h"
#include "rules/engine.h"
#include "rules/wording.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/test.h"

/* A position is an empty 9x9 Sudoku, changed by each word in turn. "A1=12" gives a cell its
 * candidates; "5r:A1,A4" leaves 5 only those places in their row (or c, column; or b, box).
 * A word of 81 characters is the values so far. */
struct example {
    enum technique technique;
    const char *position;
    const char *words;
};

static const struct example examples[] = {
    {TECHNIQUE_POINTING, "5b:A1,A2",
     "In box 1, 5 fits only A1 or A2. Both lie in row A, so no other cell there can be 5. Remove 5 "
     "from A4, A5, A6, A7, A8 and A9."},
    {TECHNIQUE_CLAIMING, "5c:A1,B1,C1",
     "In column 1, 5 fits only A1, B1 or C1. All lie in box 1, so no other cell there can be 5. "
     "Remove 5 from A2, A3, B2, B3, C2 and C3."},
    {TECHNIQUE_X_WING, "5r:A1,A5 5r:E1,E5",
     "In rows A and E, 5 fits only columns 1 and 5. Those rows use up the 5 of each of those "
     "columns, so no other cell there can be 5. Remove 5 from B1, B5, C1, C5, D1, D5, F1, F5, G1, "
     "G5, H1, H5, J1 and J5."},
    {TECHNIQUE_SWORDFISH, "5c:A1,D1 5c:D4,G4 5c:A7,G7",
     "In columns 1, 4 and 7, 5 fits only rows A, D and G. Those columns use up the 5 of each of "
     "those rows, so no other cell there can be 5. Remove 5 from A2, A3, A5, A6, A8, A9, D2, D3, "
     "D5, D6, D8, D9, G2, G3, G5, G6, G8 and G9."},
    {TECHNIQUE_JELLYFISH, "5r:A1,A4 5r:D4,D7 5r:G7,G2 5r:J2,J1",
     "In rows A, D, G and J, 5 fits only columns 1, 2, 4 and 7. Those rows use up the 5 of each of "
     "those columns, so no other cell there can be 5. Remove 5 from B1, B2, B4, B7, C1, C2, C4, "
     "C7, E1, E2, E4, E7, F1, F2, F4, F7, H1, H2, H4 and H7."},
    {TECHNIQUE_FINNED_X_WING, "5r:A1,A5 5r:E1,E5,E6",
     "In rows A and E, 5 fits only columns 1 and 5, or the fin at E6. Either the fin has the 5 of "
     "box 5, or those rows use up the 5 of each of those columns. Both ways, D5 and F5 cannot be "
     "5. Remove 5 from D5 and F5."},
    {TECHNIQUE_FINNED_SWORDFISH, "5r:A1,A4 5r:D4,D7 5r:G1,G7,G8",
     "In rows A, D and G, 5 fits only columns 1, 4 and 7, or the fin at G8. Either the fin has the "
     "5 of box 9, or those rows use up the 5 of each of those columns. Both ways, H7 and J7 cannot "
     "be 5. Remove 5 from H7 and J7."},
    {TECHNIQUE_FINNED_JELLYFISH, "5r:A1,A4 5r:B2,B7 5r:D2,D4 5r:G1,G7,G8",
     "In rows A, B, D and G, 5 fits only columns 1, 2, 4 and 7, or the fin at G8. Either the fin "
     "has the 5 of box 9, or those rows use up the 5 of each of those columns. Both ways, H7 and "
     "J7 cannot be 5. Remove 5 from H7 and J7."},
    {TECHNIQUE_SASHIMI_X_WING, "5r:A1,A5 5r:E1,E4,E6",
     "In rows A and E, 5 fits only columns 1 and 5, or the fin at E4 and E6. Either the fin has "
     "the 5 of box 5, or those rows use up the 5 of each of those columns. Both ways, D5 and F5 "
     "cannot be 5. Remove 5 from D5 and F5."},
    {TECHNIQUE_SASHIMI_SWORDFISH, "5r:A1,A4 5r:D4,D7 5r:G1,G8,G9",
     "In rows A, D and G, 5 fits only columns 1, 4 and 7, or the fin at G8 and G9. Either the fin "
     "has the 5 of box 9, or those rows use up the 5 of each of those columns. Both ways, H7 and "
     "J7 cannot be 5. Remove 5 from H7 and J7."},
    {TECHNIQUE_SASHIMI_JELLYFISH, "5r:A1,A4 5r:B2,B7 5r:D2,D4 5r:G1,G8,G9",
     "In rows A, B, D and G, 5 fits only columns 1, 2, 4 and 7, or the fin at G8 and G9. Either "
     "the fin has the 5 of box 9, or those rows use up the 5 of each of those columns. Both ways, "
     "H7 and J7 cannot be 5. Remove 5 from H7 and J7."},
    {TECHNIQUE_SKYSCRAPER, "5r:A1,A5 5r:E1,E6",
     "In row A, 5 fits only A5 or A1; in row E, only E1 or E6. A1 and E1 share column 1, so they "
     "are not both 5. Then A5 or E6 is 5, and a cell that sees both cannot be. Remove 5 from B6, "
     "C6, D5 and F5."},
    {TECHNIQUE_TWO_STRING_KITE, "5r:A2,A7 5c:B1,G1",
     "In row A, 5 fits only A7 or A2; in column 1, only B1 or G1. A2 and B1 share box 1, so they "
     "are not both 5. Then A7 or G1 is 5, and a cell that sees both cannot be. Remove 5 from G7."},
    {TECHNIQUE_TURBOT_FISH, "5b:A2,B1 5c:A7,G7",
     "In column 7, 5 fits only G7 or A7; in box 1, only A2 or B1. A7 and A2 share row A, so they "
     "are not both 5. Then G7 or B1 is 5, and a cell that sees both cannot be. Remove 5 from G1."},
    {TECHNIQUE_EMPTY_RECTANGLE, "5b:A2,A3,B1,C1 5c:A7,G7",
     "In column 7, 5 fits only A7 or G7. If G1 were 5, G7 would not be, so A7 would. Between them, "
     "G1 and A7 would leave box 1 no place for 5. Remove 5 from G1."},
    {TECHNIQUE_XY_WING, "A1=12 A5=13 E1=23",
     "A1 is 1 or 2. If it is 1, A5 is 3. If it is 2, E1 is 3. So A5 or E1 is 3, and a cell that "
     "sees both cannot be. Remove 3 from E5."},
    {TECHNIQUE_XYZ_WING, "A1=123 A5=13 B2=23",
     "A1 is 1, 2 or 3. If it is 1, A5 is 3. If it is 2, B2 is 3. So A1, A5 or B2 is 3, and a cell "
     "that sees all three cannot be. Remove 3 from A2 and A3."},
    {TECHNIQUE_WXYZ_WING, "A1=1234 A5=234 A8=23 B2=14",
     "Set X (B2 alone) is 1 or 4. Set Y (A1, A5 and A8) holds all but one of 1, 2, 3 and 4. Their "
     "1s see each other, so one set lacks 1 and must hold 4. So no cell that sees every 4 in X and "
     "Y can be 4. Remove 4 from A2 and A3."},
    {TECHNIQUE_W_WING, "A1=12 E5=12 1r:H1,H5",
     "A1 and E5 are each 1 or 2. If both were 1, they would rule out H1 and H5, and leave row H no "
     "place for it. So A1 or E5 is 2, and a cell that sees both cannot be. Remove 2 from A5 and "
     "E1."},
    {TECHNIQUE_COLOUR_TRAP, "5r:A1,A5 5c:A5,E5 5r:E5,E2",
     "Follow the lines and boxes where 5 has only two places: it goes either in A1 and E5, or else "
     "in A5 and E2. Both ways, B2, C2, D1 and F1 would see one of them. Remove 5 from B2, C2, D1 "
     "and F1."},
    {TECHNIQUE_COLOUR_WRAP, "5r:A1,A5 5c:A5,E5 5r:E5,E2 5c:E2,B2",
     "Follow the lines and boxes where 5 has only two places: it goes either in A1, B2 and E5, or "
     "else in A5 and E2. But A1 and B2 share box 1, so the first way is impossible. Remove 5 from "
     "A1, B2 and E5."},
    {TECHNIQUE_UNIQUE_RECTANGLE_1, "A1=12 A4=12 B1=12 B4=1234",
     "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second solution. "
     "So B4 must be 3 or 4. Remove 1 and 2 from B4."},
    {TECHNIQUE_UNIQUE_RECTANGLE_1, "A1=12 A4=12 B1=12 B4=234",
     "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second solution. "
     "So B4 must be 3 or 4. Remove 2 from B4."},
    {TECHNIQUE_UNIQUE_RECTANGLE_2, "A1=12 A4=12 B1=123 B4=123",
     "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second solution. "
     "So B1 or B4 must be 3, and a cell that sees both cannot be. Remove 3 from B2, B3, B5, B6, "
     "B7, B8 and B9."},
    {TECHNIQUE_UNIQUE_RECTANGLE_3, "A1=12 A4=12 B1=123 B4=124 B9=34",
     "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second solution. "
     "So B1 or B4 must be 3 or 4. With B9, that uses up 3 and 4 in row B. Remove 3 and 4 from B2, "
     "B3, B5, B6, B7 and B8."},
    {TECHNIQUE_UNIQUE_RECTANGLE_4, "A1=12 A4=12 1r:B1,B4",
     "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second solution. "
     "In row B, 1 fits only B1 or B4, so neither can be 2. Remove 2 from B1 and B4."},
    {TECHNIQUE_UNIQUE_RECTANGLE_5, "A1=12 A4=123 B1=123 B4=12",
     "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second solution. "
     "So A4 or B1 must be 3, and a cell that sees both cannot be. Remove 3 from A2, A3, B5 and "
     "B6."},
    {TECHNIQUE_UNIQUE_RECTANGLE_6, "A1=12 B4=12 1r:A1,A4 1r:B1,B4",
     "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second solution. "
     "In row A and row B, 1 fits only those corners. If A4 or B1 were 1, both would be, and the "
     "other two would be 2. Remove 1 from A4 and B1."},
    {TECHNIQUE_HIDDEN_RECTANGLE, "A1=12 1r:B1,B4 1c:A4,B4",
     "If A1, A4, B1 and B4 held only 1 and 2, the two could be swapped, giving a second solution. "
     "In row B and column 4, 1 fits only those corners. If B4 were 2, the two next to it would be "
     "1, and the one opposite 2. Remove 2 from B4."},
    {TECHNIQUE_UNIQUE_LOOP, "A1=12 A4=12 B4=12 B7=12 C7=12 C1=123",
     "If A1, A4, B4, B7, C1 and C7 held only 1 and 2, the two could be swapped, giving a second "
     "solution. So C1 must be 3. Keep only 3 in C1."},
    {TECHNIQUE_UNIQUE_LOOP, "A1=12 A4=12 B4=12 B7=12 1r:C1,C7",
     "If A1, A4, B4, B7, C1 and C7 held only 1 and 2, the two could be swapped, giving a second "
     "solution. In row C, 1 fits only C1 or C7, so neither can be 2. Remove 2 from C1 and C7."},
    {TECHNIQUE_BUG_PLUS_1,
     "5..913.4.416875932..3246.5.....94.8.865732419..4.6872.378429.6.649351278251687394",
     "Without the 5 in D9, every empty cell would have two candidates, and every value two places "
     "in each row, column and box. Such a grid never has just one solution, so D9 is 5. Put 5 in "
     "D9."},
    {TECHNIQUE_BUG_TYPE_2,
     ".21...4.5.54....166381542971.98..5..3.65.91..582431769217683954893245671465917.2. D5=67",
     "Without the 7 in A5 and B5, every empty cell would have two candidates, and every value two "
     "places in each row, column and box. Such a grid never has just one solution, so A5 or B5 is "
     "7, and a cell that sees them all cannot be. Remove 7 from A4, B4, D5 and E5."},
};

enum {
    SIDE = 9,
    CELLS = SIDE * SIDE,
};

static size_t cell_named(const char *name)
{
    static const char rows[] = "ABCDEFGHJ";
    return (size_t)(strchr(rows, name[0]) - rows) * SIDE + (size_t)(name[1] - '1');
}

static void confine(struct grid *grid, const char *word, size_t length)
{
    digit_set digit = digit_bit(digit_from_char(word[0]));
    enum role role = word[1] == 'r' ? ROLE_ROW : word[1] == 'c' ? ROLE_COLUMN : ROLE_BOX;
    FOR_EACH_CELL (cell, puzzle_group_of(grid->puzzle, cell_named(word + 3), role))
        grid->candidates[cell] &= ~digit;
    for (size_t i = 3; i < length; i += 3)
        grid->candidates[cell_named(word + i)] |= digit;
}

static void apply_word(struct grid *grid, const char *word, size_t length)
{
    if (length == CELLS) {
        for (size_t cell = 0; cell < CELLS; cell++) {
            if (word[cell] != '.')
                grid_place(grid, cell, digit_from_char(word[cell]));
        }
    } else if (word[2] == '=') {
        grid->candidates[cell_named(word)] = 0;
        for (size_t i = 3; i < length; i++)
            grid->candidates[cell_named(word)] |= digit_bit(digit_from_char(word[i]));
    } else {
        confine(grid, word, length);
    }
}

/* The reason and effect of the technique's first step, if it has one. The caller frees them. */
static struct text first_step(enum technique technique, const char *position, bool unique,
                              double *grade)
{
    struct text words = {0};
    text_repeat(&words, ".", CELLS);
    struct puzzle *puzzle = sample_parse(text_string(&words));
    text_clear(&words);
    struct grid grid = grid_new(puzzle);
    for (; *position; position += strspn(position, " ")) {
        size_t length = strcspn(position, " ");
        apply_word(&grid, position, length);
        position += length;
    }

    struct budget budget = {0};
    struct engine *engine = engine_new(&grid, unique, &budget);
    struct step step = {0};
    if (engine_next(engine, (struct ladder){&(struct rung){technique, LEVEL_HARD}, 1}, &step)) {
        assert_true(step.reasons.count > 0);
        *grade = step.grade;
        wording_reason(&words, &grid, &step);
        text_add_char(&words, ' ');
        wording_effect(&words, &grid, &step);
    }
    step_free(&step);
    engine_free(engine);
    grid_free(&grid);
    puzzle_free(puzzle);
    return words;
}

static void expect(enum technique technique, const char *position, bool unique, const char *wanted)
{
    double grade;
    struct text words = first_step(technique, position, unique, &grade);
    assert_string_equal(text_string(&words), wanted);
    text_free(&words);
}

TEST(each_pattern_is_found_and_explained)
{
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect(examples[i].technique, examples[i].position, true, examples[i].words);
}

TEST(uniqueness_is_used_only_when_proved)
{
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        bool needs_proof = examples[i].technique >= TECHNIQUE_UNIQUE_RECTANGLE_1;
        expect(examples[i].technique, examples[i].position, false,
               needs_proof ? "" : examples[i].words);
    }
}

TEST(a_rectangle_in_four_boxes_is_harmless)
{
    expect(TECHNIQUE_UNIQUE_RECTANGLE_1, "A1=12 A4=12 D1=12 D4=1234", true, "");
}

TEST(fins_must_share_a_box)
{
    expect(TECHNIQUE_FINNED_X_WING, "5r:A1,A2,A5 5r:E1,E5,E6", true, "");
}

struct audit {
    const uint8_t *solution;
    size_t steps;
};

static bool keeps_solution(const struct step *step, void *context)
{
    struct audit *audit = context;
    LIST_EACH (removal, step->removals)
        assert_false(has_digit(removal->digits, audit->solution[removal->cell]));
    LIST_EACH (placement, step->placements)
        assert_true(has_digit(placement->digits, audit->solution[placement->cell]));
    audit->steps++;
    return false;
}

/* Leaves only the givens that one solution needs, so that many a swap is barely prevented. */
static void thin_givens(const struct planted *planted)
{
    struct puzzle *puzzle = planted->puzzle;
    uint8_t scratch[CELLS];
    memcpy(puzzle->givens, planted->solution, puzzle->cell_count);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        puzzle->givens[cell] = 0;
        if (exact_solve(puzzle, &(struct budget){0}, scratch, NULL) != VERDICT_UNIQUE)
            puzzle->givens[cell] = planted->solution[cell];
    }
}

TEST(uniqueness_holds_whatever_marks_are_struck)
{
    struct rng rng = rng_seeded(1);
    struct audit audit = {0};
    for (size_t round = 0; round < 20; round++) {
        struct planted planted = planted_new(&rng, KIND_SUDOKU, round % 2 ? 6 : SIDE);
        thin_givens(&planted);
        audit.solution = planted.solution;
        for (size_t i = 0; i < 50; i++) {
            struct grid grid = planted_position(&rng, &planted, 0.1, rng_real(&rng) * 0.6);
            struct budget budget = {0};
            struct engine *engine = engine_new(&grid, true, &budget);
            for (int each = TECHNIQUE_UNIQUE_RECTANGLE_1; each <= TECHNIQUE_BUG_TYPE_2; each++)
                engine_scan(engine, (enum technique)each, keeps_solution, &audit);
            engine_free(engine);
            grid_free(&grid);
        }
        planted_free(&planted);
    }
    assert_true(audit.steps > 200);
}

static double grade_of(enum technique technique, const char *position)
{
    double grade = 0;
    struct text words = first_step(technique, position, true, &grade);
    text_free(&words);
    return grade;
}

TEST(locked_candidates_are_graded_lower_when_they_leave_a_single)
{
    assert_float_equal(grade_of(TECHNIQUE_POINTING, "5b:A1,A2"), 2.6, 0.01);
    assert_float_equal(grade_of(TECHNIQUE_POINTING, "5b:A1,A2 5b:A4,B5"), 1.7, 0.01);
    assert_float_equal(grade_of(TECHNIQUE_CLAIMING, "5c:A1,B1,C1"), 2.8, 0.01);
    assert_float_equal(grade_of(TECHNIQUE_CLAIMING, "5c:A1,B1,C1 5c:A2,E2"), 1.9, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pattern_is_found_and_explained),
        cmocka_unit_test(uniqueness_is_used_only_when_proved),
        cmocka_unit_test(a_rectangle_in_four_boxes_is_harmless),
        cmocka_unit_test(uniqueness_holds_whatever_marks_are_struck),
        cmocka_unit_test(fins_must_share_a_box),
        cmocka_unit_test(locked_candidates_are_graded_lower_when_they_leave_a_single),
    };
    return RUN_TESTS(tests);
}
