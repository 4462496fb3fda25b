/* Saving without waiting for the disk. */
#include <stdio.h>

#include "base/budget.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

static struct game *start(struct scratch *folder)
{
    return games_start(scratch_store(folder), samples[KIND_SUDOKU].text, 0);
}

static size_t moves_saved(struct scratch *folder)
{
    struct text notice = {0};
    struct game *game = saves_continue(scratch_store(folder), &notice);
    assert_string_equal(text_string(&notice), "");
    size_t moves = game ? game_moves_made(game) : 0;
    saves_close(game);
    return moves;
}

static void move(struct game *game)
{
    assert_true(game_toggle_mark(game, seat_span(&game->seat), 1));
}

TEST(closing_waits_for_the_write_under_way)
{
    struct scratch *folder = scratch_new();
    struct game *game = start(folder);
    move(game);
    assert_true(saves_write_behind(game, &(struct error){0}));
    saves_close(game);
    assert_int_equal(moves_saved(folder), 1);
    scratch_remove(folder);
}

TEST(the_last_write_is_never_overtaken)
{
    struct scratch *folder = scratch_new();
    struct game *game = start(folder);
    for (int i = 0; i < 100; i++) {
        assert_true(saves_write_behind(game, &(struct error){0}));
        move(game);
    }
    assert_true(saves_write(game, &(struct error){0}));
    saves_close(game);
    assert_int_equal(moves_saved(folder), 100);
    scratch_remove(folder);
}

TEST(a_failure_is_reported_until_a_write_succeeds)
{
    struct scratch *folder = scratch_new();
    const char *games = scratch_path(folder, "gridwit/games"), *away = scratch_path(folder, "away");
    struct game *game = start(folder);
    struct error error;
    assert_true(saves_write(game, &error));
    assert_int_equal(rename(games, away), 0);
    move(game);
    for (double end = clock_now() + 60; saves_write_behind(game, &error);)
        assert_true(clock_now() < end);
    assert_contains(error.message, "No such file");
    assert_false(saves_write_behind(game, &error));

    assert_int_equal(rename(away, games), 0);
    assert_true(saves_write_behind(game, &error));
    saves_close(game);
    assert_int_equal(moves_saved(folder), 1);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closing_waits_for_the_write_under_way),
        cmocka_unit_test(the_last_write_is_never_overtaken),
        cmocka_unit_test(a_failure_is_reported_until_a_write_succeeds),
    };
    return RUN_TESTS(tests);
}
