#include "base/budget.h"

#include "support/test.h"

enum {
    PLENTY = 100000,
};

static uint64_t spend_all(struct budget *budget)
{
    uint64_t allowed = 0;
    while (allowed < PLENTY && budget_spend(budget, 1))
        allowed++;
    return allowed;
}

TEST(a_zeroed_budget_has_no_limit)
{
    assert_int_equal(spend_all(&(struct budget){0}), PLENTY);
}

TEST(a_limit_on_work_is_exact)
{
    for (uint64_t limit = 1; limit < 1000; limit++) {
        struct budget budget = {.limit = limit};
        assert_int_equal(spend_all(&budget), limit - 1);
        assert_true(budget.exhausted);
    }
}

TEST(cancelling_is_noticed_soon_and_is_final)
{
    atomic_bool cancel = false;
    struct budget budget = {.cancel = &cancel};
    assert_true(budget_spend(&budget, 1));
    cancel = true;
    assert_in_range(spend_all(&budget), 0, 1000);
    cancel = false;
    assert_false(budget_spend(&budget, 1));
}

TEST(only_a_deadline_that_has_passed_ends_the_budget)
{
    struct budget past = budget_for_seconds(0);
    struct budget future = budget_for_seconds(3600);
    assert_int_equal(spend_all(&past), 0);
    assert_int_equal(spend_all(&future), PLENTY);
}

TEST(an_interruption_is_seen_at_once_but_a_spent_limit_is_not_one)
{
    atomic_bool cancel = false;
    struct budget budget = {.cancel = &cancel};
    assert_true(budget_spend(&budget, 1));
    assert_false(budget_is_interrupted(&budget));
    cancel = true;
    assert_true(budget_is_interrupted(&budget));
    assert_int_equal(budget.spent, 1);
    assert_false(budget_spend(&budget, 1));

    budget = budget_for_seconds(0);
    assert_true(budget_is_interrupted(&budget));
    budget = (struct budget){.limit = 1};
    assert_false(budget_spend(&budget, 1));
    assert_false(budget_is_interrupted(&budget));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zeroed_budget_has_no_limit),
        cmocka_unit_test(a_limit_on_work_is_exact),
        cmocka_unit_test(cancelling_is_noticed_soon_and_is_final),
        cmocka_unit_test(an_interruption_is_seen_at_once_but_a_spent_limit_is_not_one),
        cmocka_unit_test(only_a_deadline_that_has_passed_ends_the_budget),
    };
    return RUN_TESTS(tests);
}
