/* Marks, combinations, trials, and the position in words and as text. */
#include "game/game.h"

#include <stdlib.h>

#include "rules/hint.h"
#include "support/games.h"
#include "support/samples.h"
#include "support/test.h"

/* Its solution is 1234 3412 2143 4321. */
static const char small[] = "sudoku 4\n1 . . .\n. . . 2\n. . 4 .\n. 3 . .\n";

static char *hint_of(const struct game *game)
{
    struct grid grid = game_grid(game);
    step_list hint = {0};
    struct text text = {0};
    assert_true(
        hint_find(&grid, game->solution, HINT_SIMPLEST, NO_CELL, &(struct budget){0}, &hint));
    const struct step *step = steps_last(&hint);
    text_printf(&text, "%d %zu", (int)step->technique, game_marked_count(game));
    LIST_EACH (placement, step->placements)
        text_printf(&text, " %zu=%x", placement->cell, placement->digits);
    LIST_EACH (removal, step->removals)
        text_printf(&text, " %zu-%x", removal->cell, removal->digits);
    steps_free(&hint);
    grid_free(&grid);
    return text.bytes;
}

/* Marks one candidate, the answer or another, in some of the cells that have several. */
static struct game *half_marked(enum kind kind, uint64_t seed, bool with_answers)
{
    struct game *game = games_open(samples[kind].text, NO_NUMBER);
    struct rng rng = rng_seeded(seed);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (rng_chance(&rng, 0.2))
            game_set_value(game, cell, game->solution[cell], true);
    }
    digit_set *easy = candidates_to_fill(&game->position, FILL_BY_CLUES);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        digit_set others = easy[cell] & ~digit_bit(game->solution[cell]);
        if (!others || rng_chance(&rng, 0.3))
            continue;
        int other = random_digit(&rng, others);
        game_toggle_mark(game, ONE_CELL(cell), with_answers ? game->solution[cell] : other);
        game_toggle_note(game, ONE_CELL(cell), with_answers ? game->solution[cell] : other);
    }
    free(easy);
    return game;
}

TEST(a_hint_is_the_same_whether_or_not_unfinished_marks_hold_the_answer)
{
    for (uint64_t seed = 0; seed < 10 * (uint64_t)KIND_COUNT; seed++) {
        struct game *with = half_marked(seed % KIND_COUNT, seed, true);
        struct game *without = half_marked(seed % KIND_COUNT, seed, false);
        char *hints[] = {hint_of(with), hint_of(without)};
        assert_string_equal(hints[0], hints[1]);
        assert_int_equal(game_rewind(without), 0);
        assert_false(game_accept_lone_marks(without, span_of_board(with->puzzle), true));
        game_fill_marks(without, span_of_board(with->puzzle), FILL_BY_CLUES);
        game_filter(without, span_of_board(with->puzzle), FILL_BY_CLUES);
        assert_int_equal(game_mistake_count(without), 0);
        free(hints[0]);
        free(hints[1]);
        game_free(with);
        game_free(without);
    }
}

TEST(marks_by_hand_are_a_mistake_only_once_they_were_complete)
{
    struct game *game = games_open(small, NO_NUMBER);
    game_toggle_mark(game, ONE_CELL(1), 4);
    assert_false(game_is_mistake(game, 1));
    game_toggle_mark(game, ONE_CELL(1), 2);
    game_toggle_mark(game, ONE_CELL(1), 2);
    assert_true(game_is_mistake(game, 1));
    game_free(game);
}

TEST(a_struck_combination_takes_its_marks_and_gives_them_back)
{
    /* 4 in two, over 7 in two. */
    struct game *game = games_open("kakuro 3x3\nX 3\\ 8\\\n\\4 . .\n\\7 . .\n", NO_NUMBER);
    const struct group *seven = puzzle_group_of(game->puzzle, 2, ROLE_ACROSS);
    const digit_set *marks = game->position.marks;
    game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
    assert_int_equal(marks[1], digit_bit(1) | digit_bit(3));
    digit_set filled = marks[3];

    assert_true(game_toggle_combo(game, seven, 0, true)); /* 1 and 6 */
    assert_int_equal(marks[3] & (digit_bit(1) | digit_bit(6)), 0);
    assert_null(game_wrong_strike(game));
    assert_true(game_toggle_combo(game, seven, 0, true));
    assert_int_equal(marks[3], filled);

    assert_true(game_toggle_combo(game, seven, 1, false)); /* 2 and 5 */
    assert_int_equal(marks[3], filled);
    assert_ptr_equal(game_wrong_strike(game), seven);
    struct text words = {0};
    assert_true(game_describe_wrong_strike(game, &words));
    assert_string_equal(text_string(&words),
                        "The right combination of the 7 across at B1 is struck out. ");
    text_free(&words);
    game_clear_marks(game, span_of_board(game->puzzle));
    game_fill_marks(game, ONE_CELL(3), FILL_BY_PEERS);
    assert_int_equal(marks[3], game->puzzle->digits);
    assert_true(game_filter(game, ONE_CELL(3), FILL_BY_CLUES));
    assert_false(has_digit(marks[3], 5));
    game_clear_marks(game, ONE_CELL(3));
    game_fill_marks(game, ONE_CELL(3), FILL_BY_CLUES);
    assert_int_equal(marks[3], filled & ~digit_bit(2) & ~digit_bit(5));
    assert_int_equal(game_rewind(game), 6);
    game_free(game);
}

TEST(trials_nest_and_are_kept_or_dropped)
{
    struct game *game = games_open(small, NO_NUMBER);
    assert_false(game_keep_trial(game) || game_drop_trial(game));
    game_set_value(game, 1, 2, true);
    game_start_trial(game);
    game_set_value(game, 2, 3, true);
    game_start_trial(game);
    game_set_value(game, 3, 1, true);
    assert_true(!game_is_tentative(game, 1) && game_is_tentative(game, 2));
    assert_true(game_drop_trial(game) && !game->position.values[3] && game->position.values[2]);
    assert_true(game_undo(game) && game_keep_trial(game) && game_is_tentative(game, 3));
    assert_true(game_drop_trial(game) && game_filled_count(game) == 5);
    assert_true(game_undo(game) && game_keep_trial(game) && !game_is_tentative(game, 3));
    game_free(game);
}

TEST(a_clash_names_its_rule)
{
    struct game *game = games_open(small, NO_NUMBER);
    struct text words = {0};
    game_set_value(game, 1, 1, true);
    game_set_value(game, 4, 3, true);
    assert_false(game_describe_clash(game, 4, &words));
    assert_true(game_describe_clash(game, 1, &words));
    assert_string_equal(words.bytes, "A1 is already 1, and row A cannot have two.");
    text_free(&words);
    game_free(game);
}

TEST(a_clash_writes_a_clue_as_the_board_does)
{
    struct game *game =
        games_open("kenken 3\na a b\nc c b\nc d d\na 2x\nb 4+\nc 18x\nd 1-", NO_NUMBER);
    struct text words = {0};
    game_set_value(game, 0, 1, true);
    game_set_value(game, 1, 3, true);
    assert_true(game_describe_clash(game, 1, &words));
    assert_string_equal(words.bytes, "The 2× cage at A1 cannot be made from 1 and 3.");
    text_free(&words);
    game_free(game);
}

TEST(a_position_as_text_reads_back_on_every_kind)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct game *game = half_marked(kind, kind, false);
        struct text text = {0};
        game_fill_marks(game, span_of_board(game->puzzle), FILL_BY_CLUES);
        game_write_position(game, &text);
        struct game *back = games_open(text.bytes, NO_NUMBER);
        assert_true(game_copy_entries(back));
        assert_true(position_equals(&game->position, &back->position));
        assert_int_equal(game_write_for_forums(game, &text), kind == KIND_SUDOKU);
        text_free(&text);
        game_free(back);
        game_free(game);
    }
}

TEST(the_grid_for_forums_reads_back_with_its_candidates)
{
    struct game *game = half_marked(KIND_SUDOKU, 1, false);
    struct text text = {0};
    assert_true(game_write_for_forums(game, &text));
    struct game *back = games_open(text.bytes, NO_NUMBER);
    game_copy_entries(back);
    struct grid grids[] = {game_grid(game), game_grid(back)};
    assert_memory_equal(grids[0].candidates, grids[1].candidates,
                        game->puzzle->cell_count * sizeof(digit_set));
    grid_free(&grids[0]);
    grid_free(&grids[1]);
    text_free(&text);
    game_free(back);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_is_the_same_whether_or_not_unfinished_marks_hold_the_answer),
        cmocka_unit_test(marks_by_hand_are_a_mistake_only_once_they_were_complete),
        cmocka_unit_test(a_struck_combination_takes_its_marks_and_gives_them_back),
        cmocka_unit_test(trials_nest_and_are_kept_or_dropped),
        cmocka_unit_test(a_clash_names_its_rule),
        cmocka_unit_test(a_clash_writes_a_clue_as_the_board_does),
        cmocka_unit_test(a_position_as_text_reads_back_on_every_kind),
        cmocka_unit_test(the_grid_for_forums_reads_back_with_its_candidates),
    };
    return RUN_TESTS(tests);
}
