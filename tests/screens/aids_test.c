#include <stdlib.h>

#include "screens/app.h"
#include "screens/routes.h"
#include "store/savefile.h"
#include "support/games.h"
#include "support/pattern.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

enum {
    SEEDED_MOVES = 60,
};

static struct game *sample_game(enum kind kind)
{
    return games_open(samples[kind].text, NO_NUMBER);
}

static void set(struct table *table, const char *name, const char *value)
{
    assert_true(app_save_setting(table->app, "play", name, value));
}

static void assert_position(const struct game *game, const struct grid *expected)
{
    struct grid grid = game_grid(game);
    size_t cells = game->puzzle->cell_count;
    assert_memory_equal(grid.values, expected->values, cells);
    assert_memory_equal(grid.candidates, expected->candidates, cells * sizeof *grid.candidates);
    grid_free(&grid);
}

static struct game *saved_copy(const struct game *game)
{
    struct text text = {0};
    struct error error;
    savefile_add_head(&text, game, 0);
    savefile_add_body(&text, game);
    struct game *copy = savefile_read(text_string(&text), &error);
    assert_non_null(copy);
    text_free(&text);
    return copy;
}

TEST(a_bookmark_outlives_undoing_other_moves_and_a_save)
{
    struct rng rng = rng_seeded(1);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct game *game = sample_game(kind);
        for (int i = 0; i < SEEDED_MOVES; i++)
            games_move_at_random(game, &rng);
        game_set_bookmark(game);
        struct grid marked = game_grid(game);
        while (game_undo(game))
            continue;
        games_finish(game);

        struct game *copy = saved_copy(game);
        assert_true(game_return_to_bookmark(copy));
        assert_position(copy, &marked);
        assert_true(game_undo(copy));
        assert_true(game_is_solved(copy));
        grid_free(&marked);
        game_free(copy);
        game_free(game);
    }
}

TEST(help_is_remembered_through_undo_restart_and_a_save)
{
    static const struct {
        const char *keys, *verdict;
    } helps[] = {{"SyuR", "shown."}, {"W\033", "after"}, {"i\033", "hint."}};
    for (size_t i = 0; i < COUNT_OF(helps); i++) {
        struct table table = table_new(KIND_KENKEN, 4);
        assert_true(game_is_unaided(table.game));
        type(&table, helps[i].keys);
        assert_int_equal(game_filled_count(table.game), 0);
        struct game *copy = saved_copy(table.game);
        table_free(&table);

        assert_false(game_is_unaided(copy));
        games_finish(copy);
        table = table_for(copy);
        type(&table, "l");
        assert_true(shows(&table, helps[i].verdict));
        assert_false(shows(&table, "without"));
        table_free(&table);
    }
}

TEST(a_game_can_start_and_restart_with_its_candidates)
{
    struct table table = {app_new(routes, action_set_all(), &no_store),
                          pattern_game(KIND_KAKURO, 10), snapshot_canvas(80, 24), 1};
    set(&table, "start-marked", "on");
    app_ask(table.app, (struct request){REQUEST_PLAY, .game = table.game});
    tick(&table, 0);
    assert_int_equal(table.game->position.marks[0], digit_bit(table.game->solution[0]));
    type(&table, " 1 2R");
    assert_int_equal(table.game->position.values[0], 0);
    assert_int_equal(table.game->position.marks[0], digit_bit(table.game->solution[0]));
    table_free(&table);
}

TEST(one_undo_brings_back_the_marks_that_a_value_removed)
{
    struct table table = table_new(KIND_KENKEN, 6);
    type(&table, "a1");
    assert_true(has_digit(table.game->position.marks[1], 1));
    set(&table, "remove-marks", "on");
    type(&table, "u1");
    assert_false(has_digit(table.game->position.marks[1], 1));
    type(&table, "u");
    assert_int_equal(table.game->position.values[0], 0);
    assert_true(has_digit(table.game->position.marks[1], 1));
    table_free(&table);
}

TEST(clashes_can_be_hidden_and_are_told_from_mistakes)
{
    struct table table = table_new(KIND_KENKEN, 6);
    type(&table, "5c");
    assert_canvas_shows(&table.canvas, "A1 is not 5.");
    type(&table, "j5\033");
    assert_int_not_equal(count_paper(&table, PAPER_REMOVAL), 0);
    set(&table, "show-clashes", "off");
    tick(&table, 0);
    assert_int_equal(count_paper(&table, PAPER_REMOVAL), 0);
    type(&table, "c");
    assert_int_not_equal(count_paper(&table, PAPER_REMOVAL), 0);
    table_free(&table);
}

TEST(a_digit_is_highlighted_and_not_written)
{
    struct table table = table_new(KIND_KENKEN, 6);
    type(&table, "3lj 34d3");
    assert_int_equal(game_moves_made(table.game), 3);
    assert_int_equal(count_paper(&table, PAPER_LIT_CLUE), 3); /* with the mark in the panel */
    type(&table, "d0");
    assert_int_equal(game_moves_made(table.game), 3);
    assert_int_equal(count_paper(&table, PAPER_LIT_CLUE), 0);
    table_free(&table);
}

TEST(shading_follows_the_clues_and_the_moves)
{
    struct table table = table_for(sample_game(KIND_KAKURO));
    table.canvas.colour = false;
    wait_for(&table, "difficulty");
    type(&table, "s ");
    assert_snapshot(&table.canvas, "shading-kakuro-mono");
    assert_int_not_equal(count_paper(&table, PAPER_TWO_LEFT), 0);
    assert_int_equal(count_paper(&table, PAPER_CELL_B), 0);
    type(&table, "Sy");
    assert_int_equal(count_paper(&table, PAPER_TWO_LEFT), 0);
    type(&table, "us");
    assert_int_not_equal(count_paper(&table, PAPER_CELL_B), 0);
    table_free(&table);
}

TEST(the_copied_text_reads_back_as_the_puzzle)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = table_for(sample_game(kind));
        type(&table, "Syy");
        char *copied = app_take_copied(table.app);
        assert_int_equal(strchr(copied, '\n') == NULL, kind == KIND_SUDOKU);
        struct game *game = games_open(copied, NO_NUMBER);
        size_t cells = game->puzzle->cell_count;
        assert_memory_equal(game->puzzle->givens, table.game->puzzle->givens, cells);
        assert_memory_equal(game->solution, table.game->solution, cells);
        assert_null(app_take_copied(table.app));
        game_free(game);
        free(copied);
        table_free(&table);
    }
}

TEST(a_key_that_one_overlay_uses_up_leaves_those_below_it_open)
{
    struct table table = table_new(KIND_KENKEN, 6);
    char wrong[] = {digit_char(table.game->solution[table.game->seat.cursor] % 6 + 1), '\0'};
    type(&table, wrong);
    type(&table, "vc");
    assert_canvas_shows(&table.canvas, "[x]");
    type(&table, "\033");
    assert_false(shows(&table, "[x]"));
    type(&table, "c");
    assert_int_equal(game_moves_made(table.game), 0);

    /* The digit still answers the question that the offer interrupted. */
    type(&table, "dé2");
    assert_int_equal(game_moves_made(table.game), 0);
    type(&table, "2");
    assert_int_equal(game_moves_made(table.game), 1);
    table_free(&table);
}

TEST(azerty_is_offered_once_and_then_writes_digits)
{
    struct table table = table_new(KIND_KENKEN, 6);
    type(&table, "&é");
    assert_canvas_shows(&table.canvas, "AZERTY");
    type(&table, "\033é");
    assert_false(shows(&table, "AZERTY"));
    assert_int_equal(game_moves_made(table.game), 0);
    table_free(&table);

    table = table_new(KIND_KENKEN, 9);
    type(&table, "ç\r&l§lçlèà");
    assert_memory_equal(table.game->position.values, "\1\6\11", 4);
    table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bookmark_outlives_undoing_other_moves_and_a_save),
        cmocka_unit_test(help_is_remembered_through_undo_restart_and_a_save),
        cmocka_unit_test(a_game_can_start_and_restart_with_its_candidates),
        cmocka_unit_test(one_undo_brings_back_the_marks_that_a_value_removed),
        cmocka_unit_test(clashes_can_be_hidden_and_are_told_from_mistakes),
        cmocka_unit_test(a_digit_is_highlighted_and_not_written),
        cmocka_unit_test(shading_follows_the_clues_and_the_moves),
        cmocka_unit_test(the_copied_text_reads_back_as_the_puzzle),
        cmocka_unit_test(a_key_that_one_overlay_uses_up_leaves_those_below_it_open),
        cmocka_unit_test(azerty_is_offered_once_and_then_writes_digits),
    };
    return RUN_TESTS(tests);
}
