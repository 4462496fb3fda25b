#include "support/test.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "evolve/search.h"
#include "puzzle/check.h"
#include "puzzle/draft.h"
#include "support/samples.h"

enum {
    AMPLE = 50000000, /* evaluations; a search that needs more fails its test and does not hang */
};

static struct search_settings settings_for(size_t method, uint64_t seed)
{
    struct search_settings settings = settings_default();
    settings_use(&settings, &methods[method], PRESET_TUNED);
    settings.seed = seed;
    settings.evaluations = AMPLE;
    return settings;
}

static void assign(struct search_settings *settings, const char *assignment)
{
    struct error error;
    assert_true(settings_assign(settings, assignment, &error));
}

/* Runs to the end, `batch` steps at a time, and leaves the best board in `values`. */
static struct search_progress run_from(const struct grid *grid,
                                       const struct search_settings *settings, uint64_t batch,
                                       uint8_t *values)
{
    struct error error;
    struct search *search = search_start(grid, settings, NULL, &error);
    assert_non_null(search);
    struct search_progress progress = search_progress(search);
    while (progress.state == SEARCH_RUNNING) {
        search_advance(search, batch, NULL);
        size_t before = progress.best_cost;
        progress = search_progress(search);
        assert_true(progress.best_cost <= before);
        assert_true(progress.mean_cost >= (double)progress.best_cost);
        assert_in_range(progress.distinct, 1, progress.population);
    }
    assert_int_equal(progress.state == SEARCH_SOLVED, progress.best_cost == 0);
    search_best(search, values);
    search_free(search);
    return progress;
}

static struct search_progress run_on(const struct puzzle *puzzle,
                                     const struct search_settings *settings, uint64_t batch)
{
    struct grid grid = grid_new(puzzle);
    struct search_progress progress = run_from(&grid, settings, batch, grid.values);
    assert_int_equal(check_solved(puzzle, grid.values), progress.state == SEARCH_SOLVED);
    grid_free(&grid);
    return progress;
}

/* Frees the puzzle. */
static void assert_all_solve(struct puzzle *puzzle, const char *assignment)
{
    assert_non_null(puzzle);
    for (size_t method = 0; method < method_count; method++) {
        struct search_settings settings = settings_for(method, 1);
        if (assignment)
            assign(&settings, assignment);
        assert_int_equal(run_on(puzzle, &settings, 1000).state, SEARCH_SOLVED);
    }
    puzzle_free(puzzle);
}

TEST(every_method_solves_every_kind)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        assert_all_solve(sample_parse(samples[kind].text), NULL);
        assert_all_solve(sample_parse(small_samples[kind].text), NULL);
        assert_all_solve(sample_parse(small_samples[kind].text), "arrangements=0");
    }
}

TEST(odd_clues_are_solved)
{
    static const char *const puzzles[] = {
        "kakuro 4x3\nX X 12\\ X\nX . . .\n\\14 . 9 .\n",
        "kakuro 3x2\nX 4\\ X\nX . X\n",
        "kenken 3\na a b\na b b\nc c c\na 4?\nb 18?\nc 6?\n",
        "sudoku 4\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n",
    };
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        assert_all_solve(sample_parse(puzzles[i]), NULL);
}

TEST(the_largest_sudoku_is_filled)
{
    struct error error;
    assert_all_solve(draft_finish(draft_new(KIND_SUDOKU, 16, 16, 0), &error), NULL);
}

/* Two cages, left and right, with the sums of a Latin square whose rows are rotations. */
static struct puzzle *halved_kenken(int size)
{
    struct draft *draft = draft_new(KIND_KENKEN, size, size, 0);
    int sums[2] = {0};
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            size_t cage = x > y;
            draft_set_cage(draft, x, y, cage);
            sums[cage] += (x + y) % size + 1;
        }
    }
    for (size_t cage = 0; cage < 2; cage++)
        draft_set_cage_clue(draft, cage, OP_SUM, target_from_int(sums[cage]), 0);
    struct error error;
    return draft_finish(draft, &error);
}

TEST(a_cage_too_large_to_list_is_still_met)
{
    assert_all_solve(halved_kenken(6), NULL);
    assert_all_solve(halved_kenken(12), NULL);
}

TEST(a_seed_gives_one_run_at_any_pace)
{
    struct puzzle *puzzle = sample_parse(samples[KIND_SUDOKU].text);
    for (size_t method = 0; method < method_count; method++) {
        struct search_settings settings = settings_for(method, 7);
        struct search_progress slow = run_on(puzzle, &settings, 1);
        struct search_progress fast = run_on(puzzle, &settings, UINT64_MAX);
        assert_int_equal(slow.steps, fast.steps);
        assert_int_equal(slow.evaluations, fast.evaluations);
        assert_true(slow.steps > slow.open_cells);
        settings.seed++;
        assert_int_not_equal(run_on(puzzle, &settings, UINT64_MAX).evaluations, slow.evaluations);
    }
    puzzle_free(puzzle);
}

/* No clue is impossible, and every value has a place, but the 1s cannot all be placed. */
static struct grid hopeless_position(const struct puzzle *puzzle)
{
    struct grid grid = grid_new(puzzle);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        if (puzzle->cells[cell].y < 2 && puzzle->cells[cell].x > 0)
            grid.candidates[cell] &= ~digit_bit(1);
    return grid;
}

TEST(a_hopeless_search_spends_exactly_its_evaluations_and_starts_afresh)
{
    struct puzzle *puzzle = sample_parse("kenken 4\na a a a\nb b b b\nc c c c\nd d d d\n"
                                         "a 10+\nb 10+\nc 10+\nd 10+\n");
    struct grid grid = hopeless_position(puzzle);
    uint8_t values[16];
    for (size_t method = 0; method < method_count; method++) {
        struct search_settings settings = settings_for(method, 1);
        struct search_progress progress;
        (void)settings_assign(&settings, "patience=10", &(struct error){0}); /* if it has any */
        for (uint64_t limit = 1; limit < 200000; limit *= 7) {
            settings.evaluations = limit;
            progress = run_from(&grid, &settings, 100, values);
            assert_int_equal(progress.state, SEARCH_SPENT);
            assert_int_equal(progress.evaluations, limit);
        }
        assert_true(progress.generation > progress.stale);
        assert_int_equal(progress.events[SEARCH_RESTART] > 0, progress.population > 1);
        assert_int_equal(progress.events[SEARCH_REHEAT] > 0, !strcmp(methods[method].name, "sa"));
    }
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(parameters_work_at_both_ends_of_their_ranges)
{
    struct puzzle *puzzle = sample_parse(samples[KIND_KENKEN].text);
    for (size_t method = 0; method < method_count; method++) {
        const struct search_settings usual = settings_for(method, 1);
        const struct parameter *parameter;
        for (size_t i = 0; (parameter = settings_parameter(&usual, i)); i++) {
            struct search_settings settings = usual;
            settings.evaluations = 5000;
            settings.values[i].from = parameter->least;
            run_on(puzzle, &settings, 100);
            settings.values[i].from = parameter->most;
            run_on(puzzle, &settings, 100);
        }
    }
    puzzle_free(puzzle);
}

TEST(breeding_and_selection_alone_lower_the_cost)
{
    struct puzzle *puzzle = sample_parse(samples[KIND_KAKURO].text);
    for (size_t method = 0; method < method_count; method++) {
        struct search_settings settings = settings_for(method, 1);
        struct error error;
        if (!settings_assign(&settings, "polish=0", &error))
            continue;
        assign(&settings, "patience=0");
        settings.evaluations = 10;
        struct search_progress founders = run_on(puzzle, &settings, 100);
        settings.evaluations = 1000;
        assert_true(run_on(puzzle, &settings, 100).best_cost < founders.best_cost * 3 / 4);
    }
    puzzle_free(puzzle);
}

TEST(a_search_goes_on_from_a_position)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *puzzle = sample_parse(samples[kind].text);
        uint8_t *solution = sample_values(samples[kind].solution);
        struct grid grid = grid_new(puzzle);
        for (size_t cell = 0; cell < puzzle->cell_count; cell += 3)
            grid_place(&grid, cell, solution[cell]);

        size_t open = grid_open_count(&grid);
        struct search_settings settings = settings_for(0, 1);
        assert_int_equal(run_from(&grid, &settings, 100, grid.values).open_cells, open);
        assert_memory_equal(grid.values, solution, puzzle->cell_count);
        grid_free(&grid);
        free(solution);
        puzzle_free(puzzle);
    }
}

static void assert_refused(const struct grid *grid, const char *reason)
{
    struct search_settings settings = settings_default();
    struct error error;
    assert_null(search_start(grid, &settings, NULL, &error));
    assert_contains(error.message, reason);
}

TEST(a_plain_contradiction_is_named)
{
    struct puzzle *puzzle = sample_parse("sudoku 4\n. . 2 3\n. . . .\n. . . .\n. . . .\n");
    struct grid grid = grid_new(puzzle);
    grid_place(&grid, 4, 4);
    assert_refused(&grid, "row A has no place for 4");
    grid_place(&grid, 5, 1);
    assert_refused(&grid, "no value fits A1");
    grid_place(&grid, 0, 2);
    assert_refused(&grid, "the 2 at A1 breaks a rule");
    grid_free(&grid);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_solves_every_kind),
        cmocka_unit_test(odd_clues_are_solved),
        cmocka_unit_test(the_largest_sudoku_is_filled),
        cmocka_unit_test(a_cage_too_large_to_list_is_still_met),
        cmocka_unit_test(a_seed_gives_one_run_at_any_pace),
        cmocka_unit_test(a_hopeless_search_spends_exactly_its_evaluations_and_starts_afresh),
        cmocka_unit_test(parameters_work_at_both_ends_of_their_ranges),
        cmocka_unit_test(breeding_and_selection_alone_lower_the_cost),
        cmocka_unit_test(a_search_goes_on_from_a_position),
        cmocka_unit_test(a_plain_contradiction_is_named),
    };
    return RUN_TESTS(tests);
}
