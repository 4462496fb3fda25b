/* Variants, against a search that reads the draft and shares no rule with the model. */
#include <stdlib.h>

#include "exact/backtrack.h"
#include "exact/exact.h"
#include "format/reader.h"
#include "format/write.h"
#include "format/writer.h"
#include "puzzle/check.h"
#include "puzzle/draft_answer.h"
#include "puzzle/draft_shape.h"
#include "puzzle/statement.h"
#include "support/mixed.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
};

struct brute {
    const struct draft *draft;
    int size;
    uint8_t values[MOST_CELLS], first[MOST_CELLS];
    int solutions;
};

static int window_of(int size, int cell)
{
    int side = kind_box_height(size), x = cell % size, y = cell / size;
    return x % (side + 1) && y % (side + 1) ? y / (side + 1) * size + x / (side + 1) : -1 - cell;
}

static bool share_box(const struct draft *draft, int a, int b)
{
    int size = draft->width, high = kind_box_height(size);
    if (draft->squares[0].region)
        return draft->squares[a].region == draft->squares[b].region;
    if (draft->rules & RULE(NO_BOXES))
        return false;
    int wide = size / high, ax = a % size, ay = a / size, bx = b % size, by = b / size;
    return (ax / wide == bx / wide && ay / high == by / high) ||
           ((draft->rules & RULE(DISJOINT)) && ax % wide == bx % wide && ay % high == by % high);
}

static bool must_differ(const struct draft *draft, int a, int b)
{
    int size = draft->width, ax = a % size, ay = a / size, bx = b % size, by = b / size;
    int area = abs(ax - bx) * abs(ay - by);
    LIST_EACH (extra, draft->extras) {
        if (extra->holds[a] && extra->holds[b])
            return true;
    }
    grid_rules rules = draft->rules;
    return area == 0 || share_box(draft, a, b) || ((rules & RULE(ANTI_KING)) && area == 1) ||
           ((rules & RULE(ANTI_KNIGHT)) && area == 2) ||
           ((rules & RULE(DIAGONAL_DOWN)) && ax == ay && bx == by) ||
           ((rules & RULE(DIAGONAL_UP)) && ax + ay == size - 1 && bx + by == size - 1) ||
           ((rules & RULE(WINDOKU)) && window_of(size, a) == window_of(size, b)) ||
           (draft->squares[a].cage != NO_CAGE && draft->squares[a].cage == draft->squares[b].cage);
}

static bool keeps_relation(const struct brute *brute, const struct draft_relation *given)
{
    int p = brute->values[given->cells[0]], q = brute->values[given->cells[1]];
    int n = given->relation.amount;
    const bool holds[] = {
        [RELATION_LESS] = p < q,
        [RELATION_DIFFERENCE] = MAX(p, q) == MIN(p, q) + n,
        [RELATION_RATIO] = MAX(p, q) == MIN(p, q) * n,
        [RELATION_SUM] = p + q == n,
        [RELATION_DIFFERENT] = p != q,
    };
    return holds[given->relation.sort] != given->relation.negated;
}

static bool keeps_wall(const struct brute *brute, size_t a, size_t b)
{
    bool dot = false, sum = false;
    LIST_EACH (given, brute->draft->relations) {
        enum relation_sort sort = given->relation.sort;
        if (given->relation.negated || MIN(given->cells[0], given->cells[1]) != a ||
            MAX(given->cells[0], given->cells[1]) != b)
            continue;
        dot |= sort == RELATION_DIFFERENCE || sort == RELATION_RATIO;
        sum |= sort == RELATION_SUM;
    }
    int low = MIN(brute->values[a], brute->values[b]),
        high = MAX(brute->values[a], brute->values[b]);
    grid_rules rules = brute->draft->rules;
    return !((rules & RULE(NON_CONSECUTIVE)) && !dot && high == low + 1) &&
           !((rules & RULE(ALL_RATIOS)) && !dot && high == 2 * low) &&
           !((rules & RULE(ALL_XV)) && !sum && (low + high == 5 || low + high == 10));
}

static bool keeps_cage(const struct brute *brute, size_t cell)
{
    const struct draft *draft = brute->draft;
    size_t cage = draft->squares[cell].cage;
    int sum = 0;
    if (cage == NO_CAGE || draft->clues[cage].op == OP_NONE)
        return true;
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].cage == cage && i > cell)
            return true;
        sum += draft->squares[i].cage == cage ? brute->values[i] : 0;
    }
    return sum == draft->clues[cage].target.value;
}

/* With the cells before it. */
static bool fits(const struct brute *brute, size_t cell)
{
    const struct draft *draft = brute->draft;
    const struct draft_square *square = &draft->squares[cell];
    int value = brute->values[cell];
    size_t size = (size_t)brute->size;
    if ((square->given && square->given != value) || has_digit(square->barred, value))
        return false;
    for (size_t other = 0; other < draft_area(draft); other++) {
        int held = other < cell ? brute->values[other] : draft->squares[other].given;
        if (other != cell && held == value && must_differ(draft, (int)other, (int)cell))
            return false;
    }
    LIST_EACH (given, draft->relations) {
        if (MAX(given->cells[0], given->cells[1]) == cell && !keeps_relation(brute, given))
            return false;
    }
    return keeps_cage(brute, cell) && (cell % size == 0 || keeps_wall(brute, cell - 1, cell)) &&
           (cell < size || keeps_wall(brute, cell - size, cell));
}

static void search(struct brute *brute, size_t cell)
{
    if (cell == draft_area(brute->draft)) {
        if (brute->solutions++ == 0)
            memcpy(brute->first, brute->values, cell);
        return;
    }
    for (int value = 1; value <= brute->size && brute->solutions < 2; value++) {
        brute->values[cell] = (uint8_t)value;
        if (fits(brute, cell))
            search(brute, cell + 1);
    }
}

static bool is_solution(const struct draft *draft, const uint8_t *values)
{
    struct brute brute = {.draft = draft, .size = draft->width};
    memcpy(brute.values, values, draft_area(draft));
    for (size_t cell = 0; cell < draft_area(draft); cell++) {
        if (!fits(&brute, cell))
            return false;
    }
    return true;
}

static enum verdict compare(const struct draft *draft)
{
    static const enum verdict verdicts[] = {VERDICT_NONE, VERDICT_UNIQUE, VERDICT_MULTIPLE};
    struct brute brute = {.draft = draft, .size = draft->width};
    search(&brute, 0);
    struct puzzle *puzzle = draft_build(draft, &(struct error){0});
    assert_non_null(puzzle);
    uint8_t first[MOST_CELLS], second[MOST_CELLS];
    enum verdict verdict = exact_solve_twice(puzzle, &(struct budget){0}, first, second, NULL);
    assert_int_equal(verdict, verdicts[brute.solutions]);
    assert_true(verdict == VERDICT_NONE || is_solution(draft, first));
    assert_true(verdict != VERDICT_MULTIPLE || is_solution(draft, second));
    if (check_puzzle(puzzle, &(struct error){0})) /* and with derived sums from the start */
        assert_int_equal(backtrack_solve_after(puzzle, 0, &(struct budget){0}, first, second),
                         verdict);
    puzzle_free(puzzle);
    return verdict;
}

TEST(the_solver_agrees_with_brute_force_on_any_mix)
{
    struct rng rng = rng_seeded(22);
    size_t seen[VERDICT_TIMEOUT + 1] = {0};
    for (size_t i = 0; i < 600; i++) {
        int size = i % 20 == 0 ? 9 : 4 + (int)(i % 3);
        struct draft *draft =
            mixed_draft(&rng, size, mixed_choose(&rng), size == 9 ? 0.45 : 0.04 * size);
        if (rng_chance(&rng, 0.35))
            draft->squares[rng_below(&rng, draft_area(draft))].given =
                random_digit(&rng, digits_up_to(size));
        seen[compare(draft)]++;
        draft_free(draft);
    }
    assert_true(seen[VERDICT_NONE] > 50 && seen[VERDICT_UNIQUE] > 50 &&
                seen[VERDICT_MULTIPLE] > 50);
}

/* Exchanging two values everywhere keeps every house, so only the other rules can object. */
TEST(the_checker_agrees_with_brute_force_on_any_mix)
{
    struct rng rng = rng_seeded(23);
    size_t seen[2] = {0};
    for (size_t i = 0; i < 300; i++) {
        struct draft *draft = mixed_draft(&rng, 4 + (int)(i % 4), mixed_choose(&rng), 0);
        struct puzzle *puzzle = draft_build(draft, &(struct error){0});
        uint8_t values[MOST_CELLS];
        bool clashes[MOST_CELLS];
        int other = random_digit(&rng, puzzle->digits);
        for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
            int value = draft->squares[cell].answer;
            values[cell] = (uint8_t)(value == 1 ? other : value == other ? 1 : value);
        }
        bool solved = is_solution(draft, values);
        assert_int_equal(check_solved(puzzle, values), solved);
        assert_int_equal(check_clashes(puzzle, values, clashes) == 0, solved);
        seen[solved]++;
        puzzle_free(puzzle);
        draft_free(draft);
    }
    assert_true(seen[false] > 50 && seen[true] > 50);
}

static void assert_same(const struct puzzle *a, const struct puzzle *b)
{
    assert_int_equal(a->rules, b->rules);
    assert_int_equal(a->group_count, b->group_count);
    assert_memory_equal(a->givens, b->givens, a->cell_count);
    for (size_t cell = 0; cell < a->cell_count; cell++)
        assert_int_equal(a->cells[cell].allowed, b->cells[cell].allowed);
    FOR_EACH_GROUP (group, a) {
        const struct group *twin = &b->groups[group->index];
        assert_true(group->role == twin->role && group->rule == twin->rule &&
                    group->size == twin->size && group->target.value == twin->target.value);
        assert_memory_equal(group->cells, twin->cells, group->size * sizeof *group->cells);
        assert_true(!group->pairing ||
                    relation_equals(group->pairing->relation, twin->pairing->relation));
    }
}

TEST(a_writer_keeps_a_variant_whole_or_refuses_it)
{
    static const char *const names[] = {"native", "line", "grid", "solo"};
    struct rng rng = rng_seeded(24);
    for (size_t i = 0; i < 130; i++) {
        struct planted planted =
            mixed_new(&rng, i < 13 ? 4 + (int)i : 4 + (int)(i % 6), mixed_choose(&rng), 0.2);
        for (size_t n = 0; n < COUNT_OF(names); n++) {
            struct text text = {0};
            struct error error;
            if (!writer_write(writer_named(names[n], &error), &text, planted.puzzle, &error)) {
                assert_true(n >= 2);
                assert_contains(error.message, "cannot hold");
                continue;
            }
            struct puzzle *again = sample_parse(text_string(&text));
            assert_same(planted.puzzle, again);
            puzzle_free(again);
            text_free(&text);
        }
        planted_free(&planted);
    }
}

#define EMPTY "sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\n"
#define LOOSE "killer 4\na a . .\n. . . .\n. . . .\n. . b b\na 3\n"

TEST(a_variant_is_named_and_stated)
{
    static const char *const cases[][3] = {
        {EMPTY "regions\naabb\naabb\nccdd\nccdd\n", "", ""},
        {EMPTY "regions\naaab\nabbb\nccdd\nccdd\nrules X\n", "jigsaw and X",
         "The walled regions take the place of boxes.|Both long diagonals hold every digit once."},
        {EMPTY "difference A1-A2\nrules non-consecutive\n", "consecutive",
         "Cells with ○ between them differ by 1.|Neighbours with no dot do not differ by 1."},
        {EMPTY "ratio 3 A1-A2\nrules all-ratios\n", "all-ratios and black dots",
         "Cells with ●3 between them are in the ratio 1 to 3.|"
         "Neighbours with no dot are not in the ratio 1 to 3."},
        {EMPTY "less c3-a1\nnot-sum 5 A1-A2\nonly 13 A1\n", "greater-than, XV and odd-even",
         "A cell with a round mark holds an odd digit.|C3 is less than A1.|"
         "A1 and A2 do not add up to 5."},
        {LOOSE "rules loose-cages\n", "loose-cages",
         "A cell need not be in a cage, and a cage need not have a clue."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puzzle *puzzle = sample_parse(cases[i][0]);
        struct text name = {0}, rules = {0};
        statement_add_variants(&name, puzzle);
        statement_add_extra_rules(&rules, puzzle, "|");
        assert_string_equal(text_string(&name), cases[i][1]);
        assert_string_equal(text_string(&rules), cases[i][2]);
        assert_int_equal(puzzle_is_classic(puzzle), i == 0);
        text_free(&name);
        text_free(&rules);
        puzzle_free(puzzle);
    }
}

TEST(a_faulty_variant_is_refused_with_its_line)
{
    static const struct {
        const char *text;
        size_t line;
        const char *message;
    } cases[] = {
        {EMPTY "rules antiknight\n", 6, "anti-knight"},
        {EMPTY "odd A1 E1\n", 6, "'E1' is not a cell; expected A1 to D4"},
        {EMPTY "odd A1\neven A1\n", 7, "leaves A1 with no value"},
        {EMPTY "only 15 A1\n", 6, "values from 1 to 4"},
        {EMPTY "less A1 A2\n", 6, "joined by '-'"},
        {EMPTY "less A1-A1\n", 6, "joins A1 to itself"},
        {EMPTY "sum A1-A2\n", 6, "expected a number"},
        {EMPTY "ratio 1 A1-A2\n", 6, "is 1; expected 2 to 16"},
        {EMPTY "extra A1 A2 A3 A4 B1\n", 6, "has 5 cells"},
        {EMPTY "regions\naaaa\nabbb\nccdd\nccdd\n", 6, "the region at A1 has 5 cells"},
        {EMPTY "regions\naaaa\nbbb\n", 8, "has 3 labels"},
        {EMPTY "regions\naaaa\n", 6, "end after 1 row"},
        {EMPTY "rules no-boxes disjoint\n", 6, "disjoint needs boxes"},
        {LOOSE, 2, "loose-cages"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        assert_null(reader_parse(cases[i].text, &error));
        assert_contains(error.message, cases[i].message);
        assert_int_equal(error.line, cases[i].line);
    }
}

static struct draft *draft_of(const char *text)
{
    struct puzzle *puzzle = sample_parse(text);
    struct draft *draft = draft_from_puzzle(puzzle);
    puzzle_free(puzzle);
    return draft;
}

static void assert_draft_is(struct draft *draft, const char *text)
{
    struct puzzle *puzzle = draft_finish(draft, &(struct error){0});
    assert_non_null(puzzle);
    sample_assert_same(puzzle, text);
}

TEST(only_a_sign_lifts_a_rule_between_its_cells)
{
    struct puzzle *puzzle =
        sample_parse(EMPTY "rules non-consecutive\nnot-ratio A1-A2\nratio B1-B2\n");
    assert_int_equal(puzzle->relation_count, 2 + 24 - 1);
    puzzle_free(puzzle);
}

TEST(a_variant_in_a_table_is_faulted_at_its_row)
{
    struct puzzle *puzzle = sample_parse(
        "puzzle,note\n\"sudoku 4\n. 1 . .\n. . . .\n. . . .\n. . 1 .\nextra A2 B2 C3 D3\",\n");
    struct error error;
    assert_false(check_puzzle(puzzle, &error));
    assert_int_equal(error.line, 2);
    puzzle_free(puzzle);
}

TEST(a_smaller_draft_keeps_the_rules_that_are_not_cut)
{
    struct draft *draft =
        draft_of(EMPTY "rules x\nextra A1 B3\nextra A2 C3\nless A1-A2 D3-D4\neven B1\n");
    draft_resize(draft, 6, 6);
    struct draft_extra trimmed = {.holds = {[1] = true, [21] = true, [35] = true}};
    struct draft_extra lost = {.holds = {[0] = true, [35] = true}};
    LIST_PUSH(draft->extras, trimmed);
    LIST_PUSH(draft->extras, lost);
    draft_relate(draft, (struct relation){.sort = RELATION_LESS}, 3, 4, 0);
    draft_allow(draft, 5, digit_bit(1));
    assert_true(has_digit(draft_allowed(draft, 6), 6));
    draft_resize(draft, 4, 4);
    assert_draft_is(draft, EMPTY "rules x\nextra A1 B3\nextra A2 C3\nextra A2 D4\n"
                                 "less A1-A2 D3-D4\neven B1\n");
}

TEST(a_loose_cage_stays_one_cage_while_it_is_edited)
{
    struct draft *draft =
        draft_of("killer 4\na a . a\n. . . .\n. . . .\n. . b b\na 6\nrules loose-cages\n");
    assert_int_equal(draft_count_gaps(draft), 0);
    draft_move_to_cage(draft, 2, 3, NO_CAGE);
    draft_set_answer(draft, 0, 0, 1);
    draft_set_answer(draft, 1, 0, 2);
    draft_set_answer(draft, 3, 0, 4);
    assert_draft_is(draft,
                    "killer 4\na a . a\n. . . .\n. . . .\n. . . b\na 7\nrules loose-cages\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_brute_force_on_any_mix),
        cmocka_unit_test(the_checker_agrees_with_brute_force_on_any_mix),
        cmocka_unit_test(a_writer_keeps_a_variant_whole_or_refuses_it),
        cmocka_unit_test(a_variant_is_named_and_stated),
        cmocka_unit_test(a_faulty_variant_is_refused_with_its_line),
        cmocka_unit_test(only_a_sign_lifts_a_rule_between_its_cells),
        cmocka_unit_test(a_variant_in_a_table_is_faulted_at_its_row),
        cmocka_unit_test(a_smaller_draft_keeps_the_rules_that_are_not_cut),
        cmocka_unit_test(a_loose_cage_stays_one_cage_while_it_is_edited),
    };
    return RUN_TESTS(tests);
}
