#include "support/test.h"

#include <stdlib.h>

#include "evolve/paper/partial.h"
#include "evolve/paper/stride.h"
#include "evolve/parts/between.h"
#include "evolve/parts/social.h"
#include "evolve/search.h"
#include "puzzle/check.h"
#include "puzzle/draft.h"
#include "support/samples.h"

static struct puzzle *empty_sudoku(void)
{
    struct error error;
    return draft_finish(draft_new(KIND_SUDOKU, 9, 9, 0), &error);
}

/* A run in which one parameter has a value, and the rest their initial ones. */
static struct run run_with(const struct parameter *const *parameters, double value)
{
    return (struct run){.parameters = parameters,
                        .values = {value},
                        .lowest = SIZE_MAX,
                        .progress.best_cost = SIZE_MAX};
}

TEST(a_full_sudoku_is_worth_81_or_2187)
{
    struct puzzle *puzzle = empty_sudoku();
    uint8_t values[81] = {0};
    assert_int_equal(fitness_shortfall(FITNESS_FILLED, puzzle, values), 81);
    assert_int_equal(fitness_shortfall(FITNESS_WEIGHTED, puzzle, values), 2187);
    values[0] = 1;
    values[1] = 2; /* each scores 2 for the row, 2 for the box and 1 for its column */
    assert_int_equal(fitness_shortfall(FITNESS_FILLED, puzzle, values), 79);
    assert_int_equal(fitness_shortfall(FITNESS_WEIGHTED, puzzle, values), 2187 - 10);
    puzzle_free(puzzle);
}

TEST(strides_meet_all_810_pairs_and_crossover_takes_only_valid_values)
{
    struct puzzle *puzzle = empty_sudoku();
    struct grid grid = grid_new(puzzle);
    struct run run = run_with((const struct parameter *const[]){&genome_fill, NULL}, 0);
    struct genome *genome = partial_genome(&run, &grid);

    struct stride stride = {0, 7};
    stride_take(&stride, VELOCITY_STRIDE, genome);
    stride_take(&stride, VELOCITY_STRIDE, genome);
    assert_int_equal(genome->genes[0], 7);
    assert_int_equal(genome->genes[1], 4);

    uint32_t partner[81] = {7, 4, 7};
    between_try(BETWEEN_CROSSOVER, genome, partner);
    assert_int_equal(genome->genes[2], 0);
    partner[2] = 5;
    between_try(BETWEEN_CROSSOVER, genome, partner);
    assert_int_equal(genome->genes[2], 5);

    for (int round = 0; round < 20; round++) {
        bool met[810] = {0};
        stride = stride_random(genome);
        for (size_t i = 0; i < COUNT_OF(met); i++) {
            stride_take(&stride, VELOCITY_STRIDE, genome);
            assert_false(met[stride.pair]);
            met[stride.pair] = true;
        }
    }
    genome_free(genome);
    grid_free(&grid);
    puzzle_free(puzzle);
}

static void assert_stays_sound(const struct puzzle *puzzle, const char *method, const char *part)
{
    struct search_settings settings = settings_default();
    struct error error;
    assert_true(settings_choose(&settings, method, "paper", &error));
    assert_true(settings_assign(&settings, "population=9", &error));
    assert_true(settings_assign(&settings, part, &error));
    struct grid grid = grid_new(puzzle);
    bool *clashes = xcalloc(puzzle->cell_count, sizeof *clashes);
    struct search *search = search_start(&grid, &settings, NULL, &error);
    size_t first_cost = search_progress(search).best_cost;
    for (int i = 0; i < 100; i++) {
        search_advance(search, 7, NULL);
        search_current(search, grid.values);
        assert_int_equal(check_clashes(puzzle, grid.values, clashes), 0);
        for (size_t cell = 0; cell < puzzle->cell_count; cell++)
            assert_true(!puzzle->givens[cell] || grid.values[cell] == puzzle->givens[cell]);
    }
    assert_true(search_progress(search).best_cost < first_cost);
    search_free(search);
    free(clashes);
    grid_free(&grid);
}

TEST(boards_improve_and_never_break_a_rule_with_any_part)
{
    static const char *const names[] = {"ga", "pso", "rpso", "gpso"};
    static const char *const parts[] = {"between=none", "between=anneal", "between=crossover",
                                        "between=repel", "between=local"};
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *puzzle = sample_parse(samples[kind].text);
        for (size_t m = 0; m < COUNT_OF(names); m++)
            for (size_t p = 0; p < COUNT_OF(parts); p++)
                assert_stays_sound(puzzle, names[m], parts[p]);
        puzzle_free(puzzle);
    }
}

TEST(a_mate_is_another_member_of_the_same_group)
{
    struct run run = run_with((const struct parameter *const[]){&social_groups, NULL}, 3);
    for (size_t size = 2; size < 40; size++) {
        size_t groups = social_group_count(&run, size);
        for (size_t member = 0; member < size; member++) {
            size_t mate = social_pick(&run, size, member);
            assert_true(mate < size && mate != member && mate % groups == member % groups);
        }
    }
}

TEST(schedules_move_by_generation_or_by_progress)
{
    struct parameter_value value;
    struct error error;
    assert_true(parameter_read(&genome_fill, "1..0.5/200", &value, &error));
    assert_true(parameter_value_at(value, 100, 0) == 0.75);
    assert_true(parameter_value_at(value, 900, 0) == 0.5);
    assert_true(parameter_read(&genome_fill, "0..1/progress", &value, &error));
    assert_true(parameter_value_at(value, 100, 0.25) == 0.25);
    assert_false(parameter_read(&genome_fill, "0..2/9", &value, &error));
    assert_false(parameter_read(&genome_fill, "0..1/0", &value, &error));
    assert_contains(error.message, "FROM..TO/GENERATIONS");
}

TEST(a_stride_that_persists_goes_on_to_a_pair_that_can_be_played)
{
    struct puzzle *puzzle = empty_sudoku();
    struct grid grid = grid_new(puzzle);
    struct run run = run_with((const struct parameter *const[]){&genome_fill, NULL}, 0);
    struct genome *genome = partial_genome(&run, &grid);
    genome_offer(genome, 0, 1);

    /* Pair 10 blanks the second cell, which is blank; 11 repeats the 1; 12 is a 2. */
    for (enum velocity velocity = VELOCITY_NONE; velocity <= VELOCITY_PERSIST; velocity++) {
        static const size_t reached[] = {
            [VELOCITY_NONE] = 9, [VELOCITY_STRIDE] = 10, [VELOCITY_PERSIST] = 12};
        struct stride stride = {9, 1};
        stride_take(&stride, velocity, genome);
        assert_int_equal(stride.pair, reached[velocity]);
        assert_int_equal(genome->genes[1], velocity == VELOCITY_PERSIST ? 2 : 0);
    }
    genome_free(genome);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(repelling_redraws_only_what_a_board_shares_with_the_best)
{
    const size_t shared = 40;
    struct puzzle *puzzle = empty_sudoku();
    struct grid grid = grid_new(puzzle);
    struct run run = run_with((const struct parameter *const[]){&genome_fill, NULL}, 0);
    struct genome *genome = partial_genome(&run, &grid);
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        genome->best[gene] = gene != shared;
    for (int round = 0; round < 20 && !genome->genes[shared]; round++)
        between_try(BETWEEN_REPEL, genome, NULL);
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        assert_int_equal(genome->genes[gene] != 0, gene == shared);
    genome_free(genome);
    grid_free(&grid);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_sudoku_is_worth_81_or_2187),
        cmocka_unit_test(strides_meet_all_810_pairs_and_crossover_takes_only_valid_values),
        cmocka_unit_test(boards_improve_and_never_break_a_rule_with_any_part),
        cmocka_unit_test(a_mate_is_another_member_of_the_same_group),
        cmocka_unit_test(schedules_move_by_generation_or_by_progress),
        cmocka_unit_test(a_stride_that_persists_goes_on_to_a_pair_that_can_be_played),
        cmocka_unit_test(repelling_redraws_only_what_a_board_shares_with_the_best),
    };
    return RUN_TESTS(tests);
}
