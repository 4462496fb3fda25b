/* How much a search still does once it has been told to stop. */
#include "support/test.h"

#include "evolve/search.h"
#include "evolve/tuned/encode.h"
#include "puzzle/check.h"
#include "puzzle/draft.h"
#include "support/samples.h"

enum {
    MOST_LATE_STEPS = 4,
    MEMBERS = 40,
};

static const atomic_bool cancelled = true;

/* The largest grid, with runs of eight cells and no clues. */
static struct puzzle *largest_kakuro(void)
{
    struct draft *draft = draft_new(KIND_KAKURO, MAX_SIDE, MAX_SIDE, 0);
    for (int y = 1; y < MAX_SIDE; y++)
        for (int x = 1; x < MAX_SIDE; x++)
            if ((x + y) % 9)
                draft_set_cell(draft, x, y, 0);
    struct puzzle *puzzle = draft_finish(draft, &(struct error){0});
    assert_non_null(puzzle);
    return puzzle;
}

TEST(a_large_search_sees_a_cancel_within_a_few_steps)
{
    struct puzzle *puzzle = largest_kakuro();
    struct grid grid = grid_new(puzzle);
    struct search_settings settings = settings_default();
    for (enum preset preset = 0; preset < PRESET_COUNT; preset++) {
        settings_use(&settings, settings.method, preset);
        struct search *search = search_start(&grid, &settings, NULL, &(struct error){0});
        struct budget budget = {0};
        budget_check(&budget);
        budget.cancel = &cancelled;
        search_advance(search, UINT64_MAX, &budget);
        uint64_t steps = search_progress(search).steps;
        assert_in_range(steps, 1, MOST_LATE_STEPS);
        search_advance(search, UINT64_MAX, &budget);
        assert_int_equal(search_progress(search).steps, steps);
        search_free(search);
    }
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(a_cancelled_poll_asks_only_some_of_the_members)
{
    struct puzzle *puzzle = largest_kakuro();
    struct grid grid = grid_new(puzzle);
    struct search_settings settings = settings_default();
    settings_use(&settings, settings.method, PRESET_PAPER);
    struct budget patience = {0};
    struct search *search = search_start(&grid, &settings, &patience, &(struct error){0});
    search_advance(search, MEMBERS, NULL);
    double of_all = search_agreement(search, NULL, NULL);
    patience.cancel = &cancelled;
    double of_some = search_agreement(search, NULL, NULL);
    assert_true(of_some > 0.5 && of_some < of_all); /* fewer random boards seem to agree more */
    search_free(search);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(a_cancelled_set_up_arranges_no_cage)
{
    struct puzzle *puzzle = sample_parse("kenken 3\na a a\nb b c\nd d c\na 6+\nb 3+\nc 4+\nd 5+\n");
    struct grid grid = grid_new(puzzle);
    struct cover cover;
    struct budget patience = {.cancel = &cancelled};
    assert_true(encode_grid(&cover, &grid, 1000, &patience, &(struct error){0}));
    LIST_EACH (gene, cover.genes)
        assert_in_range(gene->cells.count, 0, 1);
    cover_free(&cover);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(a_search_whose_set_up_was_cut_short_is_still_sound)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *puzzle = sample_parse(small_samples[kind].text);
        struct grid grid = grid_new(puzzle);
        struct search_settings settings = settings_default();
        settings.evaluations = 10000000;
        struct budget patience = {.cancel = &cancelled};
        struct search *search = search_start(&grid, &settings, &patience, &(struct error){0});
        assert_int_equal(search_advance(search, UINT64_MAX, NULL), SEARCH_SOLVED);
        search_best(search, grid.values);
        assert_true(check_solved(puzzle, grid.values));
        search_free(search);
        grid_free(&grid);
        puzzle_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_search_sees_a_cancel_within_a_few_steps),
        cmocka_unit_test(a_cancelled_poll_asks_only_some_of_the_members),
        cmocka_unit_test(a_cancelled_set_up_arranges_no_cage),
        cmocka_unit_test(a_search_whose_set_up_was_cut_short_is_still_sound),
    };
    return RUN_TESTS(tests);
}
