#include "support/test.h"

#include "evolve/settings.h"

static void assert_refused(const char *assignment, const char *reason)
{
    struct search_settings settings = settings_default();
    struct error error;
    assert_false(settings_assign(&settings, assignment, &error));
    assert_contains(error.message, reason);
}

TEST(every_parameter_is_described_and_takes_its_whole_range)
{
    for (size_t m = 0; m < method_count; m++) {
        struct search_settings settings = settings_default();
        settings_use(&settings, &methods[m], PRESET_TUNED);
        struct text help = {0};
        settings_describe(&help, &settings);

        const struct parameter *parameter;
        for (size_t i = 0; (parameter = settings_parameter(&settings, i)); i++) {
            assert_contains(text_string(&help), parameter->name);
            const double values[] = {parameter->initial, parameter->least, parameter->most};
            for (size_t v = 0; v < 3; v++) {
                struct text assignment = {0};
                struct error error;
                text_printf(&assignment, "%s=", parameter->name);
                parameter_add_value(&assignment, parameter,
                                    (struct parameter_value){.from = values[v]});
                assert_true(settings_assign(&settings, text_string(&assignment), &error));
                assert_true(settings.values[i].from == values[v]);
                text_free(&assignment);
            }
        }
        text_free(&help);
    }
}

TEST(a_wrong_parameter_is_refused_with_the_valid_ones)
{
    assert_refused("populaton=5", "did you mean 'population'");
    assert_refused("hot=2", "f, cr, groups, splice, population");
    assert_refused("cr=1.5", "cr takes a number from 0 to 1, not '1.5'");
    assert_refused("cr=nan", "not 'nan'");
    assert_refused("cr=", "not ''");
    assert_refused("population=7.5", "a whole number");
    assert_refused("population", "expected NAME=VALUE");
}

TEST(a_wrong_method_or_preset_is_refused_with_the_valid_ones)
{
    struct search_settings settings = settings_default();
    struct error error;
    assert_false(settings_choose(&settings, "ants", NULL, &error));
    assert_contains(error.message, "de, bwo, sa");
    assert_false(settings_choose(&settings, "sa", "fast", &error));
    assert_contains(error.message, "tuned");
    assert_string_equal(settings.method->name, "de");
    assert_true(settings_choose(&settings, "SA", "tuned", &error));
    assert_string_equal(settings.method->name, "sa");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_parameter_is_described_and_takes_its_whole_range),
        cmocka_unit_test(a_wrong_parameter_is_refused_with_the_valid_ones),
        cmocka_unit_test(a_wrong_method_or_preset_is_refused_with_the_valid_ones),
    };
    return RUN_TESTS(tests);
}
