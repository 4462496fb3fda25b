/* Every method, preset and setting of the rules, on every kind: nothing may assume a kind or size.
 */
#include "support/test.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "evolve/paper/faults.h"
#include "game/head_start.h"
#include "puzzle/check.h"
#include "support/mixed.h"
#include "support/samples.h"

enum {
    EVALUATIONS = 600, /* past the first selection of most populations */
    AMPLE_EVALUATIONS = 2000000,
    RULES_WORK = 20000,
};

/* The rules must keep the solution, and the search must keep what the rules left. */
static void try_search(const struct planted *planted, const struct search_settings *settings)
{
    const struct puzzle *puzzle = planted->puzzle;
    struct grid grid = grid_new(puzzle);
    head_start(&grid, settings, &(struct budget){.limit = RULES_WORK});
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        assert_true(has_digit(grid.candidates[cell], planted->solution[cell]));

    struct search *search = search_start(&grid, settings, NULL, &(struct error){0});
    assert_non_null(search);
    enum search_state state = search_advance(search, UINT64_MAX, NULL);
    uint8_t best[MAX_GRID_CELLS];
    search_best(search, best);
    assert_int_equal(check_solved(puzzle, best), state == SEARCH_SOLVED);
    assert_int_equal(search_best_cost(search) == 0, state == SEARCH_SOLVED);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        assert_true(!grid.values[cell] || best[cell] == grid.values[cell]);
    assert_true(search_agreement(search, best, NULL) <= 1);
    search_free(search);
    grid_free(&grid);
}

/* Frees the puzzle and its solution. */
static void try_everything(struct planted planted)
{
    struct search_settings settings = {.evaluations = EVALUATIONS, .rules_chosen = true};
    for (size_t method = 0; method < method_count; method++) {
        for (enum preset preset = 0; preset < PRESET_COUNT; preset++) {
            settings_use(&settings, &methods[method], preset);
            settings.rules = false;
            try_search(&planted, &settings);
            settings.rules = true;
            try_search(&planted, &settings);
        }
    }
    planted_free(&planted);
}

static struct planted from_sample(struct sample sample)
{
    return (struct planted){sample_parse(sample.text), sample_values(sample.solution)};
}

TEST(everything_runs_on_the_smallest_puzzles)
{
    struct rng rng = rng_seeded(1);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        try_everything(planted_new(&rng, kind, kinds[kind].min_size));
        try_everything(from_sample(small_samples[kind]));
    }
}

TEST(everything_runs_on_the_usual_puzzles)
{
    static const int sizes[KIND_COUNT] = {
        [KIND_KAKURO] = 10, [KIND_KENKEN] = 6, [KIND_SUDOKU] = 9, [KIND_KILLER] = 9};
    struct rng rng = rng_seeded(1);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        try_everything(planted_new(&rng, kind, sizes[kind]));
        try_everything(from_sample(samples[kind]));
    }
}

/* The rules get stuck on these, and so reach their last techniques. */
TEST(everything_runs_on_a_kakuro_with_fewer_runs_or_more_cells_than_any_square)
{
    struct rng rng = rng_seeded(1);
    try_everything(
        from_sample((struct sample){"kakuro 3x3\nX 5\\ 5\\\n\\5 . .\n\\5 . .\n", "1441"}));
    try_everything(planted_new(&rng, KIND_KAKURO, 22));
}

TEST(everything_runs_on_mixes_of_variants)
{
    struct rng rng = rng_seeded(1);
    for (int size = 4; size <= 9; size++)
        try_everything(mixed_new(&rng, size, mixed_choose(&rng), 0.2));
    try_everything(mixed_new(&rng, 6, MIX_ALL, 0));
}

static void assert_solves(const struct puzzle *puzzle, const struct method *method,
                          enum preset preset)
{
    struct search_settings settings = {.evaluations = AMPLE_EVALUATIONS};
    settings_use(&settings, method, preset);
    struct grid grid = grid_new(puzzle);
    struct search *search = search_start(&grid, &settings, NULL, &(struct error){0});
    assert_non_null(search);
    assert_int_equal(search_advance(search, UINT64_MAX, NULL), SEARCH_SOLVED);
    search_free(search);
    grid_free(&grid);
}

TEST(the_pure_and_tuned_presets_solve_small_variants)
{
    struct rng rng = rng_seeded(1);
    for (unsigned ingredient = 1; ingredient < MIX_ALL; ingredient *= 2) {
        struct planted planted = mixed_new(&rng, 6, ingredient | mixed_choose(&rng), 0.15);
        for (size_t method = 0; method < method_count; method++) {
            assert_solves(planted.puzzle, &methods[method], PRESET_PURE);
            assert_solves(planted.puzzle, &methods[method], PRESET_TUNED);
        }
        planted_free(&planted);
    }
}

TEST(the_papers_count_a_broken_relation_once)
{
    static const char *const lines[] = {"less A1-A2", "less A2-A1", "different A1-B3",
                                        "less A1-B3"};
    static const size_t faults[] = {0, 1, 1, 1};
    uint8_t *values = sample_values("1234341221434321");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        struct puzzle *puzzle = sample_parse(
            name_printf("sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\n%s\n", lines[i]).text);
        struct grid grid = grid_new(puzzle);
        bool clashes[MAX_GRID_CELLS];
        assert_int_equal(check_solved(puzzle, values), !faults[i]);
        assert_int_equal(faults_with_pairs(&grid, values), faults[i]);
        assert_int_equal(faults_with_duplicates(&grid, values), faults[i]);
        assert_int_equal(faults_by_cell(&grid, values, clashes), 2 * faults[i]);
        grid_free(&grid);
        puzzle_free(puzzle);
    }
    free(values);
}

TEST(the_papers_boards_with_gaps_break_no_rule_of_a_variant)
{
    struct rng rng = rng_seeded(1);
    for (int round = 0; round < 60; round++) {
        struct planted planted = mixed_new(&rng, 4 + round % 3, mixed_choose(&rng), 0.1);
        struct grid grid = grid_new(planted.puzzle);
        struct search_settings settings = settings_default();
        assert_true(settings_choose(&settings, "ga", "paper", &(struct error){0}));
        struct search *search = search_start(&grid, &settings, NULL, &(struct error){0});
        uint8_t values[MAX_GRID_CELLS];
        bool clashes[MAX_GRID_CELLS];
        search_advance(search, 10, NULL);
        search_best(search, values);
        assert_int_equal(check_clashes(planted.puzzle, values, clashes), 0);
        search_free(search);
        grid_free(&grid);
        planted_free(&planted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_runs_on_the_smallest_puzzles),
        cmocka_unit_test(everything_runs_on_the_usual_puzzles),
        cmocka_unit_test(everything_runs_on_a_kakuro_with_fewer_runs_or_more_cells_than_any_square),
        cmocka_unit_test(everything_runs_on_mixes_of_variants),
        cmocka_unit_test(the_pure_and_tuned_presets_solve_small_variants),
        cmocka_unit_test(the_papers_count_a_broken_relation_once),
        cmocka_unit_test(the_papers_boards_with_gaps_break_no_rule_of_a_variant),
    };
    return RUN_TESTS(tests);
}
