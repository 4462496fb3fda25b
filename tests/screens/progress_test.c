/* The calendar and the times, by keys and by mouse. */
#include <inttypes.h>
#include <stdlib.h>

#include "store/daily.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

static uint64_t days_ago(int days)
{
    return daily_add_days(daily_today(), -days);
}

/* Opens the screen over a Sudoku, for a player who solved that many dailies up to yesterday. */
static struct table open_progress(struct scratch *home, int days)
{
    struct text times = {0};
    text_add(&times, "gridwit times 1\nkakuro 10x10 extreme aided 65000 20260101 abcdef\n");
    for (int day = days; day > 0; day--)
        text_printf(&times, "sudoku 9x9 easy unaided %d000 %" PRIu64 " %x %" PRIu64 "\n", 100 + day,
                    days_ago(day), (unsigned)day, days_ago(day));
    scratch_write(home, "gridwit/times", times.bytes);
    text_free(&times);
    struct text puzzles = {0};
    text_printf(&puzzles, "%s/../puzzles", getenv("TESTS_DIR"));
    setenv("GRIDWIT_PUZZLES", puzzles.bytes, 1);
    text_free(&puzzles);
    const struct store *store = scratch_store(home);
    struct table table = table_in(store, games_start(store, samples[KIND_SUDOKU].text, NO_NUMBER));
    type(&table, "T");
    return table;
}

static void click(struct table *table, enum spot_type type, size_t id)
{
    const struct canvas *canvas = &table->canvas;
    int at = canvas->width * canvas->height - 1;
    while (at >= 0 && (canvas->spots[at].type != type || canvas->spots[at].id != id))
        at--;
    assert_true(at >= 0);
    app_mouse(table->app, canvas,
              (struct mouse){MOUSE_LEFT, at % canvas->width, at / canvas->width}, table->now);
    app_draw(table->app, &table->canvas);
}

TEST(a_kind_has_its_count_its_bests_and_a_chart)
{
    struct scratch *home = scratch_new();
    struct table table = open_progress(home, 3);
    assert_canvas_shows(&table.canvas, "3 puzzles solved");
    assert_canvas_shows(&table.canvas, "01:41        -    01:42       3");
    assert_canvas_shows(&table.canvas, "02:00┤");
    assert_canvas_shows(&table.canvas, daily_name(days_ago(3)).text);
    type(&table, "h");
    assert_canvas_shows(&table.canvas, "No times yet.");
    canvas_reset(&table.canvas, 40, 20);
    type(&table, "h");
    assert_canvas_shows(&table.canvas, "10×10 extreme      -  01:05      1");
    table_free(&table);
    scratch_remove(home);
}

TEST(a_long_history_is_averaged_and_every_size_draws)
{
    struct scratch *home = scratch_new();
    struct table table = open_progress(home, 200);
    assert_canvas_shows(&table.canvas, "averaged");
    for (int height = 12; height < 26; height++) {
        canvas_reset(&table.canvas, height % 2 ? 40 : 80, height);
        type(&table, "\t\t");
        assert_canvas_shows(&table.canvas, "Streak: 200 days");
        type(&table, "\r");
        assert_canvas_shows(&table.canvas, "unsolved");
        type(&table, "\033\t\t\t");
        assert_canvas_shows(&table.canvas, "200 puzzles solved");
    }
    table_free(&table);
    scratch_remove(home);
}

TEST(a_missed_day_is_played_by_keys_and_mends_no_streak)
{
    struct scratch *home = scratch_new();
    struct table table = open_progress(home, 2);
    type(&table, "\t\tlljhhh\r\r");
    assert_canvas_shows(&table.canvas, name_printf("Daily %s", daily_name(days_ago(3)).text).text);
    for (int keys = 0; keys < 5000 && !shows(&table, "SOLVED"); keys++) {
        type(&table, "i");
        while (shows(&table, "Searching"))
            tick(&table, 0);
    }
    type(&table, "T");
    assert_canvas_shows(&table.canvas, "Streak: 2 days   Longest: 2");
    assert_canvas_shows(&table.canvas, "aided 00:00 +");
    table_free(&table);
    scratch_remove(home);
}

TEST(a_day_is_played_by_mouse)
{
    struct scratch *home = scratch_new();
    struct table table = open_progress(home, 0);
    uint64_t day = daily_add_months(daily_today(), -1) / 100 * 100 + 7;
    click(&table, SPOT_CHOICE, 0);
    press(&table, SYMBOL_PAGE_UP);
    click(&table, SPOT_OTHER, (size_t)day);
    click(&table, SPOT_CHOICE, KIND_KENKEN);
    click(&table, SPOT_CHOICE, KIND_KENKEN);
    assert_canvas_shows(&table.canvas, "KenKen 6×6");
    assert_canvas_shows(&table.canvas, daily_name(day).text);
    table_free(&table);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kind_has_its_count_its_bests_and_a_chart),
        cmocka_unit_test(a_long_history_is_averaged_and_every_size_draws),
        cmocka_unit_test(a_missed_day_is_played_by_keys_and_mends_no_streak),
        cmocka_unit_test(a_day_is_played_by_mouse),
    };
    return RUN_TESTS(tests);
}
