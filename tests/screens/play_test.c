#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"
#include "rules/path.h"
#include "rules/rate.h"
#include "screens/app.h"
#include "screens/routes.h"
#include "store/saves.h"
#include "support/games.h"
#include "support/pattern.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

enum {
    RANDOM_KEYS = 400,
};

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

static void assert_cursor(const struct table *table, int x, int y)
{
    assert_int_equal(table->game->seat.cursor, puzzle_cell_at(table->game->puzzle, x, y));
}

TEST(the_cursor_moves_over_blocks_and_round_the_edges)
{
    struct table table = table_new(KIND_KAKURO, 10);
    assert_cursor(&table, 1, 1);
    type(&table, "ll");
    assert_cursor(&table, 4, 1);
    type(&table, "L");
    assert_cursor(&table, 9, 1);
    type(&table, "l");
    assert_cursor(&table, 1, 1);
    type(&table, "k");
    assert_cursor(&table, 1, 9);
    press(&table, SYMBOL_END);
    assert_cursor(&table, 9, 9);
    press(&table, SYMBOL_PAGE_UP);
    assert_cursor(&table, 9, 1);
    table_free(&table);
}

TEST(values_and_marks_are_written_and_taken_back)
{
    struct table table = table_new(KIND_SUDOKU, 9);
    type(&table, " 17");
    assert_canvas_shows(&table.canvas, "PENCIL");
    assert_canvas_shows(&table.canvas, "A ┃ ₁₇ ✎│");
    type(&table, "7");
    press(&table, SYMBOL_ENTER);
    assert_canvas_shows(&table.canvas, "A ┃  1 ✎│");
    type(&table, "u");
    assert_canvas_shows(&table.canvas, "A ┃  ₁ ✎│");
    type(&table, "rR");
    assert_canvas_shows(&table.canvas, "A ┃    ✎│");
    type(&table, "ll5");
    assert_canvas_shows(&table.canvas, "A3 is given");
    table_free(&table);
}

TEST(capitals_are_the_values_above_nine)
{
    struct table table = table_new(KIND_KENKEN, 12);
    type(&table, "b");
    assert_int_equal(table.game->position.values[0], 0);
    type(&table, "B");
    assert_int_equal(table.game->position.values[0], 11);
    type(&table, "D");
    assert_canvas_shows(&table.canvas, "from 1 to C");
    table_free(&table);
}

TEST(a_check_marks_mistakes_and_then_rewinds)
{
    struct table table = table_new(KIND_KENKEN, 6);
    type(&table, "1c");
    assert_canvas_shows(&table.canvas, "No mistakes");
    type(&table, "l5j3");
    assert_int_equal(count_paper(&table, PAPER_REMOVAL), 0);
    type(&table, "c");
    assert_canvas_shows(&table.canvas, "A2 is not 5.");
    assert_int_not_equal(count_paper(&table, PAPER_REMOVAL), 0);
    type(&table, "c");
    assert_int_equal(game_filled_count(table.game), 1);
    assert_int_equal(count_paper(&table, PAPER_REMOVAL), 0);
    table_free(&table);
}

TEST(a_mistake_is_shown_instead_of_a_hint)
{
    struct table table = table_new(KIND_KENKEN, 6);
    type(&table, " 1234561i");
    assert_canvas_shows(&table.canvas, "marks in A1");
    assert_false(shows(&table, "Hint"));
    table_free(&table);
}

TEST(a_hint_comes_in_stages_and_is_one_move)
{
    struct table table = table_new(KIND_SUDOKU, 9);
    size_t filled = game_filled_count(table.game);
    type(&table, "i");
    wait_for(&table, "Hint 1/3");
    assert_int_not_equal(count_paper(&table, PAPER_HINT), 0);
    assert_int_equal(count_paper(&table, PAPER_REASON), 0);
    type(&table, "ii");
    assert_canvas_shows(&table.canvas, "Hint 3/3");
    assert_int_not_equal(count_paper(&table, PAPER_REASON), 0);

    type(&table, "e");
    assert_false(shows(&table, "Hint 3/3"));
    press(&table, SYMBOL_ESCAPE);
    assert_canvas_shows(&table.canvas, "i apply");
    type(&table, "i");
    assert_int_equal(game_filled_count(table.game), filled + 1);
    assert_int_equal(game_moves_made(table.game), 1);
    assert_int_equal(table.game->hints, 1);
    table_free(&table);
}

TEST(a_reveal_says_so_from_the_start)
{
    uint8_t *solution = sample_values("1234341221434321");
    struct puzzle *blank = sample_parse("sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\n");
    struct table table = table_for(game_new(blank, solution, NO_NUMBER));
    type(&table, "i");
    wait_for(&table, "Hint 1/3");
    assert_canvas_shows(&table.canvas, "Reveal");
    assert_canvas_shows(&table.canvas, "settles");
    table_free(&table);
    free(solution);
}

TEST(a_move_or_escape_ends_a_hint)
{
    struct table table = table_new(KIND_SUDOKU, 9);
    type(&table, "ia");
    tick(&table, 0);
    assert_false(shows(&table, "Hint"));
    type(&table, "i");
    wait_for(&table, "Hint 1/3");
    press(&table, SYMBOL_ESCAPE);
    assert_false(shows(&table, "Hint"));
    table_free(&table);
}

/* Plays the easiest steps, with all the marks made, up to the first that has links. */
static struct table table_at_chain(void)
{
    struct game *game = games_open(sample_with_chain, NO_NUMBER);
    game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
    struct grid grid = game_grid(game);
    struct budget budget = {0};
    struct engine *engine = engine_new(&grid, true, &budget);
    struct step step = {0};
    while (path_next(engine, game->solution, &budget, &step) && !step.links.count) {
        engine_apply(engine, &step);
        game_apply_step(game, &step);
    }
    step_free(&step);
    engine_free(engine);
    grid_free(&grid);
    return table_for(game);
}

TEST(a_chain_is_told_link_by_link_before_it_is_applied)
{
    struct table table = table_at_chain();
    size_t moves = game_moves_made(table.game);
    type(&table, "i");
    assert_canvas_shows(&table.canvas, "Searching...");
    assert_canvas_shows(&table.canvas, "Esc cancel");
    wait_for(&table, "Hint 1/3");
    type(&table, "ii");
    assert_canvas_shows(&table.canvas, "Link 1/");
    type(&table, "ii,");
    assert_canvas_shows(&table.canvas, "Link 2/");
    type(&table, ".");
    assert_canvas_shows(&table.canvas, "i apply");
    assert_int_equal(game_moves_made(table.game), moves);
    type(&table, "i");
    assert_int_equal(game_moves_made(table.game), moves + 1);
    table_free(&table);
}

static size_t candidates_after_a_hint(const char *mode, const char *keys)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "config.ini", mode);
    struct table table =
        table_in(scratch_store(home), games_open(samples[KIND_KAKURO].text, NO_NUMBER));
    type(&table, keys);
    wait_for(&table, "Hint 1/3");
    type(&table, ".");
    while (game_moves_made(table.game) < 2)
        type(&table, "i");

    size_t count = 0;
    for (size_t cell = 0; cell < table.game->puzzle->cell_count; cell++)
        count += table.game->position.values[cell]
                     ? 1
                     : (size_t)digit_count(table.game->position.marks[cell]);
    table_free(&table);
    scratch_remove(home);
    return count;
}

TEST(a_key_or_a_setting_asks_for_the_most_effective_hint)
{
    static const char setting[] = "[hints]\nmode = most-effective\n";
    size_t simplest = candidates_after_a_hint("", "ai");
    size_t effective = candidates_after_a_hint("", "aIi");
    assert_true(effective < simplest);
    assert_int_equal(candidates_after_a_hint(setting, "ai"), effective);
    assert_int_equal(candidates_after_a_hint(setting, "aIi"), simplest);
}

TEST(a_walk_goes_both_ways_and_leaves_the_game_alone)
{
    struct table table = table_at_chain();
    struct game before = *table.game;
    type(&table, "W");
    wait_for(&table, "Link 1/");
    assert_canvas_shows(&table.canvas, "From your position");
    type(&table, "i");
    assert_canvas_shows(&table.canvas, "Link 2/");
    press(&table, SYMBOL_END);
    wait_for(&table, "Solved");
    type(&table, "h");
    assert_canvas_shows(&table.canvas, "Full house");
    press(&table, SYMBOL_HOME);
    type(&table, "hllh");
    assert_canvas_shows(&table.canvas, "step 2 of ");
    type(&table, "5\033");
    assert_false(shows(&table, "WALK"));
    assert_int_equal(table.game->history.at, before.history.at);
    assert_int_equal(table.game->seat.cursor, before.seat.cursor);
    table_free(&table);
}

TEST(a_walk_starts_afresh_after_a_mistake_and_can_skip_singles)
{
    struct table table = table_for(games_open(small_samples[KIND_SUDOKU].text, 0));
    game_set_value(table.game, table.game->seat.cursor,
                   table.game->solution[table.game->seat.cursor] % 4 + 1, false);
    type(&table, "W");
    wait_for(&table, "Step 1 ");
    assert_canvas_shows(&table.canvas, "From the start");
    type(&table, "\t");
    wait_for(&table, "Solved");
    assert_snapshot(&table.canvas, "walk-solved");
    table_free(&table);
}

TEST(a_walk_goes_round_the_steps_that_the_rating_lists)
{
    struct table table = table_for(games_open(samples[KIND_KILLER].text, 0));
    struct rating rating;
    assert_true(
        rate_puzzle(table.game->puzzle, table.game->solution, &(struct budget){0}, &rating));
    const struct hard_steps *hard = &rating.hard_steps;
    assert_true(hard->count > 1);
    type(&table, "W");
    wait_for(&table, "Step 1 ");
    press(&table, SYMBOL_END);
    wait_for(&table, "Solved");
    for (size_t i = 0; i <= hard->count; i++) {
        struct text status = {0};
        text_printf(&status, "step %zu of ", hard->items[i < hard->count ? i : 0].number);
        type(&table, "H");
        assert_canvas_shows(&table.canvas, text_string(&status));
        text_free(&status);
    }
    table_free(&table);
}

TEST(the_clock_stops_for_a_pause_and_for_help)
{
    struct table table = table_new(KIND_SUDOKU, 9);
    tick(&table, 65);
    type(&table, "p");
    tick(&table, 100);
    assert_canvas_shows(&table.canvas, "PAUSED   01:05");
    assert_false(shows(&table, "┃"));
    type(&table, "1?");
    assert_int_equal(table.game->position.values[0], 0);
    tick(&table, 100);
    type(&table, "?");
    tick(&table, 3600);
    assert_canvas_shows(&table.canvas, "PEN   1:01:05");
    table_free(&table);
}

TEST(a_full_grid_is_solved_only_if_right)
{
    struct table table = table_new(KIND_KENKEN, 3);
    type(&table, "1\t2\t3\t2\t3\t1\t3\t1\t1");
    assert_canvas_shows(&table.canvas, "The grid is full");
    assert_false(shows(&table, "SOLVED"));
    tick(&table, 7);
    type(&table, "2");
    tick(&table, 100);
    assert_canvas_shows(&table.canvas, "SOLVED   00:07");
    type(&table, "1x");
    assert_true(game_is_solved(table.game));
    assert_canvas_shows(&table.canvas, "Well done");
    table_free(&table);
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

TEST(the_status_bar_gains_the_rating)
{
    struct table table = table_new(KIND_SUDOKU, 4);
    wait_for(&table, ", difficulty ");
    table_free(&table);
}

TEST(a_tiny_window_is_told_the_size_needed)
{
    struct table table = table_new(KIND_KAKURO, 10);
    canvas_reset(&table.canvas, 30, 8);
    type(&table, "z");
    assert_canvas_shows(&table.canvas, "40");
    table_free(&table);
}

TEST(any_keys_in_any_window_can_be_undone)
{
    static const char keys[] = "hjklHJKL\t12345 0\rafuriiie,.IWcczpRsdbUSy\033";
    struct rng rng = rng_seeded(1);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = table_new(kind, 6);
        const struct puzzle *puzzle = table.game->puzzle;
        for (int i = 0; i < RANDOM_KEYS; i++) {
            if (i % 20 == 0)
                canvas_reset(&table.canvas, (int)rng_below(&rng, 130), (int)rng_below(&rng, 45));
            type(&table, (const char[]){keys[rng_below(&rng, sizeof keys - 1)], '\0'});
        }
        for (size_t moves = game_moves_made(table.game) + 2; moves > 0; moves--)
            type(&table, "\033u");
        assert_memory_equal(table.game->position.values, puzzle->givens, puzzle->cell_count);
        table_free(&table);
    }
}

TEST(a_shown_solution_is_not_called_solved)
{
    struct table table = table_new(KIND_KENKEN, 3);
    type(&table, "Sy");
    assert_canvas_shows(&table.canvas, "SHOWN");
    assert_false(shows(&table, "SOLVED"));
    table_free(&table);
}

TEST(watching_a_solver_is_an_aid)
{
    struct table table = table_new(KIND_KENKEN, 3);
    type(&table, "w\033");
    type(&table, "1\t2\t3\t2\t3\t1\t3\t1\t2");
    assert_canvas_shows(&table.canvas, "watching");
    assert_false(game_is_unaided(table.game));
    table_free(&table);
}

TEST(wrong_marks_are_explained_as_marks)
{
    struct table table = table_new(KIND_KENKEN, 3);
    type(&table, " 1231c");
    assert_canvas_shows(&table.canvas, "The pencil marks in A1");
    assert_false(shows(&table, "clash"));
    table_free(&table);
}

static void type_solution(struct table *table)
{
    for (size_t cell = 0; cell < table->game->puzzle->cell_count; cell++) {
        table->game->seat.cursor = cell;
        press(table, (uint32_t)digit_char(table->game->solution[cell]));
    }
}

static void click(struct table *table, int x, int y)
{
    app_mouse(table->app, &table->canvas, (struct mouse){.button = MOUSE_LEFT, .x = x, .y = y},
              table->now);
    tick(table, 0);
}

TEST(the_solution_is_shown_only_after_a_yes)
{
    const char *const refusals[] = {"S", "SS", "Sn", "S\r", "S\033", "Ssy", "mS", "mSn"};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        struct table table = table_new(KIND_KENKEN, 3);
        type(&table, refusals[i]);
        assert_true(game_is_unaided(table.game) && !game_moves_made(table.game));
        assert_int_equal(shows(&table, "Show the solution?"), strchr(refusals[i], '\0')[-1] == 'S');
        assert_canvas_shows(&table.canvas, "PEN");
        table_free(&table);
    }

    struct table table = table_new(KIND_KENKEN, 3);
    type(&table, "S");
    assert_canvas_shows(&table.canvas, "y yes  n no");
    click(&table, 9, 23);
    assert_false(table.game->revealed || shows(&table, "y yes"));
    type(&table, "S");
    click(&table, 2, 23);
    assert_true(game_shows_solution(table.game));
    type(&table, "l");
    assert_canvas_shows(&table.canvas, "Press u to get");
    table_free(&table);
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
        cmocka_unit_test(the_cursor_moves_over_blocks_and_round_the_edges),
        cmocka_unit_test(values_and_marks_are_written_and_taken_back),
        cmocka_unit_test(capitals_are_the_values_above_nine),
        cmocka_unit_test(a_check_marks_mistakes_and_then_rewinds),
        cmocka_unit_test(a_mistake_is_shown_instead_of_a_hint),
        cmocka_unit_test(a_hint_comes_in_stages_and_is_one_move),
        cmocka_unit_test(a_reveal_says_so_from_the_start),
        cmocka_unit_test(a_move_or_escape_ends_a_hint),
        cmocka_unit_test(a_chain_is_told_link_by_link_before_it_is_applied),
        cmocka_unit_test(a_key_or_a_setting_asks_for_the_most_effective_hint),
        cmocka_unit_test(a_walk_goes_both_ways_and_leaves_the_game_alone),
        cmocka_unit_test(a_walk_starts_afresh_after_a_mistake_and_can_skip_singles),
        cmocka_unit_test(a_walk_goes_round_the_steps_that_the_rating_lists),
        cmocka_unit_test(the_clock_stops_for_a_pause_and_for_help),
        cmocka_unit_test(a_full_grid_is_solved_only_if_right),
        cmocka_unit_test(a_move_is_saved_within_a_second),
        cmocka_unit_test(a_failed_save_warns_once),
        cmocka_unit_test(the_status_bar_gains_the_rating),
        cmocka_unit_test(a_tiny_window_is_told_the_size_needed),
        cmocka_unit_test(any_keys_in_any_window_can_be_undone),
        cmocka_unit_test(a_shown_solution_is_not_called_solved),
        cmocka_unit_test(watching_a_solver_is_an_aid),
        cmocka_unit_test(wrong_marks_are_explained_as_marks),
        cmocka_unit_test(the_solution_is_shown_only_after_a_yes),
        cmocka_unit_test(a_shown_puzzle_counts_neither_typed_in_nor_played_afresh),
        cmocka_unit_test(each_spell_of_failed_saves_warns_and_the_saving_is_tried_again),
        cmocka_unit_test(a_time_is_tried_again_as_it_was_set),
        cmocka_unit_test(only_real_practice_sets_no_time),
    };
    return RUN_TESTS(tests);
}
