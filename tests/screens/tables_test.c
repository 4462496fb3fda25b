/* A host's tables, and the line that shares a day's result. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/daily.h"
#include "store/membership.h"
#include "support/club.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

#define TABLES "^"

static struct table daily_in(const struct store *store)
{
    struct game *game = games_start(store, samples[KIND_SUDOKU].text, NO_NUMBER);
    game->daily = daily_today();
    return table_in(store, game);
}

/* By hand, in 65 seconds. */
static void solve(struct table *table)
{
    struct game *game = table->game;
    tick(table, 65);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        game->seat.cursor = cell;
        if (!game->position.values[cell])
            type(table, name_printf("%d", game->solution[cell]).text);
    }
    assert_true(game_is_solved(game));
}

static void assert_shared(struct table *table, const char *result)
{
    app_key(table->app, (struct key){'y', MODIFIER_CTRL}, table->now);
    tick(table, 0);
    char *copied = app_take_copied(table->app);
    assert_int_equal(copied != NULL, result != NULL);
    if (result) {
        assert_string_equal(
            copied, name_printf("gridwit %s: %s", daily_name(daily_today()).text, result).text);
        assert_canvas_shows(&table->canvas, daily_name(daily_today()).text);
    }
    assert_canvas_shows(&table->canvas, result ? "clipboard" : "Solve a daily");
    free(copied);
}

TEST(a_player_is_asked_appears_and_withdraws)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "me");
    club_add(host, "Wren", daily_today(), "aided", 20);
    struct table table = daily_in(&store);
    solve(&table);
    assert_canvas_shows(&table.canvas, "who else solved it");
    type(&table, TABLES);
    assert_canvas_shows(&table.canvas, "Appear in these tables?");
    assert_false(shows(&table, "01:05"));
    type(&table, "ywren\r");
    assert_canvas_shows(&table.canvas, "Another player has that nickname");
    for (int i = 0; i < 4; i++)
        press(&table, SYMBOL_BACKSPACE);
    app_paste(table.app, "q?\033\n", table.now);
    type(&table, "\r");
    assert_canvas_shows(&table.canvas, "Character 2 cannot be used");
    press(&table, SYMBOL_BACKSPACE);
    app_paste(table.app, " 数独 ", table.now);
    type(&table, "\r");
    assert_canvas_shows(&table.canvas, "Unaided: 1");
    assert_canvas_shows(&table.canvas, "1  q 数独");
    assert_canvas_shows(&table.canvas, "01:05");
    assert_canvas_shows(&table.canvas, "Aided: 1");
    type(&table, "h");
    assert_canvas_shows(&table.canvas, "Nobody");
    type(&table, "lllan");
    assert_canvas_shows(&table.canvas, "Wren");
    assert_false(shows(&table, "数独"));
    type(&table, "\033" TABLES);
    assert_false(shows(&table, "Appear in"));
    table_free(&table);
    store_free(&store);
    scratch_remove(host);
}

TEST(solving_posts_at_once_and_a_lost_line_comes_back)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "me");
    struct name file = name_printf("tables/%s", day_table_name(daily_today(), KIND_SUDOKU).text);
    assert_true(membership_join(&store, "Kite", &(struct error){0}));
    struct table table = daily_in(&store);
    solve(&table);
    assert_contains(scratch_read(host, file.text), "me unaided 65000 ;");
    assert_int_equal(unlink(scratch_path(host, file.text)), 0);
    assert_int_equal(unlink(scratch_path(host, "tables/players")), 0);
    type(&table, "T" TABLES);
    assert_canvas_shows(&table.canvas, "1  Kite");
    assert_shared(&table, "Sudoku 01:05 unaided");
    table_free(&table);
    store_free(&store);
    scratch_remove(host);
}

TEST(a_long_table_keeps_the_players_row_in_view_at_every_size)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "me");
    for (int i = 0; i < 24; i++)
        club_add(host, name_printf("p%d", i).text, daily_today(), i % 2 ? "aided" : "unaided", i);
    club_add(host, "me", daily_today(), "aided", 99);
    struct table table = daily_in(&store);
    type(&table, TABLES);
    for (int height = 12; height < 26; height++) {
        canvas_reset(&table.canvas, height % 2 ? 40 : 80, height);
        press(&table, SYMBOL_HOME);
        assert_canvas_shows(&table.canvas, "1  p0 ");
        assert_canvas_shows(&table.canvas, "13  me ");
        type(&table, "\r");
        assert_canvas_shows(&table.canvas, "12  p23 ");
        assert_canvas_shows(&table.canvas, "Aided: 13");
    }
    assert_int_equal(unlink(scratch_path(host, "players/p23/nickname")), 0);
    type(&table, "\r");
    assert_canvas_shows(&table.canvas, "12  me ");
    while (!shows(&table, "Streak"))
        type(&table, "\t");
    assert_canvas_shows(&table.canvas, "Players: 24");
    table_free(&table);
    store_free(&store);
    scratch_remove(host);
}

TEST(a_guest_looks_and_shares_but_is_not_asked)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, NULL);
    club_add(host, "Wren", daily_today(), "unaided", 20);
    struct table table = daily_in(&store);
    solve(&table);
    assert_shared(&table, "Sudoku 01:05 unaided");
    type(&table, TABLES);
    assert_canvas_shows(&table.canvas, "A guest can look");
    type(&table, "a");
    assert_canvas_shows(&table.canvas, "Wren");
    assert_false(shows(&table, "y yes") || shows(&table, "a appear"));
    table_free(&table);
    store_free(&store);
    scratch_remove(host);
}

TEST(at_home_there_is_a_line_to_share_and_no_table)
{
    struct scratch *home = scratch_new();
    assert_true(club_solve(scratch_store(home), daily_add_days(daily_today(), -1), "aided", 9));
    struct table table = daily_in(scratch_store(home));
    assert_shared(&table, NULL);
    solve(&table);
    assert_canvas_shows(&table.canvas, "Ctrl-Y share");
    type(&table, TABLES);
    assert_false(shows(&table, "Tables") || shows(&table, "who else"));
    assert_shared(&table, "Sudoku 01:05 unaided; 2-day streak");
    type(&table, "T");
    assert_false(shows(&table, "tables"));
    assert_shared(&table, "Sudoku 01:05 unaided; 2-day streak");
    table_free(&table);
    scratch_remove(home);
}

TEST(a_shown_solution_is_neither_posted_nor_shared)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "me");
    assert_true(membership_join(&store, "Kite", &(struct error){0}));
    struct table table = daily_in(&store);
    type(&table, "Syu");
    solve(&table);
    assert_shared(&table, NULL);
    type(&table, TABLES);
    assert_canvas_shows(&table.canvas, "Nobody");
    table_free(&table);
    store_free(&store);
    scratch_remove(host);
}

TEST(leaving_the_question_unanswered_withdraws_nobody)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "me");
    assert_true(membership_join(&store, "Kite", &(struct error){0}));
    struct table table = daily_in(&store);
    type(&table, TABLES "a");
    assert_canvas_shows(&table.canvas, "Go on appearing?");
    press(&table, SYMBOL_ESCAPE);
    assert_false(shows(&table, "Go on appearing?"));
    assert_int_equal(membership_read(&store).appearing, APPEARING_YES);
    table_free(&table);
    store_free(&store);
    scratch_remove(host);
}

TEST(an_open_table_follows_its_files_and_is_otherwise_left_alone)
{
    struct scratch *host = scratch_new();
    struct store store = club_store(host, "me");
    struct table table = daily_in(&store);
    assert_true(isinf(app_next_look(table.app, 0)));
    solve(&table);
    type(&table, TABLES);
    tick(&table, 60);
    for (int tab = 0; tab < 3; tab++) {
        struct name player = name_printf("Wren%d", tab);
        assert_true(isinf(app_next_tick(table.app)) && app_next_look(table.app, 0) < 5);
        assert_false(app_is_stale(table.app));
        club_add(host, player.text, daily_today(), "aided", 20);
        assert_true(app_is_stale(table.app));
        tick(&table, 2);
        assert_canvas_shows(&table.canvas, player.text);
        type(&table, tab == 0 ? "aKite\r" : "\t\t"); /* to the question, the key means yes */
        assert_true(tab != 0 || shows(&table, "1  Kite"));
    }
    table_free(&table);
    store_free(&store);
    scratch_remove(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_is_asked_appears_and_withdraws),
        cmocka_unit_test(solving_posts_at_once_and_a_lost_line_comes_back),
        cmocka_unit_test(a_long_table_keeps_the_players_row_in_view_at_every_size),
        cmocka_unit_test(a_guest_looks_and_shares_but_is_not_asked),
        cmocka_unit_test(at_home_there_is_a_line_to_share_and_no_table),
        cmocka_unit_test(a_shown_solution_is_neither_posted_nor_shared),
        cmocka_unit_test(leaving_the_question_unanswered_withdraws_nobody),
        cmocka_unit_test(an_open_table_follows_its_files_and_is_otherwise_left_alone),
    };
    return RUN_TESTS(tests);
}
