#include "support/test.h"

#include <stdlib.h>

#include "evolve/paper/faults.h"
#include "evolve/paper/formulas.h"
#include "evolve/parts/widow.h"
#include "game/head_start.h"
#include "puzzle/check.h"
#include "support/planted.h"
#include "support/samples.h"

#define EMPTY_SUDOKU "sudoku 4\n1 . . .\n. . . .\n. . . .\n. . . .\n"

static const char *const names[] = {"de", "bwo", "sa"};

static struct search_settings paper_of(const char *method, const char *assignment)
{
    struct search_settings settings = settings_default();
    struct error error;
    assert_true(settings_choose(&settings, method, "paper", &error));
    assert_true(!assignment || settings_assign(&settings, assignment, &error));
    settings.evaluations = 20000;
    return settings;
}

static struct search_progress run_from(const struct grid *grid, struct search_settings settings,
                                       uint8_t *best)
{
    struct error error;
    struct search *search = search_start(grid, &settings, NULL, &error);
    assert_non_null(search);
    search_advance(search, UINT64_MAX, NULL);
    struct search_progress progress = search_progress(search);
    search_best(search, best);
    assert_int_equal(check_solved(grid->puzzle, best), progress.state == SEARCH_SOLVED);
    search_free(search);
    return progress;
}

static struct search_progress run_on(const char *text, struct search_settings settings)
{
    struct puzzle *puzzle = sample_parse(text);
    struct grid grid = grid_new(puzzle);
    struct search_progress progress = run_from(&grid, settings, grid.values);
    grid_free(&grid);
    puzzle_free(puzzle);
    return progress;
}

TEST(de_mutates_crosses_and_repairs)
{
    assert_int_equal(de_mutate(9, 2, 4, 0.3), 6);  /* 6.1 */
    assert_int_equal(de_mutate(3, 1, 4, 0.3), 5);  /* 4.6 */
    assert_int_equal(de_mutate(1, 9, 1, 0.3), -1); /* -1.4 */

    assert_int_equal(de_cross(1, 2, 0.69, 0.7, DE_WORDED), 1);
    assert_int_equal(de_cross(1, 2, 0.7, 0.7, DE_WORDED), 2);
    assert_int_equal(de_cross(1, 2, 0.69, 0.7, DE_USUAL), 2);
    assert_int_equal(de_cross(1, 2, 0.7, 0.7, DE_USUAL), 1);

    struct rng rng = rng_seeded(1);
    digit_set drawn = 0;
    for (int value = -100; value < 100; value++) {
        int repaired = de_repair(value, digits_up_to(9), &rng);
        if (value >= 1 && value <= 9)
            assert_int_equal(repaired, value);
        else
            drawn |= digit_bit(repaired);
    }
    assert_int_equal(drawn, digits_up_to(9));
}

TEST(each_paper_counts_faults_its_own_way)
{
    struct puzzle *puzzle = sample_parse("kakuro 4x3\nX 3\\ 5\\ 10\\\n\\7 . . .\n\\11 . . .\n");
    struct grid start = grid_new(puzzle);
    bool clashes[6];
    /* Errors of 1 and 1 across, and of 0, 1 and 1 down; three 2s in one run, and two in another. */
    const uint8_t values[] = {2, 2, 2, 1, 2, 9};
    assert_int_equal(faults_with_pairs(&start, values), 4 + 3 + 1);
    assert_int_equal(faults_with_duplicates(&start, values), 4 + 2 + 1);
    assert_int_equal(faults_by_cell(&start, values, clashes), 6);

    const uint8_t solution[] = {1, 2, 4, 2, 3, 6};
    assert_int_equal(faults_with_pairs(&start, solution), 0);
    start.candidates[0] &= ~digit_bit(1);
    assert_int_equal(faults_with_pairs(&start, solution), 1);
    assert_int_equal(faults_by_cell(&start, solution, clashes), 1);
    grid_free(&start);
    puzzle_free(puzzle);
}

TEST(de_takes_its_population_and_generations_from_table_1)
{
    struct search_settings settings = paper_of("de", "generations=2");
    struct search_progress progress = run_on(samples[KIND_KENKEN].text, settings);
    assert_int_equal(progress.population, 450);
    assert_int_equal(progress.evaluations, 3 * 450);
    assert_int_equal(progress.state, SEARCH_SPENT);

    settings = paper_of("de", "population=4");
    assert_int_equal(run_on(samples[KIND_KENKEN].text, settings).generation, 500);
}

TEST(twins_blend_their_parents)
{
    assert_int_equal(bwo_blend(32, 12, 0.25), 17);
    assert_int_equal(bwo_blend(12, 32, 0.25), 27);
    assert_int_equal(bwo_blend(UINT32_MAX, UINT32_MAX, 0.3), UINT32_MAX);
}

TEST(three_kinds_of_spider_are_eaten)
{
    /* Members 0 to 3, and the twins of the couples 0 with 2, and 1 with 2. */
    static const size_t costs[] = {3, 5, 6, 9, 7, 3, 4, 8};
    struct member all[COUNT_OF(costs)] = {0};
    for (size_t i = 0; i < COUNT_OF(costs); i++)
        all[i].cost = costs[i];
    bool eaten[COUNT_OF(costs)] = {0};
    struct widows widows = {
        .population = {.members = all, .children = all + 4, .size = 4, .brood = 4},
        .couples = (struct couple[]){{.mother = 0, .father = 2}, {.mother = 1, .father = 2}},
        .couple_count = 2,
        .eaten = eaten,
    };
    widow_eat(&widows, 0.44);
    assert_int_equal(widows.fathers_eaten, 1);
    assert_int_equal(widows.mothers_eaten, 1);
    assert_int_equal(widows.young_eaten, 2);
    digit_set living = 0;
    for (size_t i = 0; i < COUNT_OF(costs); i++)
        living += eaten[i] ? 0 : digit_bit((int)all[i].cost);
    assert_int_equal(living, 2 * digit_bit(3) + digit_bit(9) + digit_bit(4));
}

TEST(keys_put_a_row_in_order)
{
    struct puzzle *puzzle = sample_parse(EMPTY_SUDOKU);
    struct grid grid = grid_new(puzzle);
    struct segments segments;
    struct error error;
    assert_true(segments_init(&segments, &grid, false, &error));
    const uint32_t keys[] = {27, 28, 22, 0, 3, 5, 2, 11, 9, 7, 9, 12, 14, 15, 13};
    segments_rank(&segments, keys, grid.values);
    const uint8_t expected[] = {1, 3, 4, 2, 1, 3, 4, 2, 4, 2, 1, 3, 1, 3, 4, 2};
    assert_memory_equal(grid.values, expected, sizeof expected);
    segments_free(&segments);
    grid_free(&grid);
    puzzle_free(puzzle);
}

static void assert_swaps_stay_in(enum role role)
{
    struct puzzle *puzzle = sample_parse(EMPTY_SUDOKU);
    struct grid grid = grid_new(puzzle);
    struct segments segments;
    struct error error;
    struct rng rng = rng_seeded(1);
    uint32_t deal[15];
    uint8_t before[16];
    assert_true(segments_init(&segments, &grid, role == ROLE_BOX, &error));
    segments_shuffle(&segments, &rng, deal);
    for (int move = 0; move < 100; move++) {
        segments_decode(&segments, deal, before);
        segments_swap(&segments, &rng, deal);
        segments_decode(&segments, deal, grid.values);
        size_t changed = 0;
        for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
            changed += before[cell] != grid.values[cell];
            assert_int_equal(faults_pairs(puzzle_group_of(puzzle, cell, role), grid.values), 0);
        }
        assert_int_equal(changed, 2);
        assert_int_equal(grid.values[0], 1);
    }
    segments_free(&segments);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(a_mutant_swaps_within_a_row_and_the_annealer_within_a_box)
{
    assert_swaps_stay_in(ROLE_ROW);
    assert_swaps_stay_in(ROLE_BOX);
}

TEST(a_loss_is_taken_by_the_rule_of_metropolis)
{
    struct rng rng = rng_seeded(1);
    size_t taken = 0;
    for (int i = 0; i < 10000; i++)
        taken += sa_accepts(&rng, 1, 0.5);
    assert_in_range(taken, 1250, 1450); /* exp(-2) is 0.135 */
    assert_true(sa_accepts(&rng, 0, 0.5));
    assert_false(sa_accepts(&rng, 0, 0));
    assert_true(sa_accepts(&rng, -1, 0));
}

TEST(the_annealer_cools_and_is_reset)
{
    assert_true(fabs(sa_temperature(1, 0.25, 0.5) - 0.5) < 1e-9);
    assert_true(sa_temperature(0, 0.25, 0.5) == 0);
    assert_int_equal(sa_swap_count(4, 0), 4);
    assert_int_equal(sa_swap_count(4, 0.5), 2);
    assert_int_equal(sa_swap_count(4, 0.99), 1);

    struct search_settings settings = paper_of("sa", "cycle=3");
    settings.evaluations = 1000;
    struct search_progress progress = run_on(samples[KIND_SUDOKU].text, settings);
    assert_true(progress.generation >= 6);
    assert_int_equal(progress.events[SEARCH_REHEAT], progress.generation / 3);
}

TEST(only_the_black_widow_has_rules_unasked)
{
    assert_false(paper_of("de", NULL).rules);
    struct search_settings settings = paper_of("bwo", NULL);
    struct puzzle *puzzle = sample_parse(sample_with_chain);
    struct grid grid = grid_new(puzzle);
    size_t open = grid_open_count(&grid);
    head_start(&grid, &settings, &(struct budget){0});
    assert_in_range(grid_open_count(&grid), 1, open - 1);

    settings.rules = false;
    settings.rules_chosen = true;
    settings_use(&settings, settings.method, PRESET_PAPER);
    assert_false(settings.rules);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(each_finishes_every_kind_from_a_position_and_keeps_its_values)
{
    struct rng rng = rng_seeded(1);
    for (size_t round = 0; round < 10 * (size_t)KIND_COUNT; round++) {
        struct planted planted = planted_new(&rng, (enum kind)(round % KIND_COUNT), 4);
        struct grid grid = planted_position(&rng, &planted, 0.6, 0.3);
        uint8_t *best = xcalloc(planted.puzzle->cell_count, 1);
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            assert_int_equal(run_from(&grid, paper_of(names[i], NULL), best).state, SEARCH_SOLVED);
            for (size_t cell = 0; cell < planted.puzzle->cell_count; cell++)
                assert_true(has_digit(grid.candidates[cell], best[cell]));
        }
        free(best);
        grid_free(&grid);
        planted_free(&planted);
    }
}

TEST(parameters_work_at_both_ends_of_their_ranges)
{
    for (size_t method = 0; method < COUNT_OF(names); method++) {
        const struct search_settings usual = paper_of(names[method], "between=crossover");
        const struct parameter *parameter;
        for (size_t i = 0; (parameter = settings_parameter(&usual, i)); i++) {
            struct search_settings settings = usual;
            settings.evaluations = 1200;
            settings.values[i].from = parameter->least;
            run_on(samples[i % KIND_COUNT].text, settings);
            settings.values[i].from = parameter->most;
            run_on(samples[i % KIND_COUNT].text, settings);
        }
    }
}

static bool de_replaces_members(const char *reading, const char *rate)
{
    struct search_settings settings = paper_of("de", reading);
    assert_true(settings_assign(&settings, rate, &(struct error){0}));
    assert_true(settings_assign(&settings, "generations=1", &(struct error){0}));
    struct search_progress progress = run_on(small_samples[KIND_KAKURO].text, settings);
    assert_contains(progress.news, " members lost to their children");
    return strtol(progress.news, NULL, 10) > 0;
}

TEST(de_breeds_by_the_chosen_reading_and_a_mere_copy_replaces_nobody)
{
    assert_true(de_replaces_members("crossover=usual", "cr=1"));
    assert_false(de_replaces_members("crossover=usual", "cr=0"));
    assert_true(de_replaces_members("crossover=worded", "cr=0"));
    assert_false(de_replaces_members("crossover=worded", "cr=1"));
}

TEST(a_climber_with_several_boards_holds_the_best_that_any_has_tried)
{
    struct search_settings settings = paper_of("sa", "boards=10");
    assert_true(settings_assign(&settings, "hot=0", &(struct error){0}));
    struct puzzle *puzzle = sample_parse(samples[KIND_SUDOKU].text);
    struct grid grid = grid_new(puzzle);
    struct search *search = search_start(&grid, &settings, NULL, &(struct error){0});
    size_t first_cost = search_progress(search).best_cost;
    for (int move = 0; move < 20; move++) {
        search_advance(search, 10, NULL);
        struct search_progress progress = search_progress(search);
        assert_true(progress.mean_cost == (double)progress.best_cost);
    }
    assert_true(search_progress(search).best_cost < first_cost);
    search_free(search);
    grid_free(&grid);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(de_mutates_crosses_and_repairs),
        cmocka_unit_test(each_paper_counts_faults_its_own_way),
        cmocka_unit_test(de_takes_its_population_and_generations_from_table_1),
        cmocka_unit_test(twins_blend_their_parents),
        cmocka_unit_test(three_kinds_of_spider_are_eaten),
        cmocka_unit_test(keys_put_a_row_in_order),
        cmocka_unit_test(a_mutant_swaps_within_a_row_and_the_annealer_within_a_box),
        cmocka_unit_test(a_loss_is_taken_by_the_rule_of_metropolis),
        cmocka_unit_test(the_annealer_cools_and_is_reset),
        cmocka_unit_test(only_the_black_widow_has_rules_unasked),
        cmocka_unit_test(each_finishes_every_kind_from_a_position_and_keeps_its_values),
        cmocka_unit_test(parameters_work_at_both_ends_of_their_ranges),
        cmocka_unit_test(de_breeds_by_the_chosen_reading_and_a_mere_copy_replaces_nobody),
        cmocka_unit_test(a_climber_with_several_boards_holds_the_best_that_any_has_tried),
    };
    return RUN_TESTS(tests);
}
