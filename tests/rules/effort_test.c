/* Effort, on grids so nearly full that it can be worked out by hand from gridwit-techniques(7). */
#include "rules/effort.h"

#include <math.h>
#include <stdlib.h>

#include "rules/rate.h"
#include "support/samples.h"
#include "support/test.h"

static const double tolerance = 1e-5;

static double effort_in(const char *text, const path_change_list *path)
{
    struct puzzle *puzzle = sample_parse(text);
    double effort = effort_of(puzzle, path, &(struct budget){0});
    puzzle_free(puzzle);
    return effort;
}

static double turn_cost(double cells_left, double visibility)
{
    return sqrt(cells_left / 30) / (visibility + 0.5);
}

TEST(the_value_just_placed_is_seen_seven_times_as_easily)
{
    double single = 1 + 1 + 2 + 0.05; /* hidden in a box, last, hidden in a line, and naked */
    double first = turn_cost(2, 2 * single);
    double one_and_four = effort_in(".234341221.34321", &(path_change_list){0});
    double both_ones = effort_in(".23434122143432.", &(path_change_list){0});
    assert_float_equal(one_and_four, first + turn_cost(1, single), tolerance);
    assert_float_equal(both_ones, first + turn_cost(1, 7 * single), tolerance);
}

/* Four cells are left, each a 1 or a 3, and a step decides the first. */
static double effort_with_step(double grade, size_t on_offer)
{
    struct step step = {.grade = grade};
    step_add_digits(&step.placements, 0, digit_bit(1));
    path_change_list path = {0};
    effort_add_step(&path, &step, on_offer);
    double effort = effort_in(".2.4.4.221434321", &path);
    free(path.items);
    step_free(&step);
    return effort;
}

TEST(a_step_costs_the_fourth_power_of_its_grade_shared_among_those_on_offer)
{
    double unit = sqrt(4.0 / 30);
    double singles = effort_with_step(2.3, 1) - unit;
    assert_float_equal(effort_with_step(4.6, 1), singles + 16 * unit, tolerance);
    assert_float_equal(effort_with_step(4.6, 8), singles + 2 * unit, tolerance);
}

TEST(only_easy_and_medium_sudoku_of_nine_have_a_time)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *usual = sample_parse(samples[kind].text);
        struct puzzle *small = sample_parse(small_samples[kind].text);
        for (enum level level = 0; level < LEVEL_COUNT; level++) {
            bool timed = kind == KIND_SUDOKU && (level == LEVEL_EASY || level == LEVEL_MEDIUM);
            assert_float_equal(effort_seconds(usual, 2, level), (timed ? 210.46 : 0), 0.01);
            assert_true(effort_seconds(small, 2, level) == 0);
        }
        puzzle_free(usual);
        puzzle_free(small);
    }
}

TEST(the_profile_has_no_gap_and_peaks_at_the_hardest_step)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *puzzle = sample_parse(samples[kind].text);
        uint8_t *solution = sample_values(samples[kind].solution);
        struct rating rating;
        assert_true(rate_puzzle(puzzle, solution, &(struct budget){0}, &rating));
        double peak = 0;
        for (size_t i = 0; i < PROFILE_LENGTH; i++) {
            assert_true(rating.profile[i] >= 1);
            peak = fmax(peak, rating.profile[i]);
        }
        assert_true(kind == KIND_SUDOKU ? peak == rating.grade : peak >= rating.grade);
        free(solution);
        puzzle_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_value_just_placed_is_seen_seven_times_as_easily),
        cmocka_unit_test(a_step_costs_the_fourth_power_of_its_grade_shared_among_those_on_offer),
        cmocka_unit_test(only_easy_and_medium_sudoku_of_nine_have_a_time),
        cmocka_unit_test(the_profile_has_no_gap_and_peaks_at_the_hardest_step),
    };
    return RUN_TESTS(tests);
}
