#include "exact/exact.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "exact/backtrack.h"
#include "exact/nine.h"
#include "puzzle/check.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/test.h"

/* Counts up to two solutions with nothing but the checker. */
static size_t count_by_brute_force(const struct puzzle *puzzle, uint8_t *values, bool *clashes,
                                   size_t cell)
{
    if (check_clashes(puzzle, values, clashes) > 0)
        return 0;
    if (cell == puzzle->cell_count)
        return 1;
    if (values[cell])
        return count_by_brute_force(puzzle, values, clashes, cell + 1);
    size_t count = 0;
    for (int digit = 1; digit <= puzzle->max_digit && count < 2; digit++) {
        values[cell] = (uint8_t)digit;
        count += count_by_brute_force(puzzle, values, clashes, cell + 1);
    }
    values[cell] = 0;
    return MIN(count, 2);
}

TEST(agrees_with_brute_force)
{
    static const enum verdict expected[] = {VERDICT_NONE, VERDICT_UNIQUE, VERDICT_MULTIPLE};
    size_t seen[COUNT_OF(expected)] = {0};
    struct rng rng = rng_seeded(2);
    for (size_t round = 0; round < 400; round++) {
        struct planted planted = planted_new(&rng, (enum kind)(round % KIND_COUNT), 4);
        struct puzzle *puzzle = planted.puzzle;
        if (rng_chance(&rng, 0.3))
            puzzle->givens[rng_below(&rng, puzzle->cell_count)] = 1;

        uint8_t values[16] = {0};
        bool clashes[16];
        memcpy(values, puzzle->givens, puzzle->cell_count);
        size_t count = count_by_brute_force(puzzle, values, clashes, 0);
        seen[count]++;
        assert_int_equal(exact_solve(puzzle, &(struct budget){0}, values, NULL), expected[count]);
        assert_true(count == 0 || check_solved(puzzle, values));
        planted_free(&planted);
    }
    assert_true(seen[0] > 20 && seen[1] > 20 && seen[2] > 20);
}

TEST(both_paths_for_nine_agree_with_the_general_solver)
{
    size_t seen[VERDICT_TIMEOUT + 1] = {0};
    struct rng rng = rng_seeded(4);
    for (size_t round = 0; round < 500; round++) {
        struct planted planted = planted_new(&rng, KIND_SUDOKU, 9);
        struct puzzle *puzzle = planted.puzzle;
        for (size_t changes = rng_below(&rng, 24); changes > 0; changes--) {
            size_t cell = rng_below(&rng, NINE_CELLS);
            puzzle->givens[cell] = round % 3 ? planted.solution[cell] : 0;
        }
        if (round % 4 == 0)
            puzzle->givens[rng_below(&rng, NINE_CELLS)] = 1;

        uint8_t general[2][NINE_CELLS];
        enum verdict verdict = backtrack_solve(puzzle, &(struct budget){0}, general[0], general[1]);
        seen[verdict]++;
        struct nine_result fast = {0};
        struct nine_result portable = {0};
        nine_solve(puzzle->givens, &fast);
        nine_solve_portably(puzzle->givens, &portable);
        assert_int_equal(fast.verdict, verdict);
        assert_int_equal(portable.verdict, verdict);
        assert_memory_equal(fast.solutions, portable.solutions, sizeof fast.solutions);
        assert_true(verdict == VERDICT_NONE || check_solved(puzzle, fast.solutions[0]));
        if (verdict == VERDICT_MULTIPLE) {
            assert_true(check_solved(puzzle, fast.solutions[1]));
            assert_memory_not_equal(fast.solutions[0], fast.solutions[1], NINE_CELLS);
        }
        planted_free(&planted);
    }
    assert_true(seen[VERDICT_NONE] > 50 && seen[VERDICT_UNIQUE] > 50 &&
                seen[VERDICT_MULTIPLE] > 50);
}

TEST(solves_the_samples_and_their_copies)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *original = sample_parse(samples[kind].text);
        struct puzzle *puzzle = puzzle_copy(original);
        puzzle_free(original);
        uint8_t *expected = sample_values(samples[kind].solution);
        uint8_t solution[100];
        assert_int_equal(exact_solve(puzzle, &(struct budget){0}, solution, NULL), VERDICT_UNIQUE);
        assert_memory_equal(solution, expected, puzzle->cell_count);
        assert_int_equal(backtrack_solve(puzzle, &(struct budget){.limit = 5}, solution, solution),
                         VERDICT_TIMEOUT);
        free(expected);
        puzzle_free(puzzle);
    }
}

/* Cages too large to list their combinations. */
TEST(giant_cages_are_solved_by_their_arithmetic)
{
    static const struct {
        const char *clues;
        enum verdict verdict;
    } cases[] = {
        {"a 20+\nb 1-\nc 12*\nd 1-\ne 3+", VERDICT_MULTIPLE},
        {"a 1728*\nb 2-\nc 12*\nd 2/\ne 4+", VERDICT_NONE},
        {"a 576?\nb 1-\nc 12*\nd 1-\ne 3+", VERDICT_MULTIPLE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text text = {0};
        text_printf(&text, "kenken 4\na a a a\na a a a\nb b c c\nd d e e\n%s", cases[i].clues);
        struct puzzle *puzzle = sample_parse(text_string(&text));
        assert_false(puzzle_group_of(puzzle, 0, ROLE_CAGE)->combos.listed);
        uint8_t values[16] = {0};
        bool clashes[16];
        static const enum verdict by_count[] = {VERDICT_NONE, VERDICT_UNIQUE, VERDICT_MULTIPLE};
        enum verdict expected = by_count[count_by_brute_force(puzzle, values, clashes, 0)];
        assert_int_equal(expected, cases[i].verdict);
        assert_int_equal(exact_solve(puzzle, &(struct budget){0}, values, NULL), expected);
        puzzle_free(puzzle);
        text_free(&text);
    }
}

TEST(says_why_a_puzzle_is_no_good)
{
    static const struct {
        const char *text;
        enum verdict verdict;
        const char *why;
    } cases[] = {
        {"1..1............", VERDICT_NONE, "1 is given twice in row A, at A1 and A4"},
        {"kakuro 3x3\nX 4\\ 3\\\n\\18 . .\n\\4 . .", VERDICT_NONE,
         "the run across from A1 has 2 cells, which cannot make 18"},
        {"kakuro 3x3\nX 4\\ 3\\\n\\5 . .\n\\4 . .", VERDICT_NONE,
         "the across clues add up to 9, but the down clues to 7"},
        {"kenken 3\na a a\nb b b\nb b b\na 7*\nb 12+", VERDICT_NONE,
         "the cage at A1 has 3 cells, which cannot make 7x"},
        {"..34..1223414123", VERDICT_UNIQUE, ""},
        {"..343412..434321", VERDICT_MULTIPLE, "differ at A1 ("},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puzzle *puzzle = sample_parse(cases[i].text);
        uint8_t solution[16];
        struct error why = {0};
        assert_int_equal(exact_solve(puzzle, &(struct budget){0}, solution, &why),
                         cases[i].verdict);
        assert_contains(why.message, cases[i].why);
        puzzle_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),
        cmocka_unit_test(both_paths_for_nine_agree_with_the_general_solver),
        cmocka_unit_test(solves_the_samples_and_their_copies),
        cmocka_unit_test(giant_cages_are_solved_by_their_arithmetic),
        cmocka_unit_test(says_why_a_puzzle_is_no_good),
    };
    return RUN_TESTS(tests);
}
