#include "term/throttle.h"

#include <unistd.h>

#include "base/budget.h"
#include "support/test.h"

TEST(frames_are_dropped_while_receipts_are_owed)
{
    struct throttle throttle = {0};
    throttle_note_receipts(&throttle, 1);
    assert_false(throttle_note_frame(&throttle, 100));
    assert_false(throttle_note_frame(&throttle, 101));

    throttle_note_frame(&throttle, 101.2);
    assert_true(throttle_allows(&throttle, 101.3));
    throttle_note_frame(&throttle, 101.3);
    assert_false(throttle_allows(&throttle, 101.4));
    throttle_note_receipts(&throttle, 1);
    assert_true(throttle_allows(&throttle, 101.5));

    throttle_note_frame(&throttle, 101.5);
    assert_false(throttle_allows(&throttle, 105));
    assert_true(throttle_allows(&throttle, 107));
}

TEST(a_terminal_that_never_answers_is_not_asked_again_and_loses_no_frame)
{
    struct throttle throttle = {0};
    for (int frame = 0; frame < 20; frame++) {
        assert_true(throttle_allows(&throttle, 100 + frame * 0.1));
        throttle_note_frame(&throttle, 100 + frame * 0.1);
    }
    assert_int_equal(throttle.owed, 0);
}

TEST(receipts_are_read_away_and_what_follows_is_left_for_the_shell)
{
    static const char typed[] = "\033[0n\033\033[0nls";
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], typed, strlen(typed)), strlen(typed));
    struct throttle throttle = {.owed = 2, .answers = true, .last_asked = clock_now() + 60};
    throttle_settle(&throttle, ends[0]);
    char rest[8] = "";
    assert_int_equal(read(ends[0], rest, sizeof rest), 2);
    assert_string_equal(rest, "ls");
    close(ends[0]);
    close(ends[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_dropped_while_receipts_are_owed),
        cmocka_unit_test(a_terminal_that_never_answers_is_not_asked_again_and_loses_no_frame),
        cmocka_unit_test(receipts_are_read_away_and_what_follows_is_left_for_the_shell),
    };
    return RUN_TESTS(tests);
}
