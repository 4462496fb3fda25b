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

/* Follows a whole round from a day in 2027, and returns a hash of its numbers in order. */
static uint64_t follow_round(const struct library *library)
{
    static const size_t days[KIND_COUNT] = {900, 780, 2790, 300};
    static const int sides[KIND_COUNT] = {10, 6, 9, 9};
    bool used[5000] = {false};
    uint64_t hash = 0;
    for (size_t day = 0; day <= days[library->kind]; day++) {
        time_t time = 1800000000 + (time_t)day * 86400;
        char date[16];
        strftime(date, sizeof date, "%Y%m%d", gmtime(&time));
        size_t number = daily_number(library, strtoull(date, NULL, 10));
        assert_true(number < COUNT_OF(used));
        assert_int_equal(used[number], day == days[library->kind]);
        used[number] = true;
        assert_int_equal(library->entries.items[number].width, sides[library->kind]);
        hash = hash * 1000003 + number;
    }
    return hash;
}

/* Of the rounds of release 0.1.0. */
static const uint64_t released_rounds[KIND_COUNT] = {0x20c04319191de949U, 0x42b77526c0f2422cU,
                                                     0xe432958942e4ce36U, 0xb10c65ef35226d47U};

TEST(every_day_of_a_round_has_its_own_puzzle_for_good)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct library library = built_in(kind);
        assert_int_equal(follow_round(&library), released_rounds[kind]);
        library_close(&library);
    }
}

TEST(other_levels_and_more_puzzles_change_no_day)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct library library = built_in(kind);
        struct library_entry another = library.entries.items[0];
        LIST_PUSH(library.entries, another);
        for (size_t number = 0; number < library.entries.count; number++)
            library.entries.items[number].level = (enum level)(number % LEVEL_COUNT);
        assert_int_equal(follow_round(&library), released_rounds[kind]);
        library_close(&library);
    }
}

TEST(a_file_without_marks_offers_its_usual_size_up_to_hard)
{
    struct library_entry entries[] = {
        {.width = 9, .height = 9, .level = LEVEL_EXPERT},
        {.width = 9, .height = 9, .level = LEVEL_HARD},
        {.width = 6, .height = 6, .level = LEVEL_EASY},
        {.width = 9, .height = 9, .level = LEVEL_EASY},
    };
    const struct library own = {.kind = KIND_SUDOKU,
                                .entries = {.items = entries, .count = COUNT_OF(entries)}};
    assert_int_equal(daily_number(&own, 19700101), 1);
    assert_int_equal(daily_number(&own, 19700102), 3);
    assert_int_equal(daily_number(&own, 19700103), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_date_names_the_same_puzzles_for_good_in_any_time_zone),
        cmocka_unit_test(days_are_counted_by_the_calendar),
        cmocka_unit_test(today_is_the_local_date),
        cmocka_unit_test(every_day_of_a_round_has_its_own_puzzle_for_good),
        cmocka_unit_test(other_levels_and_more_puzzles_change_no_day),
        cmocka_unit_test(a_file_without_marks_offers_its_usual_size_up_to_hard),
    };
    return RUN_TESTS(tests);
}
