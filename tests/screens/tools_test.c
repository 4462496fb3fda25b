/* Marks, the selection, colours, strikes and trials, as keys and the mouse reach them. */
#include <stdlib.h>

#include "screens/config_file.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

static struct table small_table(enum kind kind)
{
    return table_for(games_open(small_samples[kind].text, NO_NUMBER));
}

static void point(struct table *table, enum mouse_button button, struct spot wanted)
{
    const struct canvas *canvas = &table->canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct spot spot = canvas->spots[i];
        if (spot.type == wanted.type && spot.id == wanted.id && spot.digit == wanted.digit) {
            app_mouse(table->app, canvas,
                      (struct mouse){button, i % canvas->width, i / canvas->width}, table->now);
            tick(table, 0);
            return;
        }
    }
    fail_msg("there is no such spot");
}

static struct spot slot(size_t cell, int digit)
{
    return (struct spot){.type = SPOT_CELL, .id = cell, .digit = digit};
}

TEST(marks_and_erasing_apply_to_the_selection_as_one_move)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = small_table(kind);
        const struct position *position = &table.game->position;
        size_t first = table.game->seat.cursor;
        app_key(table.app, (struct key){SYMBOL_RIGHT, MODIFIER_SHIFT}, table.now);
        type(&table, " 1t2P3");
        for (size_t cell = first; cell <= first + 1; cell++) {
            assert_int_equal(position->marks[cell], digit_bit(1));
            assert_int_equal(position->notes[cell], digit_bit(2));
            assert_int_equal(position->colours[cell], 3);
        }
        type(&table, "xPx");
        assert_false(position->marks[first] || position->notes[first] || position->colours[first]);
        assert_int_equal(game_moves_made(table.game), 5);
        type(&table, "h");
        assert_int_equal(table.game->seat.selection.count, 0);
        table_free(&table);
    }
}

TEST(a_selection_made_piece_by_piece_lasts_until_a_move)
{
    struct table table = small_table(KIND_KILLER);
    const struct seat *seat = &table.game->seat;
    const size_t counts[] = {3, 4, 4, 4, 3}; /* cage, box, row, column, and the cage again */
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        type(&table, "@");
        assert_int_equal(seat->selection.count, counts[i]);
    }
    type(&table, "ll#");
    point(&table, MOUSE_LEFT, slot(15, 0));
    point(&table, MOUSE_LEFT, slot(0, 0));
    assert_int_equal(seat->selection.count, 4);
    type(&table, " 1l");
    assert_int_equal(seat->selection.count, 0);
    type(&table, "#\033");
    assert_int_equal(seat->selection.count, 0);
    table_free(&table);
}

TEST(a_drag_selects_and_leaves_the_candidate_where_it_began)
{
    struct table table = small_table(KIND_SUDOKU);
    type(&table, "a");
    point(&table, MOUSE_LEFT, slot(1, 1));
    assert_false(has_digit(table.game->position.marks[1], 1));
    point(&table, MOUSE_DRAG, slot(2, 1));
    point(&table, MOUSE_DRAG, slot(6, 1));
    assert_true(has_digit(table.game->position.marks[1], 1));
    assert_int_equal(table.game->seat.selection.count, 3);

    point(&table, MOUSE_LEFT, (struct spot){.type = SPOT_NONE});
    point(&table, MOUSE_DRAG, slot(9, 1));
    point(&table, MOUSE_DRAG, slot(10, 0));
    assert_int_equal(table.game->seat.selection.count, 2);
    table_free(&table);
}

TEST(a_fast_drag_skips_no_cell)
{
    static const size_t ways[][4] = {{0, 1, 2, 3}, {13, 9, 5, 1}, {3, 6, 9, 12}};
    struct table table = small_table(KIND_KENKEN);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        point(&table, MOUSE_LEFT, slot(ways[i][0], 0));
        point(&table, MOUSE_DRAG, slot(ways[i][3], 0));
        assert_int_equal(table.game->seat.selection.count, 4);
        for (size_t j = 0; j < 4; j++)
            assert_true(table.game->seat.selected[ways[i][j]]);
    }
    table_free(&table);
}

TEST(a_check_is_recorded_as_help_for_the_next_move_only)
{
    struct table table = small_table(KIND_KENKEN);
    const struct game_history *history = &table.game->history;
    type(&table, "c1");
    assert_int_equal(history_last(history)->aid, AID_CHECK);
    type(&table, "l2");
    assert_int_equal(history_last(history)->aid, AID_NONE);
    table_free(&table);
}

TEST(a_fill_keeps_to_its_cells_and_follows_the_setting)
{
    struct table table = small_table(KIND_KAKURO);
    const digit_set *marks = table.game->position.marks;
    type(&table, "l=");
    assert_int_equal(marks[1], digit_bit(1) | digit_bit(3));
    assert_int_equal(marks[0], 0);
    app_save_setting(table.app, "play", "fill-by-clues", "off");
    type(&table, "M=");
    assert_int_equal(marks[1], table.game->puzzle->digits);
    table_free(&table);
}

TEST(a_click_strikes_a_combination_and_a_check_finds_a_wrong_strike)
{
    struct table table = small_table(KIND_KENKEN);
    const struct group *cage = puzzle_group_of(table.game->puzzle, 2, ROLE_CAGE);
    struct spot only = {.type = SPOT_COMBINATION, .id = cage->index};
    type(&table, "ll");
    point(&table, MOUSE_LEFT, only);
    assert_true(table.game->position.struck[cage->index][0]);
    type(&table, "c");
    assert_canvas_shows(&table.canvas, "1 mistake");
    type(&table, "v");
    point(&table, MOUSE_LEFT, only);
    assert_false(table.game->position.struck[cage->index][0]);
    type(&table, "Xq");
    assert_true(app_is_running(table.app));
    table_free(&table);
}

TEST(a_candidate_is_coloured)
{
    struct table table = small_table(KIND_KENKEN);
    type(&table, "Q3");
    assert_canvas_shows(&table.canvas, "not pencilled");
    type(&table, " 3Q32");
    assert_int_equal(table.game->position.mark_colours[0][3], 2);
    type(&table, "$");
    assert_int_equal(table.game->position.mark_colours[0][3], 0);
    table_free(&table);
}

TEST(trials_nest_and_the_other_branch_is_found)
{
    struct table table = small_table(KIND_KENKEN);
    const uint8_t *values = table.game->position.values;
    type(&table, "{4l{1");
    assert_canvas_shows(&table.canvas, "TRIAL 2");
    type(&table, "|}");
    assert_false(shows(&table, "TRIAL"));
    assert_true(values[0] == 4 && values[1] == 0);
    type(&table, "2u3~");
    assert_int_equal(values[1], 2);
    assert_canvas_shows(&table.canvas, "Branch 1 of 2");
    table_free(&table);
}

TEST(a_clash_is_told_the_clock_hidden_and_the_position_copied)
{
    struct table table = small_table(KIND_SUDOKU);
    type(&table, "4");
    assert_canvas_shows(&table.canvas, "row A");
    app_key(table.app, (struct key){'T', MODIFIER_CTRL}, table.now);
    tick(&table, 0);
    assert_false(shows(&table, "00:00"));
    type(&table, "uYY");
    char *copied = app_take_copied(table.app);
    assert_contains(copied, "sudoku 4");
    free(copied);
    table_free(&table);
}

TEST(a_key_that_the_player_has_bound_beats_a_tools_default)
{
    struct scratch *scratch = scratch_new();
    struct text report = {0};
    struct config config;
    config_init(&config);
    config_load(&config,
                scratch_write(scratch, "config.ini", "[keys]\nhint = t #\njump-up = Shift-Up\n"),
                &report);
    assert_string_equal(text_string(&report), "");
    assert_int_equal(keymap_find(&config.keymap, CONTEXT_PLAY, (struct key){'t', 0}), ACTION_HINT);
    assert_int_equal(
        keymap_find(&config.keymap, CONTEXT_PLAY, (struct key){SYMBOL_UP, MODIFIER_SHIFT}),
        ACTION_JUMP_UP);
    text_free(&report);
    scratch_remove(scratch);
}

static size_t count_struck(const struct game *game)
{
    const struct group *cage = puzzle_group_of(game->puzzle, game->seat.cursor, ROLE_CAGE);
    size_t count = 0;
    for (size_t i = 0; i < cage->combos.count; i++)
        count += game->position.struck[cage->index][i];
    return count;
}

TEST(striking_goes_on_until_it_is_ended)
{
    struct table table = table_for(games_open(samples[KIND_KILLER].text, NO_NUMBER));
    struct game *game = table.game;
    while (puzzle_group_of(game->puzzle, game->seat.cursor, ROLE_CAGE)->combos.count < 3)
        game->seat.cursor++;
    type(&table, "Xab");
    press(&table, SYMBOL_DOWN);
    press(&table, SYMBOL_UP);
    type(&table, "c");
    assert_int_equal(count_struck(game), 3);
    assert_canvas_shows(&table.canvas, "Esc ends");
    press(&table, SYMBOL_ESCAPE);
    type(&table, "u");
    assert_int_equal(count_struck(game), 2);
    table_free(&table);
}

TEST(a_selection_stops_at_the_edge)
{
    static const uint32_t arrows[] = {SYMBOL_UP, SYMBOL_LEFT, SYMBOL_DOWN, SYMBOL_RIGHT};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t i = 0; i < COUNT_OF(arrows); i++) {
            struct table table = small_table(kind);
            struct seat *seat = &table.game->seat;
            size_t corner = seat->cursor = i < 2 ? 0 : table.game->puzzle->cell_count - 1;
            app_key(table.app, (struct key){arrows[i], MODIFIER_SHIFT}, table.now);
            assert_int_equal(seat->cursor, corner);
            assert_int_equal(seat->selection.count, 1);
            table_free(&table);
        }
    }
}

TEST(the_first_value_that_leaves_stale_marks_says_how_to_clear_them)
{
    for (int tidy = 0; tidy <= 1; tidy++) {
        struct table table = small_table(KIND_KENKEN);
        app_save_setting(table.app, "play", "remove-marks", tidy ? "on" : "off");
        type(&table, "l 4 h4");
        assert_int_equal(shows(&table, "f clears"), !tidy);
        type(&table, "u4");
        assert_false(shows(&table, "f clears"));
        table_free(&table);
    }
}

TEST(the_key_bar_shows_a_tool_beside_its_kin)
{
    struct table table = small_table(KIND_KILLER);
    tick(&table, 0);
    assert_false(shows(&table, "t notes"));
    type(&table, " ");
    assert_canvas_shows(&table.canvas, "Space pen  t notes  P colour");
    assert_canvas_shows(&table.canvas, "m menu");
    type(&table, " v");
    assert_canvas_shows(&table.canvas, "X strike out");
    assert_canvas_shows(&table.canvas, "m menu");
    table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_and_erasing_apply_to_the_selection_as_one_move),
        cmocka_unit_test(a_selection_made_piece_by_piece_lasts_until_a_move),
        cmocka_unit_test(a_drag_selects_and_leaves_the_candidate_where_it_began),
        cmocka_unit_test(a_fast_drag_skips_no_cell),
        cmocka_unit_test(a_check_is_recorded_as_help_for_the_next_move_only),
        cmocka_unit_test(a_fill_keeps_to_its_cells_and_follows_the_setting),
        cmocka_unit_test(a_click_strikes_a_combination_and_a_check_finds_a_wrong_strike),
        cmocka_unit_test(a_candidate_is_coloured),
        cmocka_unit_test(trials_nest_and_the_other_branch_is_found),
        cmocka_unit_test(a_clash_is_told_the_clock_hidden_and_the_position_copied),
        cmocka_unit_test(a_key_that_the_player_has_bound_beats_a_tools_default),
        cmocka_unit_test(striking_goes_on_until_it_is_ended),
        cmocka_unit_test(a_selection_stops_at_the_edge),
        cmocka_unit_test(the_first_value_that_leaves_stale_marks_says_how_to_clear_them),
        cmocka_unit_test(the_key_bar_shows_a_tool_beside_its_kin),
    };
    return RUN_TESTS(tests);
}
