#include "cli/summary.h"

#include <math.h>

#include "cli/curves.h"
#include "support/test.h"

static void count(struct summary *summary, uint64_t evaluations, size_t cost)
{
    struct search_progress progress = {.state = cost ? SEARCH_SPENT : SEARCH_SOLVED,
                                       .evaluations = evaluations,
                                       .best_cost = cost};
    summary_count(summary, &progress, (double)evaluations / 1000);
}

static void assert_row(const struct summary *summary, const char *expected)
{
    struct text row = {0};
    summary_add_row(&row, "0", "DE", 0, summary);
    assert_contains(text_string(&row), expected);
    text_free(&row);
}

TEST(evaluations_are_of_the_solved_runs_and_time_is_of_them_all)
{
    struct summary summary = {0};
    count(&summary, 900, 7);
    count(&summary, 900, 4);
    count(&summary, 900, 5);
    assert_row(&summary, " 3    0.0%                lowest cost    4       -  0.9000\n");
    count(&summary, 201, 0);
    count(&summary, 100, 0);
    assert_row(&summary, " 5   40.0%     100     151     151     201   1,501  0.6002\n");
    count(&summary, 3000000, 0);
    assert_row(&summary, " 6   50.0%     100     201   1.00M   3.00M   1.00M ");
    summary_free(&summary);
}

TEST(very_many_runs_keep_their_median_in_bounded_memory)
{
    struct summary summary = {0};
    for (uint64_t i = 0; i < (uint64_t)4 * MAX_SAMPLES; i++)
        count(&summary, i < MAX_SAMPLES ? 10 : 50, 0);
    assert_true(summary.samples.capacity <= MAX_SAMPLES);
    assert_true(fabs(summary_share_within(&summary, 10) - 0.25) < 0.001);
    assert_row(&summary, "100.0%      10      50      40      50      40 ");
    summary_free(&summary);
}

TEST(a_curve_rises_with_each_success_and_failures_keep_it_low)
{
    struct summary racers[2] = {0};
    count(&racers[0], 10, 0);
    count(&racers[0], 100, 0);
    count(&racers[1], 1000, 0);
    for (int i = 0; i < 4; i++)
        count(&racers[1], 1000, 3);
    struct text chart = {0};
    curves_add(&chart, racers, (struct name[]){{"quick"}, {"slow"}}, 2, false);
    assert_string_equal(text_string(&chart),
                        "\nShare of runs solved, against evaluations\n"
                        "100% |                              a\n"
                        "     |                              a\n"
                        " 80% |                              a\n"
                        "     |                              a\n"
                        " 60% |                              a\n"
                        "     |aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n"
                        " 40% |a\n"
                        "     |a\n"
                        " 20% |a                                                           b\n"
                        "     |a                                                           b\n"
                        "  0% |\n"
                        "     ++-----------------------------+-----------------------------+\n"
                        "      10                            100                           1k\n"
                        "      a  quick\n"
                        "      b  slow\n");
    text_free(&chart);
    summary_free(&racers[0]);
    summary_free(&racers[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(evaluations_are_of_the_solved_runs_and_time_is_of_them_all),
        cmocka_unit_test(very_many_runs_keep_their_median_in_bounded_memory),
        cmocka_unit_test(a_curve_rises_with_each_success_and_failures_keep_it_low),
    };
    return RUN_TESTS(tests);
}
