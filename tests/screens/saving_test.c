/* What the play screen stores of a game and its time, and what it does when it cannot. */
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "screens/app.h"
#include "screens/routes.h"
#include "store/saves.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

/* Built-in KenKen number 0, as far as the saves know. */
static struct table saved_table(struct scratch *home)
{
    const struct sample *sample = &small_samples[KIND_KENKEN];
    uint8_t *solution = sample_values(sample->solution);
    struct table table =
        table_in(scratch_store(home),
                 saves_start(scratch_store(home), sample_parse(sample->text), solution, 0));
    free(solution);
    return table;
}

static void type_solution(struct table *table)
{
    for (size_t cell = 0; cell < table->game->puzzle->cell_count; cell++) {
        table->game->seat.cursor = cell;
        press(table, (uint32_t)digit_char(table->game->solution[cell]));
    }
}

TEST(a_move_is_saved_within_a_second)
{
    struct scratch *home = scratch_new();
    struct table table = saved_table(home);
    type(&table, "1");
    double due = table.now + 1;
    while (app_next_tick(table.app) <= due)
        tick(&table, app_next_tick(table.app) - table.now);

    struct text notice = {0};
    struct game *saved = saves_continue(scratch_store(home), &notice);
    assert_non_null(saved);
    assert_int_equal(saved->position.values[0], 1);
    saves_close(saved);
    text_free(&notice);
    table_free(&table);
    scratch_remove(home);
}

TEST(a_failed_save_warns_once)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "gridwit", "a file, not a folder");
    struct table table = saved_table(home);
    type(&table, "1");
    tick(&table, 1);
    assert_canvas_shows(&table.canvas, "not being saved");
    type(&table, "2");
    tick(&table, 1);
    assert_false(shows(&table, "not being saved"));
    table_free(&table);
    scratch_remove(home);
}

TEST(a_shown_puzzle_counts_neither_typed_in_nor_played_afresh)
{
    struct scratch *home = scratch_new();
    struct table table = saved_table(home);
    type(&table, "SyW\033u");
    for (int game = 0; game < 2; game++) {
        type_solution(&table);
        assert_canvas_shows(&table.canvas, "Finished");
        type(&table, "T");
        assert_canvas_shows(&table.canvas, "No times yet.");
        table_free(&table);
        enum progress progress;
        saves_progress(scratch_store(home), KIND_KENKEN, &progress, 1);
        assert_int_equal(progress, PROGRESS_UNFINISHED);

        table = saved_table(home);
        assert_int_equal(game_moves_made(table.game), 0);
        assert_canvas_shows(&table.canvas, "You have seen");
    }
    table_free(&table);
    scratch_remove(home);
}

TEST(each_spell_of_failed_saves_warns_and_the_saving_is_tried_again)
{
    struct scratch *home = scratch_new();
    const char *folder = scratch_path(home, "gridwit");
    const char *away = scratch_path(home, "away");
    struct table table = saved_table(home);
    tick(&table, 1);
    for (int spell = 0; spell < 2; spell++) {
        assert_int_equal(rename(folder, away), 0);
        type(&table, spell ? "p2p" : "1p");
        assert_canvas_shows(&table.canvas, "not being saved");
        assert_int_equal(rename(away, folder), 0);
        tick(&table, 60);
        assert_string_equal(app_warnings(table.app), "");
    }
    table_free(&table);
    scratch_remove(home);
}

TEST(a_time_is_tried_again_as_it_was_set)
{
    struct scratch *home = scratch_new();
    const char *obstacle = scratch_write(home, "gridwit/times", "gridwit times 2\n");
    struct table table = saved_table(home);
    tick(&table, 7);
    type_solution(&table);
    assert_canvas_shows(&table.canvas, "not recorded");
    type(&table, "uW\033");
    assert_int_equal(remove(obstacle), 0);
    tick(&table, 60);
    assert_contains(scratch_read(home, "gridwit/times"), " unaided 7000 ");
    assert_string_equal(app_warnings(table.app), "");
    table_free(&table);
    scratch_remove(home);
}

TEST(only_real_practice_sets_no_time)
{
    for (int real = 0; real < 2; real++) {
        struct scratch *home = scratch_new();
        struct game *game =
            games_start(scratch_store(home), small_samples[KIND_KENKEN].text, NO_NUMBER);
        free(game->puzzle->name);
        game->puzzle->name = xstrdup("Practice: Naked pair");
        struct table table = {app_new(routes, action_set_all(), scratch_store(home)), game,
                              snapshot_canvas(80, 24), 1};
        app_ask(table.app, (struct request){real ? REQUEST_PRACTISE : REQUEST_PLAY, .game = game,
                                            .technique = TECHNIQUE_NAKED_PAIR});
        table_free(&table);

        table =
            table_in(scratch_store(home), saves_continue(scratch_store(home), &(struct text){0}));
        type_solution(&table);
        assert_canvas_shows(&table.canvas, "SOLVED");
        assert_int_equal(scratch_read(home, "gridwit/times") == NULL, real);
        table_free(&table);
        scratch_remove(home);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_saved_within_a_second),
        cmocka_unit_test(a_failed_save_warns_once),
        cmocka_unit_test(a_shown_puzzle_counts_neither_typed_in_nor_played_afresh),
        cmocka_unit_test(each_spell_of_failed_saves_warns_and_the_saving_is_tried_again),
        cmocka_unit_test(a_time_is_tried_again_as_it_was_set),
        cmocka_unit_test(only_real_practice_sets_no_time),
    };
    return RUN_TESTS(tests);
}
