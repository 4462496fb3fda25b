/* Puzzles whose every step is slow must still stop when told to, and conclude nothing. */
#include <stdlib.h>

#include "exact/exact.h"
#include "puzzle/check.h"
#include "puzzle/draft.h"
#include "puzzle/propagate.h"
#include "rules/engine.h"
#include "rules/find/trial.h"
#include "support/samples.h"
#include "support/script.h"
#include "support/test.h"

#define SLOW_KILLER "tests/exact/puzzles/slow-killer-12.txt"
#define ENDLESS_KILLER "tests/exact/puzzles/endless-killer-16.txt"

enum {
    MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
};

static struct puzzle *read_puzzle(const char *name)
{
    char *text = script_source_file(name);
    struct puzzle *puzzle = sample_parse(text);
    free(text);
    return puzzle;
}

/* Cancelled just after a check, so that counting work would not notice for a while. */
static struct budget just_cancelled(atomic_bool *cancel)
{
    struct budget budget = {.cancel = cancel};
    *cancel = false;
    assert_true(budget_check(&budget));
    *cancel = true;
    return budget;
}

TEST(a_killer_of_twelve_cell_cages_takes_little_work)
{
    struct puzzle *puzzle = read_puzzle(SLOW_KILLER);
    uint8_t first[MOST_CELLS];
    uint8_t second[MOST_CELLS];
    struct budget budget = {.limit = 1000000};
    assert_int_equal(exact_solve_twice(puzzle, &budget, first, second, NULL), VERDICT_MULTIPLE);
    assert_true(check_solved(puzzle, first));
    assert_true(check_solved(puzzle, second));
    assert_memory_not_equal(first, second, puzzle->cell_count);
    puzzle_free(puzzle);
}

TEST(the_solver_stops_before_the_next_large_cage_and_gives_no_verdict)
{
    struct puzzle *puzzle = read_puzzle(ENDLESS_KILLER);
    uint8_t solution[MOST_CELLS];
    atomic_bool cancel;
    struct budget budget = just_cancelled(&cancel);
    assert_int_equal(exact_solve(puzzle, &budget, solution, NULL), VERDICT_TIMEOUT);
    assert_in_range(budget.spent, 1, puzzle->group_count);
    puzzle_free(puzzle);
}

/* The largest grid, tiled with squares of four cells. */
static struct puzzle *huge_kakuro(void)
{
    int side = MAX_SIDE / 3 * 3;
    struct draft *draft = draft_new(KIND_KAKURO, side, side, 0);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            if (x % 3 && y % 3)
                draft_set_cell(draft, x, y, 0);
            else
                draft_set_sums(draft, x, y, x % 3 ? 10 : 0, y % 3 ? 10 : 0, 0);
        }
    }
    return draft_finish(draft, &(struct error){0});
}

TEST(propagation_stops_part_way_through_the_largest_kakuro)
{
    struct puzzle *puzzle = huge_kakuro();
    struct grid grid = grid_new(puzzle);
    struct propagator propagator = propagator_new(puzzle, grid.candidates);
    atomic_bool cancel;
    struct budget budget = just_cancelled(&cancel);
    propagator.budget = &budget;
    assert_false(propagator_run(&propagator));
    assert_true(budget.exhausted);
    assert_in_range(propagator.work, 1, puzzle->group_count / 2);
    propagator_free(&propagator);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(a_trial_among_large_cages_is_cut_short)
{
    struct puzzle *puzzle = read_puzzle(ENDLESS_KILLER);
    struct grid grid = grid_new(puzzle);
    struct link assumption = trial_supposing(0, digit_bit(1));
    struct budget budget = {0};
    struct trial trial = trial_new(&grid, REACH_SINGLES, &budget);
    assert_int_equal(trial_run(&trial, assumption, SIZE_MAX), TRIAL_AT_REST);
    atomic_bool cancel;
    budget = just_cancelled(&cancel);
    assert_int_equal(trial_run(&trial, assumption, SIZE_MAX), TRIAL_CUT_SHORT);
    trial_free(&trial);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(the_engine_stops_before_the_next_large_cage)
{
    struct puzzle *puzzle = read_puzzle(SLOW_KILLER);
    atomic_bool cancel;
    struct budget budget = just_cancelled(&cancel);
    struct engine *engine = engine_at_start(puzzle, false, &budget);
    assert_false(engine_scan(engine, TECHNIQUE_CAGE_ARRANGEMENTS, NULL, NULL));
    assert_true(budget.exhausted);
    engine_free(engine);
    puzzle_free(puzzle);
}

struct canceller {
    atomic_bool cancel;
    size_t steps;
    bool armed;
};

static bool count_and_cancel(const struct step *step, void *context)
{
    struct canceller *canceller = context;
    assert_true(step->links.count > 0);
    canceller->steps++;
    canceller->cancel = canceller->armed;
    return false;
}

static size_t count_trials(const struct puzzle *puzzle, bool cancel_at_first)
{
    struct canceller canceller = {.armed = cancel_at_first};
    struct budget budget = {.cancel = &canceller.cancel};
    struct engine *engine = engine_at_start(puzzle, false, &budget);
    engine_scan(engine, TECHNIQUE_TRIAL, count_and_cancel, &canceller);
    engine_free(engine);
    return canceller.steps;
}

TEST(no_trial_is_offered_after_a_cancel)
{
    struct puzzle *puzzle = sample_parse(samples[KIND_KILLER].text);
    assert_true(count_trials(puzzle, false) > 1);
    assert_int_equal(count_trials(puzzle, true), 1);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_killer_of_twelve_cell_cages_takes_little_work),
        cmocka_unit_test(the_solver_stops_before_the_next_large_cage_and_gives_no_verdict),
        cmocka_unit_test(propagation_stops_part_way_through_the_largest_kakuro),
        cmocka_unit_test(a_trial_among_large_cages_is_cut_short),
        cmocka_unit_test(the_engine_stops_before_the_next_large_cage),
        cmocka_unit_test(no_trial_is_offered_after_a_cancel),
    };
    return RUN_TESTS(tests);
}
