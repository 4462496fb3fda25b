#include "term/ration.h"

#include <math.h>

#include "base/budget.h"
#include "screens/app.h"
#include "screens/routes.h"
#include "support/scratch.h"
#include "support/test.h"

static struct ration open_ration(const struct store *store, struct term_limits limits)
{
    return (struct ration){
        .app = app_new(routes, action_set_all(), store), .limits = limits, .active_at = 1000};
}

static void assert_last_words(struct ration *ration, const char *words)
{
    ration_close(ration);
    assert_string_equal(app_warnings(ration->app), words);
    app_free(ration->app);
}

TEST(without_limits_nothing_ends_or_wakes)
{
    struct ration ration = open_ration(&no_store, (struct term_limits){0});
    assert_true(ration_check(&ration, 1e9));
    assert_true(ration_has_solver_time(&ration));
    assert_true(isinf(ration_next_check(&ration, 1e9)));
    assert_last_words(&ration, "");
}

TEST(an_idle_visit_is_warned_and_then_ended_unless_a_key_comes)
{
    struct scratch *scratch = scratch_new();
    struct ration ration =
        open_ration(scratch_store(scratch), (struct term_limits){.idle_seconds = 600});
    assert_true(ration_check(&ration, 1539));
    assert_string_equal(app_warnings(ration.app), "");
    assert_int_equal(lround(ration_next_check(&ration, 1001)), 1540);

    assert_true(ration_check(&ration, 1541));
    assert_contains(app_warnings(ration.app), "Still there?");
    assert_int_equal(lround(ration_next_check(&ration, 1541)), 1600);

    ration.active_at = 1599;
    assert_true(ration_check(&ration, 1601));
    assert_string_equal(app_warnings(ration.app), "");

    assert_false(ration_check(&ration, 2199));
    assert_last_words(&ration, "this host ends a visit after 10 minutes without a key.\n"
                               "your game is saved; connect again to go on.\n");
    scratch_remove(scratch);
}

TEST(a_game_that_was_not_saved_is_not_said_to_be)
{
    struct ration guest = open_ration(&no_store, (struct term_limits){.idle_seconds = 1});
    assert_false(ration_check(&guest, 1001));
    assert_last_words(&guest, "this host ends a visit after 1 second without a key.\n");

    struct scratch *scratch = scratch_new();
    struct ration full =
        open_ration(scratch_store(scratch), (struct term_limits){.idle_seconds = 90});
    app_begin_trouble(full.app, &(struct trouble){0}, "not saved",
                      &(struct error){.message = "no room"});
    assert_false(ration_check(&full, 1090));
    assert_last_words(&full, "not saved: no room\n"
                             "this host ends a visit after 90 seconds without a key.\n");
    scratch_remove(scratch);
}

static void work_until(double cpu_seconds)
{
    while (clock_process_cpu() < cpu_seconds)
        continue;
}

TEST(work_outside_any_worker_is_solver_time_too)
{
    unsigned limit = (unsigned)ceil(clock_process_cpu() + 0.2);
    struct ration ration = open_ration(&no_store, (struct term_limits){.solver_seconds = limit});
    assert_true(ration_next_check(&ration, 1000) <= 1000 + limit);
    work_until(limit - 0.09);
    assert_true(ration_check(&ration, 1000));
    assert_true(ration_has_solver_time(&ration));
    assert_contains(app_warnings(ration.app), "Little solver time is left");

    work_until(limit);
    assert_false(ration_has_solver_time(&ration));
    assert_false(ration_check(&ration, 1000));
    assert_int_equal(ration.end, RATION_SOLVER);
    app_free(ration.app);
}

TEST(a_window_that_is_too_large_is_a_warning_only_while_it_lasts)
{
    struct ration ration = open_ration(&no_store, (struct term_limits){.columns = 90, .rows = 30});
    ration_note_window(&ration, true);
    assert_contains(app_warnings(ration.app), "at most 90x30");
    assert_true(ration_check(&ration, 1000));
    ration_note_window(&ration, false);
    assert_string_equal(app_warnings(ration.app), "");
    ration_note_window(&ration, true);
    assert_last_words(&ration, "");
}

TEST(a_limit_that_is_off_is_not_named)
{
    struct ration ration = open_ration(&no_store, (struct term_limits){.rows = 30});
    ration_note_window(&ration, true);
    assert_contains(app_warnings(ration.app), "at most 30 rows");
    assert_last_words(&ration, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_limits_nothing_ends_or_wakes),
        cmocka_unit_test(an_idle_visit_is_warned_and_then_ended_unless_a_key_comes),
        cmocka_unit_test(a_game_that_was_not_saved_is_not_said_to_be),
        cmocka_unit_test(work_outside_any_worker_is_solver_time_too),
        cmocka_unit_test(a_window_that_is_too_large_is_a_warning_only_while_it_lasts),
        cmocka_unit_test(a_limit_that_is_off_is_not_named),
    };
    return RUN_TESTS(tests);
}
