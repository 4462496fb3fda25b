/* Hints and questions, as a player of each kind meets them. */
#include <stdlib.h>

#include "support/games.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

enum {
    HINTS_TAKEN = 6,
    MOST_PRESSES = 200,
};

static struct table sample_table(enum kind kind)
{
    struct table table = table_for(games_open(samples[kind].text, NO_NUMBER));
    tick(&table, 0);
    return table;
}

static void take_hint(struct table *table)
{
    type(table, "i");
    wait_for(table, "Hint 1/3");
    for (int i = 0; i < MOST_PRESSES && !shows(table, "i apply"); i++)
        type(table, "i");
    assert_int_not_equal(count_paper(table, PAPER_REASON), 0);
    type(table, "i");
}

TEST(without_marks_a_hint_writes_one_value_and_no_mark)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = sample_table(kind);
        for (int i = 0; i < HINTS_TAKEN; i++) {
            size_t filled = game_filled_count(table.game);
            take_hint(&table);
            assert_int_equal(game_filled_count(table.game), filled + 1);
        }
        assert_int_equal(game_mistake_count(table.game), 0);
        for (size_t cell = 0; cell < table.game->puzzle->cell_count; cell++)
            assert_int_equal(table.game->position.marks[cell], 0);
        table_free(&table);
    }
}

TEST(unfinished_marks_do_not_bend_a_hint)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table bare = sample_table(kind);
        struct table marked = sample_table(kind);
        struct game *game = marked.game;
        size_t count = game->puzzle->cell_count;
        for (size_t cell = 0; cell < count; cell++)
            game_toggle_mark(game, ONE_CELL(cell), game->solution[cell] == 1 ? 2 : 1);
        assert_int_equal(game_marked_count(game), 0);
        take_hint(&bare);
        take_hint(&marked);
        assert_memory_equal(game->position.values, bare.game->position.values, count);
        table_free(&bare);
        table_free(&marked);
    }
}

TEST(a_hint_is_near_the_cursor)
{
    struct table first = sample_table(KIND_KAKURO);
    struct table last = sample_table(KIND_KAKURO);
    last.game->seat.cursor = last.game->puzzle->cell_count - 1;
    take_hint(&first);
    take_hint(&last);
    assert_true(first.game->seat.cursor < last.game->seat.cursor);
    table_free(&first);
    table_free(&last);
}

TEST(a_question_counts_as_help_and_changes_nothing)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = sample_table(kind);
        size_t cell = table.game->seat.cursor;
        type(&table, (const char[]){':', digit_char(table.game->solution[cell]), '\0'});
        wait_for(&table, "No short argument");
        type(&table, ";");
        press(&table, SYMBOL_ESCAPE);
        assert_false(shows(&table, "Ask"));
        assert_int_equal(table.game->hints, 2);
        assert_int_equal(game_moves_made(table.game), 0);
        table_free(&table);
    }
}

TEST(a_wrong_value_is_followed_to_a_contradiction)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table = sample_table(kind);
        struct game *game = table.game;
        size_t cell = game->seat.cursor;
        for (size_t other = 0; other < game->puzzle->cell_count; other++)
            game_set_value(game, other, game->solution[other], false);
        game_set_value(game, cell, game->solution[cell] == 1 ? 2 : 1, false);
        type(&table, "c");
        wait_for(&table, " be");
        assert_canvas_shows(&table.canvas, "c rewind");
        type(&table, ";");
        wait_for(&table, "explain");
        type(&table, ".");
        assert_canvas_shows(&table.canvas, "i done");
        type(&table, "i");
        assert_int_equal(game_mistake_count(game), 1);
        table_free(&table);
    }
}

static const char hard_killer[] = "killer 9\n"
                                  "a b b b c d d e e\n"
                                  "f f f c c g g e e\n"
                                  "h i f j k k g l l\n"
                                  "h i j j k m m l n\n"
                                  "o p p j k q q r n\n"
                                  "o o s t u u u r r\n"
                                  "v w s t x x y y z\n"
                                  "v s s aa aa ab z z z\n"
                                  "v ac ac ac ab ab ab ab z\n"
                                  "a 3\n"
                                  "b 20+\n"
                                  "c 15+\n"
                                  "d 13+\n"
                                  "e 11+\n"
                                  "f 13+\n"
                                  "g 24+\n"
                                  "h 12+\n"
                                  "i 14+\n"
                                  "j 14+\n"
                                  "k 21+\n"
                                  "l 12+\n"
                                  "m 9+\n"
                                  "n 10+\n"
                                  "o 7+\n"
                                  "p 15+\n"
                                  "q 12+\n"
                                  "r 18+\n"
                                  "s 15+\n"
                                  "t 16+\n"
                                  "u 15+\n"
                                  "v 18+\n"
                                  "w 3\n"
                                  "x 7+\n"
                                  "y 10+\n"
                                  "z 29+\n"
                                  "aa 13+\n"
                                  "ab 18+\n"
                                  "ac 18+\n";

TEST(a_hint_that_only_removes_offers_one_that_fills_a_cell)
{
    struct table table = table_for(games_open(hard_killer, NO_NUMBER));
    type(&table, "a");
    for (int i = 0; i < MOST_PRESSES; i++) {
        type(&table, "i");
        wait_for(&table, "Hint 1/3");
        type(&table, ".");
        if (shows(&table, "] find a value"))
            break;
        for (size_t moves = game_moves_made(table.game); moves == game_moves_made(table.game);)
            type(&table, "i");
    }
    assert_false(shows(&table, "Put "));
    size_t filled = game_filled_count(table.game);
    type(&table, "]");
    wait_for(&table, "Hint 1/3");
    type(&table, ".");
    for (int i = 0; i < MOST_PRESSES && !shows(&table, "i apply"); i++)
        type(&table, "i");
    type(&table, "i");
    assert_int_equal(game_filled_count(table.game), filled + 1);
    assert_int_equal(game_mistake_count(table.game), 0);
    table_free(&table);
}

/* The cursor is in row E, whose cells 4, 5 and 9 stick out of the rows above. */
static struct table ask_in_killer(size_t column, const char *keys)
{
    struct table table = table_for(games_open(hard_killer, NO_NUMBER));
    table.game->seat.cursor = 4 * 9 + column - 1;
    type(&table, keys);
    wait_for(&table, "is not");
    return table;
}

TEST(a_long_answer_leads_with_its_point_and_splits_no_sum)
{
    struct table table = ask_in_killer(5, "a:9");
    assert_canvas_shows(&table.canvas, "E4 + E5 + E9 = 11.");
    type(&table, "i");
    assert_canvas_shows(&table.canvas,
                        "3 + 20 + 15 + 13 + 11 + 13 + 24 + 12 + 14 + 14 + 21 + 12 + 9 + 10 = 191");
    table_free(&table);
}

TEST(a_short_answer_comes_whole_and_leaves_the_notes)
{
    struct table table = ask_in_killer(2, "kt4j:5");
    assert_canvas_shows(&table.canvas, "15 − 5 = 10");
    assert_canvas_shows(&table.canvas, "i done");
    assert_canvas_shows(&table.canvas, "⁴");
    assert_false(shows(&table, "Link") || shows(&table, "¹"));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_marks_a_hint_writes_one_value_and_no_mark),
        cmocka_unit_test(unfinished_marks_do_not_bend_a_hint),
        cmocka_unit_test(a_hint_is_near_the_cursor),
        cmocka_unit_test(a_question_counts_as_help_and_changes_nothing),
        cmocka_unit_test(a_wrong_value_is_followed_to_a_contradiction),
        cmocka_unit_test(a_hint_that_only_removes_offers_one_that_fills_a_cell),
        cmocka_unit_test(a_long_answer_leads_with_its_point_and_splits_no_sum),
        cmocka_unit_test(a_short_answer_comes_whole_and_leaves_the_notes),
        cmocka_unit_test(a_mistake_is_shown_instead_of_a_hint),
        cmocka_unit_test(a_hint_comes_in_stages_and_is_one_move),
        cmocka_unit_test(a_reveal_says_so_from_the_start),
        cmocka_unit_test(a_move_or_escape_ends_a_hint),
        cmocka_unit_test(a_chain_is_told_link_by_link_before_it_is_applied),
        cmocka_unit_test(a_key_or_a_setting_asks_for_the_most_effective_hint),
    };
    return RUN_TESTS(tests);
}
