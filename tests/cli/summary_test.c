#include "cli/summary.h"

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
    summary_add_row(&row, "0", "DE", summary);
    assert_contains(text_string(&row), expected);
    text_free(&row);
}

TEST(evaluations_are_of_the_solved_runs_and_time_is_of_them_all)
{
    struct summary summary = {0};
    count(&summary, 900, 7);
    count(&summary, 900, 4);
    count(&summary, 900, 5);
    assert_row(&summary, " 3     0.0%                    lowest cost    4   0.9000\n");
    count(&summary, 201, 0);
    count(&summary, 100, 0);
    assert_row(&summary, " 5    40.0%         100         151         201   0.6002\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(evaluations_are_of_the_solved_runs_and_time_is_of_them_all),
    };
    return RUN_TESTS(tests);
}
