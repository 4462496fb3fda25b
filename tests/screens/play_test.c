/* The play screen: moving, writing, checking and finishing. */
#include "base/rng.h"
#include "screens/app.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

enum {
    RANDOM_KEYS = 400,
};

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_moves_over_blocks_and_round_the_edges),
        cmocka_unit_test(values_and_marks_are_written_and_taken_back),
        cmocka_unit_test(capitals_are_the_values_above_nine),
        cmocka_unit_test(a_check_marks_mistakes_and_then_rewinds),
        cmocka_unit_test(the_clock_stops_for_a_pause_and_for_help),
        cmocka_unit_test(a_full_grid_is_solved_only_if_right),
        cmocka_unit_test(the_status_bar_gains_the_rating),
        cmocka_unit_test(a_tiny_window_is_told_the_size_needed),
        cmocka_unit_test(any_keys_in_any_window_can_be_undone),
        cmocka_unit_test(a_shown_solution_is_not_called_solved),
        cmocka_unit_test(watching_a_solver_is_an_aid),
        cmocka_unit_test(wrong_marks_are_explained_as_marks),
        cmocka_unit_test(the_solution_is_shown_only_after_a_yes),
    };
    return RUN_TESTS(tests);
}
