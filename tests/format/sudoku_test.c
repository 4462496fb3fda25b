/* Sudoku as grids, pencil marks, tables and OpenSudoku's XML. */
#include "base/alloc.h"
#include "format/reader.h"
#include "game/game.h"
#include "puzzle/names.h"
#include "support/samples.h"
#include "support/test.h"

#define FIRST "1..4..1..1..4..1"
#define SECOND ".2..3..2........"
#define FIRST_ROWS "1..4\n..1.\n.1..\n4..1\n"
#define SECOND_ROWS ".2..\n3..2\n....\n....\n"
#define NINE_ZEROS "000000000"
#define SEVENTY_TWO_ZEROS                                                                          \
    NINE_ZEROS NINE_ZEROS NINE_ZEROS NINE_ZEROS NINE_ZEROS NINE_ZEROS NINE_ZEROS NINE_ZEROS

/* `expected` is in a summary that has each puzzle's givens or fault, followed by a bar. */
static void assert_read(const char *text, const char *expected)
{
    struct reader *reader = reader_open_string(text);
    struct text summary = {0};
    struct puzzle *puzzle;
    struct error error;
    text_add(&summary, "^");
    for (enum read_result result; (result = reader_next(reader, &puzzle, &error)) != READ_END;) {
        if (result == READ_PUZZLE) {
            names_add_values(&summary, puzzle, puzzle->givens);
            puzzle_free(puzzle);
        } else {
            text_printf(&summary, "%zu: %s", error.line, error.message);
        }
        text_add(&summary, "|");
    }
    text_add(&summary, "$");
    assert_contains(text_string(&summary), expected);
    text_free(&summary);
    reader_close(reader);
}

TEST(a_grid_may_be_ruled_in_any_way)
{
    static const char *const grids[] = {
        FIRST_ROWS,
        "[Puzzle]\n1004\n0010\n0100\n4001",
        "2026-01-15\n1 x x 4\nx x 1 x\n\nx 1 x x\n4 x x 1\n",
        "*-----*\n|1.|.4|\n|..|1.|\n|--+--|\n|.1|..|\n|4.|.1|\n*-----*\n",
        "┌──┬──┐\n│1.│.4│\n│..│1.│\n├──┼──┤\n│.1│..│\n│4.│.1│\n└──┴──┘\n",
        "[[1, 0, 0, 4],\n [0, 0, 1, 0],\n [0, 1, 0, 0],\n [4, 0, 0, 1]]\n",
        "| 1 |   |   | 4 |\n|---|---|---|---|\n| | | 1 | |\n| | 1 | | |\n| 4 | | | 1 |\n",
        "1.0,,,4.0\n,,1.0,\n,1.0,,\n4.0,,,1.0\n",
        "1,,,4\n,,1,\n,1,,\n4,,,1\n",
        "1\t\t\t4\n\t\t1\t\n\t1\t\t\n4\t\t\t1\n",
        (FIRST_ROWS "\nNumber of Givens: 6\nDifficulty: Easy\n"),
    };
    for (size_t i = 0; i < COUNT_OF(grids); i++)
        assert_read(grids[i], "^" FIRST "|$");
}

TEST(dashes_are_a_row_only_where_a_dash_is_an_empty_cell)
{
    assert_read("-2--\n3--2\n----\n----\n", "^" SECOND "|$");
    assert_read(".2..\n3..2\n----\n....\n....\n", "^" SECOND "|$");
}

TEST(a_large_grid_may_have_numbers_for_letters)
{
    struct text text = {0};
    for (int y = 0; y < MAX_DIGIT; y++) {
        text_printf(&text, "%d", MAX_DIGIT - y);
        text_repeat(&text, " .", MAX_DIGIT - 1);
        text_add(&text, "\n");
    }
    assert_read(text_string(&text), "^G...............F...............E.");
    text_free(&text);
}

TEST(a_broken_grid_is_named_and_spoils_no_other)
{
    assert_read("Grid 01\n" FIRST_ROWS "Grid 02\n" SECOND_ROWS, "^" FIRST "|" SECOND "|$");
    assert_read("1..\n..1.\n.1..\n4..1\n" SECOND_ROWS,
                "^1: row A has 3 cells; expected 4, like the others|" SECOND "|$");
    assert_read("1..4\n..1.\n.1..\n\n" SECOND_ROWS,
                "^1: the grid has 3 rows of 4 cells; expected 4 rows|" SECOND "|$");
    assert_read(FIRST_ROWS "....\n\n" SECOND_ROWS,
                "^1: the grid has 5 rows of 4 cells; expected 4 rows|" SECOND "|$");
    assert_read("1..4\n..7.\n.1..\n4..1\n", "^2: B3 is '7'; expected 1 to 4");
}

TEST(pencil_marks_and_the_players_values_reach_the_game)
{
    static const uint8_t solution[] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
    const char *text = "1 23* u3 4\n23 234 1 23\n23 1 34 23\n4 23 23 1\n";
    assert_read(text, "^" FIRST "|$");
    struct game *game = game_new(sample_parse(text), solution, NO_NUMBER);
    assert_true(game_copy_entries(game));
    assert_int_equal(game->position.marks[1], digit_bit(2) | digit_bit(3));
    assert_int_equal(game->position.values[2], 3);
    game_free(game);
    assert_read("1 23 3 4\n23 235 1 23\n23 1 34 23\n4 23 23 1\n", "^2: B2 is '235'; expected");
}

TEST(a_table_has_a_puzzle_in_each_row)
{
    assert_read("id;puzzle\n1;" FIRST "\n2;\"" SECOND "\"\n", "^" FIRST "|" SECOND "|$");
    assert_read("1," FIRST ",1234341221434321\n2,,1234341221434321\n3," SECOND ",\n",
                "^" FIRST "|2: column 2 is empty; expected a puzzle|" SECOND "|$");
    assert_read(FIRST ",\"two\nlines\"\n" SECOND ",one\n", "^" FIRST "|" SECOND "|$");
    assert_read("a\tb\n" FIRST "\t1234341221434321\n\t1234341221434321\n",
                "^" FIRST "|3: column 1 is empty");
    struct puzzle *puzzle = sample_parse("\"Monday, \"\"mild\"\" one\"," FIRST ",3");
    assert_string_equal(puzzle->name, "Monday, \"mild\" one 3");
    puzzle_free(puzzle);
}

TEST(a_spreadsheets_damage_is_named)
{
    assert_read("quiz,answer\n4.3E+80,8.6E+80\n", "^2: column 1 is 4.3E+80: a spreadsheet");
    assert_read("1234567" SEVENTY_TWO_ZEROS ",easy\n", "has dropped its leading zeros");
}

TEST(opensudoku_has_a_puzzle_in_each_game)
{
    assert_read("<?xml version=\"1.0\"?>\n<opensudoku>\n<!-- <game data='1'/> -->\n"
                "<game data='" FIRST "'/><game\n data=\"" SECOND "\"/>\n</opensudoku>\n",
                "^" FIRST "|" SECOND "|$");
    assert_read("<opensudoku><game data='" FIRST "'/><game data='1'/><game data='" SECOND
                "'/></opensudoku>",
                "256)|" SECOND "|$");
    assert_read("<opensudoku>\n<game/>\n<game data='" FIRST "'/>\n</opensudoku>",
                "^2: the game has no puzzle; expected data=\"...\" with 81 digits|" FIRST "|$");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_may_be_ruled_in_any_way),
        cmocka_unit_test(dashes_are_a_row_only_where_a_dash_is_an_empty_cell),
        cmocka_unit_test(a_large_grid_may_have_numbers_for_letters),
        cmocka_unit_test(a_broken_grid_is_named_and_spoils_no_other),
        cmocka_unit_test(pencil_marks_and_the_players_values_reach_the_game),
        cmocka_unit_test(a_table_has_a_puzzle_in_each_row),
        cmocka_unit_test(a_spreadsheets_damage_is_named),
        cmocka_unit_test(opensudoku_has_a_puzzle_in_each_game),
    };
    return RUN_TESTS(tests);
}
