#include "store/daily.h"

#include <stdlib.h>
#include <time.h>

#include "support/test.h"

TEST(a_date_names_the_same_puzzles_for_good_in_any_time_zone)
{
    static const size_t christmas[KIND_COUNT] = {4444, 445, 1446, 247};
    static const size_t leap_day[KIND_COUNT] = {2591, 3592, 4593, 394};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        setenv("TZ", kind % 2 ? "EAST-14" : "WEST+12", true);
        assert_int_equal(daily_number(kind, 20261225), christmas[kind]);
        assert_int_equal(daily_number(kind, 20280229), leap_day[kind]);
    }
    assert_string_equal(daily_name(20280209).text, "2028-02-09");
}

TEST(today_is_the_local_date)
{
    setenv("TZ", "WEST+12", true);
    uint64_t west = daily_today();
    setenv("TZ", "EAST-14", true);
    assert_true(daily_today() > west);
}

TEST(no_puzzle_comes_again_until_all_have)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        bool used[5000] = {false};
        size_t count = kind == KIND_KILLER ? 500 : 5000;
        for (size_t day = 0; day < count; day++) {
            time_t time = 1800000000 + (time_t)day * 86400;
            char date[16];
            strftime(date, sizeof date, "%Y%m%d", gmtime(&time));
            size_t number = daily_number(kind, strtoull(date, NULL, 10));
            assert_true(number < count && !used[number]);
            used[number] = true;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_date_names_the_same_puzzles_for_good_in_any_time_zone),
        cmocka_unit_test(today_is_the_local_date),
        cmocka_unit_test(no_puzzle_comes_again_until_all_have),
    };
    return RUN_TESTS(tests);
}
