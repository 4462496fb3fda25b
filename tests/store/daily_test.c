#include "store/daily.h"

#include <stdlib.h>
#include <time.h>

#include "support/test.h"

static struct library built_in(enum kind kind)
{
    struct text folder = {0};
    text_printf(&folder, "%s/../puzzles", getenv("TESTS_DIR"));
    setenv("GRIDWIT_PUZZLES", text_string(&folder), true);
    text_free(&folder);
    struct library library;
    assert_true(library_open(&no_store, &library, kind, &(struct error){0}));
    return library;
}

TEST(a_date_names_the_same_puzzles_for_good_in_any_time_zone)
{
    static const size_t christmas[KIND_COUNT] = {4704, 4917, 584, 412};
    static const size_t leap_day[KIND_COUNT] = {1627, 2502, 1049, 491};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        setenv("TZ", kind % 2 ? "EAST-14" : "WEST+12", true);
        struct library library = built_in(kind);
        assert_int_equal(daily_number(&library, 20261225), christmas[kind]);
        assert_int_equal(daily_number(&library, 20280229), leap_day[kind]);
        library_close(&library);
    }
    assert_string_equal(daily_name(20280209).text, "2028-02-09");
}

/* Without a round to choose from, the number moves by a fixed stride each day. */
TEST(days_are_counted_by_the_calendar)
{
    const struct library empty = {.kind = KIND_KAKURO};
    for (size_t day = 0; day < 50000 && (day < 24000 || sizeof(time_t) > 4); day++) {
        time_t time = (time_t)day * 86400;
        char date[16];
        strftime(date, sizeof date, "%Y%m%d", gmtime(&time));
        assert_int_equal(daily_number(&empty, strtoull(date, NULL, 10)), day * 1237 % 5000);
    }
}

TEST(today_is_the_local_date)
{
    setenv("TZ", "WEST+12", true);
    uint64_t west = daily_today();
    setenv("TZ", "EAST-14", true);
    assert_true(daily_today() > west);
}

TEST(every_day_has_a_new_puzzle_for_one_sitting)
{
    static const size_t days[KIND_COUNT] = {900, 780, 2790, 300};
    static const int sides[KIND_COUNT] = {10, 6, 9, 9};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        bool used[5000] = {false};
        struct library library = built_in(kind);
        for (size_t day = 0; day < days[kind]; day++) {
            time_t time = 1800000000 + (time_t)day * 86400;
            char date[16];
            strftime(date, sizeof date, "%Y%m%d", gmtime(&time));
            size_t number = daily_number(&library, strtoull(date, NULL, 10));
            assert_true(number < COUNT_OF(used) && !used[number]);
            used[number] = true;
            assert_int_equal(library.entries.items[number].width, sides[kind]);
            assert_true(library.entries.items[number].level <= LEVEL_HARD);
        }
        library_close(&library);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_date_names_the_same_puzzles_for_good_in_any_time_zone),
        cmocka_unit_test(days_are_counted_by_the_calendar),
        cmocka_unit_test(today_is_the_local_date),
        cmocka_unit_test(every_day_has_a_new_puzzle_for_one_sitting),
    };
    return RUN_TESTS(tests);
}
