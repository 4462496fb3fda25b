/* Every method, preset and setting of the rules, on every kind: nothing may assume a kind or size.
 */
#include "support/test.h"

#include "base/alloc.h"
#include "game/head_start.h"
#include "puzzle/check.h"
#include "support/planted.h"
#include "support/samples.h"

enum {
    EVALUATIONS = 600, /* past the first selection of most populations */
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_runs_on_the_smallest_puzzles),
        cmocka_unit_test(everything_runs_on_the_usual_puzzles),
        cmocka_unit_test(everything_runs_on_a_kakuro_with_fewer_runs_or_more_cells_than_any_square),
    };
    return RUN_TESTS(tests);
}
