/* What the solver derives from houses and cages, and the searches that use it. */
#include <stdlib.h>

#include "exact/abreast.h"
#include "exact/backtrack.h"
#include "exact/implied.h"
#include "exact/sweep.h"
#include "puzzle/check.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/script.h"
#include "support/test.h"

enum {
    MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
};

/* A puzzle after plain propagation, with the equations derived there. */
struct opening {
    struct propagator state;
    bool consistent;
    equation_list equations;
};

static struct opening opening_of(const struct puzzle *puzzle)
{
    struct grid grid = grid_new(puzzle);
    struct opening opening = {.state = propagator_new(puzzle, grid.candidates)};
    grid_free(&grid);
    opening.consistent = propagator_run(&opening.state);
    if (opening.consistent)
        opening.equations = derive_equations(&opening.state);
    return opening;
}

static void opening_free(struct opening *opening)
{
    propagator_free(&opening->state);
    free(opening->equations.items);
}

static struct puzzle *large_cages(void)
{
    char *text = script_source_file("tests/exact/puzzles/killer-large-cages-slow.txt");
    struct puzzle *puzzle = sample_parse(text);
    free(text);
    return puzzle;
}

static void give_at_random(struct rng *rng, struct puzzle *puzzle)
{
    size_t cell = rng_below(rng, puzzle->cell_count);
    puzzle->givens[cell] = random_digit(rng, puzzle->digits);
}

/* With nothing but the checker. */
static size_t count_all(const struct puzzle *puzzle, uint8_t *values, size_t cell)
{
    bool clashes[MOST_CELLS];
    if (check_clashes(puzzle, values, clashes) > 0)
        return 0;
    if (cell == puzzle->cell_count)
        return 1;
    if (values[cell])
        return count_all(puzzle, values, cell + 1);
    size_t count = 0;
    FOR_EACH_DIGIT (digit, puzzle->digits) {
        values[cell] = (uint8_t)digit;
        count += count_all(puzzle, values, cell + 1);
    }
    values[cell] = 0;
    return count;
}

/* Counts up to `most` different solutions, pausing the search as often as it can. */
static size_t count_abreast(const struct puzzle *puzzle, size_t most)
{
    struct opening opening = opening_of(puzzle);
    struct abreast *search = opening.consistent
                                 ? abreast_new(puzzle, opening.state.candidates, &opening.equations)
                                 : NULL;
    uint8_t(*found)[MOST_CELLS] = xcalloc(most, sizeof *found);
    size_t count = 0;
    struct budget budget = {0};
    while (search && count < most) {
        digit_set solution[MOST_CELLS];
        enum abreast_result result = abreast_next(search, &budget, budget.spent + 1, solution);
        if (result == ABREAST_FINISHED)
            break;
        if (result == ABREAST_PAUSED)
            continue;
        for (size_t cell = 0; cell < puzzle->cell_count; cell++)
            found[count][cell] = (uint8_t)lowest_digit(solution[cell]);
        assert_true(check_solved(puzzle, found[count]));
        size_t same = 0;
        while (memcmp(found[same], found[count], puzzle->cell_count) != 0)
            same++;
        count += same == count;
    }
    free(found);
    abreast_free(search);
    opening_free(&opening);
    return count;
}

static size_t count_after(const struct puzzle *puzzle, uint64_t patience)
{
    uint8_t first[MOST_CELLS], second[MOST_CELLS];
    enum verdict verdict =
        backtrack_solve_after(puzzle, patience, &(struct budget){0}, first, second);
    assert_true(verdict == VERDICT_NONE || check_solved(puzzle, first));
    if (verdict != VERDICT_MULTIPLE)
        return verdict == VERDICT_UNIQUE;
    assert_true(check_solved(puzzle, second));
    assert_memory_not_equal(first, second, puzzle->cell_count);
    return 2;
}

TEST(both_searches_agree_with_brute_force)
{
    size_t seen[3] = {0};
    struct rng rng = rng_seeded(1);
    for (size_t round = 0; round < 400; round++) {
        bool killer = round % 2;
        struct planted planted = planted_new(&rng, killer ? KIND_KILLER : KIND_KENKEN, 4);
        if (rng_chance(&rng, 0.3))
            give_at_random(&rng, planted.puzzle);
        uint8_t values[MOST_CELLS];
        memcpy(values, planted.puzzle->givens, planted.puzzle->cell_count);
        size_t count = count_all(planted.puzzle, values, 0);
        seen[MIN(count, 2)]++;
        assert_int_equal(count_after(planted.puzzle, 0), MIN(count, 2));
        if (killer)
            assert_int_equal(count_abreast(planted.puzzle, count + 1), count);
        planted_free(&planted);
    }
    assert_true(seen[0] > 20 && seen[1] > 20 && seen[2] > 20);
}

TEST(both_searches_agree_with_the_plain_one_on_larger_grids)
{
    size_t seen[3] = {0};
    struct rng rng = rng_seeded(2);
    for (size_t round = 0; round < 120; round++) {
        bool killer = round % 3;
        struct planted planted =
            planted_new(&rng, killer ? KIND_KILLER : KIND_KENKEN, round % 3 == 1 ? 9 : 6);
        if (rng_chance(&rng, 0.3))
            give_at_random(&rng, planted.puzzle);
        size_t count = count_after(planted.puzzle, UINT32_MAX);
        seen[count]++;
        assert_int_equal(count_after(planted.puzzle, 0), count);
        if (killer)
            assert_int_equal(count_abreast(planted.puzzle, 2), count);
        planted_free(&planted);
    }
    assert_true(seen[0] > 10 && seen[1] > 10 && seen[2] > 10);
}

/* Strikes wrong candidates of a few cells. */
static void narrow_at_random(struct rng *rng, struct propagator *state, const uint8_t *solution)
{
    for (size_t i = 0; i < state->puzzle->cell_count / 8; i++) {
        size_t cell = rng_below(rng, state->puzzle->cell_count);
        propagator_keep(state, cell, (digit_set)rng_next(rng) | digit_bit(solution[cell]));
    }
}

TEST(what_is_implied_keeps_the_solution_at_every_size)
{
    static const struct {
        enum kind kind;
        int size;
    } shapes[] = {{KIND_KILLER, 6}, {KIND_KILLER, 9}, {KIND_KILLER, 16},
                  {KIND_KENKEN, 3}, {KIND_KENKEN, 9}, {KIND_KENKEN, 12}};
    size_t by_measure[MEASURE_SUM + 1] = {0};
    struct rng rng = rng_seeded(3);
    for (size_t round = 0; round < 4 * COUNT_OF(shapes); round++) {
        size_t shape = round % COUNT_OF(shapes);
        struct planted planted = planted_new(&rng, shapes[shape].kind, shapes[shape].size);
        struct opening opening = opening_of(planted.puzzle);
        LIST_EACH (equation, opening.equations) {
            int total = 0;
            for (const struct sum_term *term = equation->terms;
                 term < equation->terms + equation->size; term++)
                total += term->sign * measure_of(equation->measure, planted.solution[term->cell]);
            assert_int_equal(total, equation->total);
            by_measure[equation->measure]++;
        }
        struct implied *implied = implied_new(&opening.state, &opening.equations);
        for (size_t step = 0; step < 8; step++) {
            assert_true(implied_run(implied));
            for (size_t cell = 0; cell < planted.puzzle->cell_count; cell++)
                assert_true(has_digit(opening.state.candidates[cell], planted.solution[cell]));
            narrow_at_random(&rng, &opening.state, planted.solution);
        }
        implied_free(implied);
        opening_free(&opening);
        planted_free(&planted);
    }
    assert_true(by_measure[MEASURE_SUM] > 100 && by_measure[0] > 20 && by_measure[2] > 20);
}

TEST(both_paths_of_a_sweep_keep_the_solution_in_every_lane)
{
    static const int sizes[] = {6, 9, 12};
    struct positions *fast = xcalloc(2, sizeof *fast);
    struct positions *portable = fast + 1;
    struct rng rng = rng_seeded(4);
    for (size_t round = 0; round < 5 * COUNT_OF(sizes); round++) {
        struct planted planted = planted_new(&rng, KIND_KILLER, sizes[round % COUNT_OF(sizes)]);
        const struct puzzle *puzzle = planted.puzzle;
        struct opening opening = opening_of(puzzle);
        struct sweeper *sweeper = sweeper_new(puzzle, opening.state.candidates, &opening.equations);
        memset(fast, 0, sizeof *fast);
        for (size_t lane = 0; lane < SWEEP_LANES; lane++) {
            for (size_t cell = 0; cell < puzzle->cell_count; cell++)
                fast->candidates[cell][lane] = (uint16_t)opening.state.candidates[cell];
            narrow_at_random(&rng, &opening.state, planted.solution);
        }
        *portable = *fast;
        for (size_t step = 0; step < 6; step++) {
            sweep(sweeper, fast);
            sweep_portably(sweeper, portable);
        }
        assert_memory_equal(fast, portable, sizeof *fast);
        for (size_t lane = 0; lane < SWEEP_LANES; lane++) {
            assert_int_equal(fast->failed[lane], 0);
            for (size_t cell = 0; cell < puzzle->cell_count; cell++)
                assert_true(has_digit(fast->candidates[cell][lane], planted.solution[cell]));
        }
        sweeper_free(sweeper);
        opening_free(&opening);
        planted_free(&planted);
    }
    free(fast);
}

/* Plain propagation needs over ten million. */
TEST(a_killer_of_large_cages_takes_little_work)
{
    struct puzzle *puzzle = large_cages();
    uint8_t first[MOST_CELLS], second[MOST_CELLS];
    struct budget budget = {.limit = 300000};
    assert_int_equal(backtrack_solve(puzzle, &budget, first, second), VERDICT_MULTIPLE);
    assert_true(check_solved(puzzle, first) && check_solved(puzzle, second));
    assert_memory_not_equal(first, second, puzzle->cell_count);
    puzzle_free(puzzle);
}

/* These take long enough for the searches to take turns. */
TEST(turns_give_each_verdict_as_one_search_does)
{
    size_t seen[3] = {0};
    struct puzzle *puzzle = large_cages();
    for (int digit = 1; digit <= puzzle->max_digit; digit++) {
        puzzle->givens[puzzle_cell_at(puzzle, 2, 7)] = (uint8_t)digit;
        size_t count = count_abreast(puzzle, 2);
        assert_int_equal(count_after(puzzle, 0), count);
        seen[count]++;
    }
    assert_true(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
    puzzle_free(puzzle);
}

TEST(a_search_that_is_cut_short_stops_at_once_and_gives_no_verdict)
{
    struct puzzle *puzzle = large_cages();
    uint8_t first[MOST_CELLS], second[MOST_CELLS];
    struct budget whole = {0};
    backtrack_solve(puzzle, &whole, first, second);
    /* Ever nearer the end, which is in a turn of the search abreast. */
    for (int halvings = 1; halvings < 9; halvings++) {
        struct budget budget = {.limit = whole.spent - (whole.spent >> halvings)};
        assert_int_equal(backtrack_solve(puzzle, &budget, first, second), VERDICT_TIMEOUT);
        assert_in_range(budget.spent, budget.limit, budget.limit + 5000);
    }

    struct opening opening = opening_of(puzzle);
    struct abreast *search = abreast_new(puzzle, opening.state.candidates, &opening.equations);
    atomic_bool cancel = true;
    struct budget budget = {.cancel = &cancel};
    digit_set solution[MOST_CELLS];
    assert_int_equal(abreast_next(search, &budget, UINT64_MAX, solution), ABREAST_PAUSED);
    assert_in_range(budget.spent, 1, 100);
    abreast_free(search);
    opening_free(&opening);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_agree_with_brute_force),
        cmocka_unit_test(both_searches_agree_with_the_plain_one_on_larger_grids),
        cmocka_unit_test(what_is_implied_keeps_the_solution_at_every_size),
        cmocka_unit_test(both_paths_of_a_sweep_keep_the_solution_in_every_lane),
        cmocka_unit_test(a_killer_of_large_cages_takes_little_work),
        cmocka_unit_test(turns_give_each_verdict_as_one_search_does),
        cmocka_unit_test(a_search_that_is_cut_short_stops_at_once_and_gives_no_verdict),
    };
    return RUN_TESTS(tests);
}
