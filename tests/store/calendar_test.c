#include "store/calendar.h"

#include <math.h>
#include <stdlib.h>

#include "store/daily.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

#define TIMES "gridwit/times"
#define HEAD "gridwit times 1\n"

static struct calendar read_calendar(struct scratch *home, size_t days)
{
    struct times times;
    assert_true(times_read(scratch_store(home), &times, &(struct error){0}));
    struct calendar calendar = calendar_read(scratch_store(home), &times);
    assert_int_equal(calendar.solves.count, days);
    times_free(&times);
    return calendar;
}

TEST(dates_carry)
{
    assert_int_equal(daily_add_days(20280228, 2), 20280301);
    assert_int_equal(daily_add_days(20270101, -1), 20261231);
    assert_int_equal(daily_add_months(20260131, 1), 20260228);
    assert_int_equal(daily_add_months(20260131, -1), 20251231);
    assert_int_equal(daily_weekday(20261225), 4);
    assert_true(daily_is_date(20280229));
    assert_false(daily_is_date(20270229) || daily_is_date(0) || daily_is_date(UINT64_MAX));
}

TEST(a_streak_takes_any_kind_and_no_late_or_shown_puzzle)
{
    struct scratch *home = scratch_new();
    scratch_write(home, TIMES,
                  HEAD "sudoku 9x9 easy unaided 1000 20251230 a1 20251230\n"
                       "kenken 6x6 easy aided 1000 20251231 a2 20251231\n"
                       "sudoku 9x9 easy unaided 1000 20251231 a3 20251231\n"
                       "killer 9x9 easy unaided 1000 20260101 a4 20260101 again\n"
                       "kakuro 9x9 easy revealed 1000 20260102 a5 20260102\n"
                       "sudoku 9x9 easy unaided 1000 20260103 a6 20260103\n"
                       "sudoku 9x9 easy unaided 1000 20260103 a7 20260102 late\n"
                       "sudoku 9x9 easy unaided 1000 20260103 a8 20261399\n");
    struct calendar calendar = read_calendar(home, 6);
    assert_int_equal(calendar_find(&calendar, 20251231, KIND_KENKEN)->help, HELP_HINTS);
    assert_null(calendar_find(&calendar, 20260102, KIND_KAKURO));
    assert_false(calendar_is_kept(&calendar, 20260102));
    assert_int_equal(calendar_streak(&calendar, 20260103).longest, 3);
    assert_int_equal(calendar_streak(&calendar, 20260103).days, 1);
    assert_int_equal(calendar_streak(&calendar, 20260104).days, 1);
    assert_int_equal(calendar_streak(&calendar, 20260105).days, 0);
    calendar_free(&calendar);
    scratch_remove(home);
}

/* The game and its line are as release 0.1.0 wrote them. */
TEST(a_daily_of_the_first_release_counts)
{
    static const struct {
        const char *times;
        bool late;
    } cases[] = {
        {HEAD "kenken 6x6 medium unaided 3160 20261225 bfdc2a79cf668d6c\n", false},
        {HEAD "kenken 6x6 medium unaided 3160 20261227 bfdc2a79cf668d6c\n", true},
        {HEAD "kenken 6x6 medium aided 9000 20261101 bfdc2a79cf668d6c\n", false},
    };
    struct text path = {0};
    text_printf(&path, "%s/store/version-1.daily", getenv("TESTS_DIR"));
    char *sample = file_contents(path.bytes);
    setenv("TZ", "UTC0", 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scratch *home = scratch_new();
        scratch_write(home, "gridwit/games/kenken-bfdc2a79cf668d6c-1.1.game", sample);
        scratch_write(home, TIMES, cases[i].times);
        struct calendar calendar = read_calendar(home, 1);
        const struct solve *solve = calendar_find(&calendar, 20261225, KIND_KENKEN);
        assert_true(solve && solve->help == HELP_NONE && lround(solve->seconds) == 3);
        assert_int_equal(solve->late, cases[i].late);
        calendar_free(&calendar);
        scratch_remove(home);
    }
    free(sample);
    text_free(&path);
}

static bool solve_as(struct scratch *home, uint64_t day, double seconds)
{
    struct game *game = games_open(samples[KIND_SUDOKU].text, NO_NUMBER);
    struct placing placing;
    game->daily = day;
    game->seconds = seconds;
    assert_true(times_add(scratch_store(home), game, LEVEL_EASY, &placing, &(struct error){0}));
    game_free(game);
    return placing.counts;
}

TEST(a_puzzle_solved_before_fills_its_day_but_sets_no_time)
{
    enum {
        TWO_DAYS = 2 * 24 * 60 * 60 + 7200
    };
    struct scratch *home = scratch_new();
    uint64_t today = daily_today();
    uint64_t yesterday = daily_add_days(today, -1);
    assert_true(solve_as(home, 0, 50));
    assert_false(solve_as(home, 20200101, 1));
    assert_false(solve_as(home, 20200101, 2));
    assert_false(solve_as(home, yesterday, TWO_DAYS));
    struct calendar calendar = read_calendar(home, 2);
    assert_true(calendar_find(&calendar, 20200101, KIND_SUDOKU)->late);
    assert_true(calendar_is_kept(&calendar, yesterday));
    calendar_free(&calendar);

    struct times times;
    assert_true(times_read(scratch_store(home), &times, &(struct error){0}));
    assert_int_equal(times.solves.count, 3);
    assert_true(times.bests.items->solved == 1 && times.bests.items->seconds[HELP_NONE] == 50);
    times_free(&times);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_carry),
        cmocka_unit_test(a_streak_takes_any_kind_and_no_late_or_shown_puzzle),
        cmocka_unit_test(a_daily_of_the_first_release_counts),
        cmocka_unit_test(a_puzzle_solved_before_fills_its_day_but_sets_no_time),
    };
    return RUN_TESTS(tests);
}
