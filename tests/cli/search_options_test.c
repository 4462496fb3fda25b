#include "cli/search_options.h"

#include <stdlib.h>

#include "base/words.h"
#include "support/test.h"

/* Checks the racers that `watch` makes of these options, or else its error. */
static void assert_watches(const struct preferences *preferences, const char *line,
                           const char *expected)
{
    char *copy = xstrdup(line), *rest = copy, *words[16] = {NULL};
    for (size_t i = 0; (words[i] = words_cut(&rest, " ")); i++)
        continue;
    struct options options;
    struct error error;
    struct lineup lineup;
    assert_true(options_parse(&options, OPTIONS_SEARCH | OPTION(RACE), words, &error));
    if (search_options_read(&options, preferences, &lineup, &error)) {
        struct text found = {0};
        text_add(&found, preset_names[lineup.racers->preset]);
        for (size_t i = 0; i < lineup.count; i++) {
            text_printf(&found, ", %s", lineup_label(&lineup, i).text);
            assert_int_equal(lineup.racers[i].seed, lineup.racers->seed);
        }
        assert_string_equal(text_string(&found), expected);
        text_free(&found);
    } else {
        assert_contains(error.message, expected);
    }
    options_free(&options);
    free(copy);
}

static const struct preferences none;

TEST(watch_is_pure_unless_an_option_needs_another_preset)
{
    assert_watches(&none, "--seed 1", "pure, DE");
    assert_watches(&none, "--set f=0.2", "pure, DE");
    assert_watches(&none, "--preset paper", "paper, DE");
    assert_watches(&none, "--set polish=0", "tuned, DE");
    assert_watches(&none, "--set polish=much", "polish takes a");
    assert_watches(&none, "--preset pure --set polish=0", "unknown de parameter 'polish'");
    assert_watches(&none, "--race de,de:polish=0,de:paper --set polish=1",
                   "tuned, DE tuned polish=1, DE tuned polish=0, DE paper");
}

TEST(the_settings_may_ask_for_tuned)
{
    struct preferences preferences = {0};
    struct error error;
    assert_true(preferences_read(&preferences, "solver.de", "f", "0.7", &error));
    assert_watches(&preferences, "--method de", "tuned, DE");
    assert_watches(&preferences, "--set control-patch=3", "pure, DE");
    assert_true(preferences_read(&preferences, "solver.de.pure", "f", "0.7", &error));
    assert_watches(&preferences, "--method de", "pure, DE");
    assert_true(preferences_read(&preferences, "solver", "preset", "tuned", &error));
    assert_watches(&preferences, "--method de", "tuned, DE");
}

TEST(sweeps_multiply_the_racers_that_they_concern)
{
    assert_watches(&none, "--set f=0.2,0.4", "pure, DE f=0.2, DE f=0.4");
    assert_watches(&none, "--set f=0,1 --set cr=0,1",
                   "pure, DE f=0 cr=0, DE f=0 cr=1, DE f=1 cr=0, DE f=1 cr=1");
    assert_watches(&none, "--preset tuned --race de,sa,de:f=1 --set f=0.2,0.4",
                   "tuned, DE f=0.2, DE f=0.4, SA, DE f=1");
    assert_watches(&none, "--set f=0.2,0.4 --set f=1", "pure, DE");
    assert_watches(&none, "--race de:pure:f=0.2,de:f=0.3", "pure, DE f=0.2, DE f=0.3");
}

TEST(a_bad_sweep_or_racer_is_refused)
{
    assert_watches(&none, "--set f=0.2,", "f takes a number");
    assert_watches(&none, "--set f", "expected NAME=VALUE");
    assert_watches(&none, "--set f=0,0.5,1 --set population=5,6,7", "the most is 8");
    assert_watches(&none, "--race de:wings=2,de", "unknown de parameter 'wings'");
    assert_watches(&none, "--race de:pure:paper,de", "expected NAME=VALUE, not 'paper'");
    assert_watches(&none, "--race de:f=0.2", "expected two or more");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(watch_is_pure_unless_an_option_needs_another_preset),
        cmocka_unit_test(the_settings_may_ask_for_tuned),
        cmocka_unit_test(sweeps_multiply_the_racers_that_they_concern),
        cmocka_unit_test(a_bad_sweep_or_racer_is_refused),
    };
    return RUN_TESTS(tests);
}
