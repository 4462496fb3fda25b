#include "game/game.h"

#include <stdlib.h>

#include "rules/hint.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/test.h"

/* Its solution is 1234 3412 2143 4321. */
static const char small[] = "sudoku 4\n1 . . .\n. . . 2\n. . 4 .\n. 3 . .\n";

enum {
    MOVES = 300,
};

static char *position_of(const struct game *game)
{
    struct text text = {0};
    struct position_field field = {0};
    do {
        uint32_t content = position_get(&game->position, field);
        if (content)
            text_printf(&text, "%d.%zu.%zu=%x ", (int)field.type, field.place, field.item, content);
    } while (position_next_field(&game->position, &field));
    text_add_char(&text, '\n');
    return text.bytes;
}

static void assert_position(const struct game *game, const char *expected)
{
    char *position = position_of(game);
    assert_string_equal(position, expected);
    free(position);
}

TEST(undo_and_redo_pass_through_every_position)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct game *game = games_open(samples[kind].text, NO_NUMBER);
        struct rng rng = rng_seeded(kind);
        char *positions[MOVES + 1] = {position_of(game)};
        while (game_moves_made(game) < MOVES) {
            if (games_move_at_random(game, &rng))
                positions[game_moves_made(game)] = position_of(game);
            assert_position(game, positions[game_moves_made(game)]);
        }
        while (game_undo(game))
            assert_position(game, positions[game_moves_made(game)]);
        assert_int_equal(game_moves_made(game), 0);
        while (game_redo(game))
            assert_position(game, positions[game_moves_made(game)]);
        assert_int_equal(game_moves_made(game), MOVES);

        for (size_t i = 0; i <= MOVES; i++)
            free(positions[i]);
        game_free(game);
    }
}

TEST(only_a_real_move_starts_a_branch)
{
    struct game *game = games_open(small, NO_NUMBER);
    assert_int_equal(game->seat.cursor, 1);
    assert_true(game_set_value(game, 2, 3, false));
    assert_true(game_undo(game));
    assert_int_equal(game->seat.cursor, 2);

    assert_false(game_set_value(game, 0, 2, false)); /* a given */
    assert_false(game_erase(game, ONE_CELL(0)));
    assert_false(game_set_value(game, 1, 5, false));
    assert_false(game_toggle_mark(game, ONE_CELL(1), 0));
    assert_false(game_erase(game, ONE_CELL(1)));
    assert_false(game_restart(game, FILL_NONE));
    assert_int_equal(history_next(&game->history), 1);

    assert_true(game_toggle_mark(game, ONE_CELL(1), 2));
    assert_false(game_redo(game));
    game_free(game);
}

TEST(erasing_takes_the_value_and_then_the_marks)
{
    struct game *game = games_open(small, NO_NUMBER);
    game_toggle_mark(game, ONE_CELL(1), 4);
    game_set_value(game, 1, 2, false);
    assert_int_equal(game_filled_count(game), 5);
    assert_false(game_is_mistake(game, 1));
    game_erase(game, ONE_CELL(1));
    assert_int_equal(game->position.marks[1], digit_bit(4));
    game_erase(game, ONE_CELL(1));
    assert_int_equal(game->position.marks[1], 0);
    game_free(game);
}

TEST(filling_keeps_the_players_marks_and_filtering_follows_lone_ones)
{
    struct game *game = games_open(small, NO_NUMBER);
    game_toggle_mark(game, ONE_CELL(1), 1);
    game_toggle_mark(game, ONE_CELL(1), 2);
    game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
    assert_int_equal(game->position.marks[1], digit_bit(1) | digit_bit(2));
    assert_int_equal(game->position.marks[2], digit_bit(3));

    assert_true(game_filter(game, span_of_board(game->puzzle), FILL_BY_CLUES));
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (!game->position.values[cell])
            assert_int_equal(game->position.marks[cell], digit_bit(game->solution[cell]));
    }
    assert_false(game_filter(game, span_of_board(game->puzzle), FILL_BY_CLUES));
    game_free(game);
}

TEST(filtering_does_not_hide_a_mistake)
{
    struct game *game = games_open(small, NO_NUMBER);
    game_fill_marks(game, ONE_CELL(1), FILL_BY_CLUES);
    game_toggle_mark(game, ONE_CELL(1), 1);
    game_toggle_mark(game, ONE_CELL(1), 2);
    game_toggle_mark(game, ONE_CELL(1), 4);
    assert_false(game_filter(game, span_of_board(game->puzzle), FILL_BY_CLUES));
    assert_true(game_is_mistake(game, 1));
    game_free(game);
}

TEST(rewind_stops_at_the_last_position_without_a_mistake)
{
    struct game *game = games_open(small, NO_NUMBER);
    game_set_value(game, 1, 4, false);
    game_set_value(game, 1, 2, false);
    game_set_value(game, 2, 4, false);
    game_set_value(game, 4, 3, false);
    assert_int_equal(game_mistake_count(game), 1);
    assert_int_equal(game_rewind(game), 2);
    assert_int_equal(game->position.values[1], 2);
    assert_int_equal(game_rewind(game), 0);
    assert_true(game_redo(game));
    game_free(game);
}

static void assert_step_shows(const struct game *game, const struct step *step)
{
    struct grid grid = game_grid(game);
    LIST_EACH (placement, step->placements)
        assert_int_equal(digit_bit(grid.values[placement->cell]), placement->digits);
    LIST_EACH (removal, step->removals)
        assert_false(grid.candidates[removal->cell] & removal->digits);
    grid_free(&grid);
}

TEST(hints_alone_finish_a_game_with_or_without_marks)
{
    for (int round = 0; round < 2 * KIND_COUNT; round++) {
        struct game *game = games_open(samples[round / 2].text, NO_NUMBER);
        if (round % 2)
            game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
        while (!game_is_solved(game)) {
            struct grid grid = game_grid(game);
            step_list hint = {0};
            assert_true(hint_find(&grid, game->solution, HINT_SIMPLEST, NO_CELL,
                                  &(struct budget){0}, &hint));
            const struct step *step = steps_last(&hint);
            assert_true(game_apply_step(game, step));
            assert_step_shows(game, step);
            assert_int_equal(game_mistake_count(game), 0);
            steps_free(&hint);
            grid_free(&grid);
        }
        game_free(game);
    }
}

TEST(the_clock_counts_only_play)
{
    struct game *game = games_open(small, NO_NUMBER);
    game_clock(game, 100, true);
    game_clock(game, 103, false);
    game_clock(game, 200, true);
    games_finish(game);
    game_clock(game, 204, true);
    game_clock(game, 300, true);
    assert_true(game->seconds == 7);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_pass_through_every_position),
        cmocka_unit_test(only_a_real_move_starts_a_branch),
        cmocka_unit_test(erasing_takes_the_value_and_then_the_marks),
        cmocka_unit_test(filling_keeps_the_players_marks_and_filtering_follows_lone_ones),
        cmocka_unit_test(filtering_does_not_hide_a_mistake),
        cmocka_unit_test(rewind_stops_at_the_last_position_without_a_mistake),
        cmocka_unit_test(hints_alone_finish_a_game_with_or_without_marks),
        cmocka_unit_test(the_clock_counts_only_play),
    };
    return RUN_TESTS(tests);
}
