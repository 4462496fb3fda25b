#include "base/error.h"

#include "support/test.h"

TEST(an_error_keeps_its_line_and_is_safe_to_print)
{
    struct error error;
    assert_false(error_set(&error, 12, "unknown cage '%s'", "\033[2J"));
    assert_int_equal(error.line, 12);
    assert_string_equal(error.message, "unknown cage '?[2J'");
}

TEST(a_long_message_is_cut_without_leaving_half_a_character)
{
    struct error error;
    int room = (int)sizeof error.message - 1;
    error_set(&error, 0, "%*s×", room - 1, "");
    assert_int_equal(strlen(error.message), room - 1);
    assert_string_equal(error.message + room - 2, " ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_keeps_its_line_and_is_safe_to_print),
        cmocka_unit_test(a_long_message_is_cut_without_leaving_half_a_character),
    };
    return RUN_TESTS(tests);
}
