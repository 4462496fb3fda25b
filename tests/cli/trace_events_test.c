#include <stdlib.h>

#include "evolve/search.h"
#include "format/reader.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(reheats_and_restarts_have_their_own_columns)
{
    struct scratch *folder = scratch_new();
    struct run run = RUN(.args = ARGS("evolve", "--method", "sa", "--preset", "paper", "--seed",
                                      "1", "--set", "cycle=1", "--evaluations", "200", "--trace",
                                      scratch_path(folder, "trace.csv")),
                         .input = samples[KIND_SUDOKU].text);
    const char *trace = scratch_read(folder, "trace.csv");
    assert_non_null(trace);
    assert_contains(trace, ",restarts,reheats,parameters\n");
    const char *row = strstr(trace, "\n0,sa,paper,1,2,");
    assert_non_null(row);
    const char *counts = strstr(row, ",0,2,"); /* a reheat ends each generation */
    assert_true(counts && counts < strchr(row + 1, '\n'));
    assert_contains(row, " cycle=1");
    run_free(&run);
    scratch_remove(folder);
}

static unsigned long field_of(const char *row, int column)
{
    while (column--)
        row = strchr(row, ',') + 1;
    return strtoul(row, NULL, 10);
}

static void check_improvements(const char *text, enum preset preset)
{
    enum {
        EVALUATIONS = 5,
        BEST = 6
    };
    struct scratch *folder = scratch_new();
    struct run run = RUN(.args = ARGS("evolve", "--preset", preset_names[preset], "--seed=1",
                                      "--evaluations=2000", "--trace-every=improvement", "--trace",
                                      scratch_path(folder, "trace.csv")),
                         .input = text);
    const char *row = scratch_read(folder, "trace.csv");

    struct error error;
    struct puzzle *puzzle = reader_parse(text, &error);
    struct grid grid = grid_new(puzzle);
    struct search_settings settings = settings_default();
    settings_use(&settings, settings.method, preset);
    settings.seed = 1;
    settings.evaluations = 2000;
    struct search *search = search_start(&grid, &settings, NULL, &error);
    for (size_t cost = SIZE_MAX;; search_advance(search, 1, NULL)) {
        struct search_progress progress = search_progress(search);
        if (progress.best_cost == cost && progress.state == SEARCH_RUNNING)
            continue;
        cost = progress.best_cost;
        row = strchr(row, '\n') + 1;
        assert_int_equal(field_of(row, EVALUATIONS), progress.evaluations);
        assert_int_equal(field_of(row, BEST), cost);
        if (progress.state != SEARCH_RUNNING)
            break;
    }
    assert_string_equal(strchr(row, '\n'), "\n");
    search_free(search);
    grid_free(&grid);
    puzzle_free(puzzle);
    run_free(&run);
    scratch_remove(folder);
}

TEST(a_trace_of_improvements_has_each_of_them_and_no_more)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        for (enum preset preset = 0; preset < PRESET_COUNT; preset++)
            check_improvements(samples[kind].text, preset);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reheats_and_restarts_have_their_own_columns),
        cmocka_unit_test(a_trace_of_improvements_has_each_of_them_and_no_more),
    };
    return RUN_TESTS(tests);
}
