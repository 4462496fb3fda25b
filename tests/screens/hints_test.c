/* Hints and questions, as a player of each kind meets them. */
#include "support/games.h"
#include "support/samples.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_marks_a_hint_writes_one_value_and_no_mark),
        cmocka_unit_test(unfinished_marks_do_not_bend_a_hint),
        cmocka_unit_test(a_hint_is_near_the_cursor),
        cmocka_unit_test(a_question_counts_as_help_and_changes_nothing),
        cmocka_unit_test(a_wrong_value_is_followed_to_a_contradiction),
    };
    return RUN_TESTS(tests);
}
