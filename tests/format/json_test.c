/* Puzzles in JSON, nested lists, MiniZinc data and links, and Sudoku under way. */
#include <stdlib.h>

#include "base/alloc.h"
#include "format/json.h"
#include "format/reader.h"
#include "format/sudoku/lz_string.h"
#include "puzzle/names.h"
#include "support/test.h"

#define FIRST "1..4..1..1..4..1"
#define SECOND ".2..3..2........"
#define ROWS "[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]"
#define NINE "3.2471....95......46..5..72.1468.3..9.......8..8.9274.82..4..13......29....1264.7"
#define FPUZZLES "https://f-puzzles.com/?load="
#define PACKED_GRID                                                                                \
    "N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZYH48lQQBmeoxbtOMflwC6yQiFKVqo9O" \
    "NbwO3XvyWDqddU03bpu+YRm6LCvjft9Z8k"

/* `expected` is in a summary that has each puzzle's givens or fault, followed by a bar. */
static void assert_gives(const char *text, const char *expected)
{
    struct reader *reader = reader_open_string(text);
    struct text summary = {0};
    struct error error;
    text_add(&summary, "^");
    for (struct puzzle *puzzle; reader_next(reader, &puzzle, &error) != READ_END;) {
        if (puzzle)
            names_add_values(&summary, puzzle, puzzle->givens);
        else
            text_printf(&summary, "%zu: %s", error.line, error.message);
        text_add(&summary, "|");
        puzzle_free(puzzle);
    }
    text_add(&summary, "$");
    assert_contains(text_string(&summary), expected);
    text_free(&summary);
    reader_close(reader);
}

static void assert_json_gives(const char *text, const char *expected)
{
    assert_gives(text, json_is_available() ? expected : "needs the Jansson library");
}

TEST(a_list_may_be_written_in_any_language)
{
    static const char *const lists[] = {
        "[" ROWS "]",
        "[\n" ROWS ",\n]",
        "[1,0,0,4,0,0,1,0,0,1,0,0,4,0,0,1]",
        "int grid[4][4] = {{1,0,0,4}, // top\n{0,0,1,0},{0,1,0,0},{4,0,0,1}};",
        "grid =\n((1,None,None,4),(None,None,1,None),(None,1,None,None),(4,None,None,1))",
        "['1..4', '..1.', '.1..', '4..1']",
        "[[1,\"\",\" \",4],[null,-1,1,\".\"],[,1,,_],[4.0,nan,x,\"1\"]]",
        "A = [1 0 0 4; 0 0 1 0; 0 1 0 0; 4 0 0 1];",
        "n = 4; g = array2d(1..n, 1..n, [1,_,_,4,_,_,1,_,_,1,_,_,4,_,_,1]);",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_gives(lists[i], "^" FIRST "|$");
}

TEST(a_broken_list_is_named)
{
    assert_gives("[[1,0,0,4],[0,0,1],[0,1,0,0],[4,0,0,1]]", "has 3 cells; expected 4");
    assert_gives("[[1,0,0,4],[0,0,1,0],[0,1,0,0]]", "has 3 rows of 4 cells");
    assert_gives("[[1,0,0,4],[0,0,7,0],[0,1,0,0],[4,0,0,1]]", "is '7'; expected 1 to 4");
    assert_gives("[[0,-1,-1,3],[-1,-1,0,-1],[-1,0,-1,-1],[3,-1,-1,0]]", "0 seems to be a value");
    assert_gives("[" ROWS, "no closing bracket");
    assert_gives("n = 4;\ng = [" ROWS "];\nregions = [1,1,2];", "has the array 'regions'");
}

TEST(json_gives_the_puzzle_and_nothing_else)
{
    assert_json_gives("{\"solution\":\"1234341221434321\",\"mine\":\"" FIRST "\"}", "^" FIRST "|$");
    assert_json_gives("{\"id\":\"1111222233334444\",\"a\":{\"b\":[" ROWS "]}}", "^" FIRST "|$");
    assert_json_gives("{\"board\":\"" SECOND "\",\"givens\":\"" FIRST "\"}", "^" FIRST "|$");
    assert_json_gives("{\"solution\":\"1234341221434321\"}", "has a solution, but no puzzle");
    assert_json_gives("{\"grid\":\"" SECOND "\",\"board\":\"" FIRST "\"}", "different puzzles");
    assert_json_gives("{\"grid\":[" ROWS "],\"diagonal\":true}", "says 'diagonal'");
    assert_json_gives("{\"grid\":[" ROWS "],\"diagonal\":false}", "^" FIRST "|$");
    assert_json_gives("{\n\"grid\":[" ROWS "]\n\"a\":1}", "^3: the JSON is malformed");
}

TEST(a_broken_puzzle_keeps_its_place_in_a_list)
{
    assert_gives("[\"" NINE "\",\"1" NINE "\",\"" NINE "\"]",
                 "|1: in puzzle 2 of the list, the line has 82");
    assert_gives("[\"" NINE "\",\"1" NINE "\",\"" NINE "\"]", "256)|" NINE "|$");
}

TEST(nesting_has_a_limit)
{
    static const char *const openers[] = {"[", "{\"a\":"};
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        struct text text = {0};
        text_repeat(&text, openers[i], 10000);
        assert_gives(text_string(&text), "deeper than the limit of 32 levels|$");
        text_free(&text);
    }
}

/* After a literal, each code stands for the output before it and one unit more. */
TEST(expansion_has_a_limit)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    struct text bits = {0};
    text_add(&bits, "0010000110");
    for (unsigned code = 4; code < 2000; code++) {
        for (unsigned rest = code; rest; rest /= 2)
            text_add_char(&bits, (char)('0' + rest % 2));
    }
    struct text data = {0};
    for (size_t i = 0; i + 6 <= bits.length; i += 6)
        text_add_char(&data, alphabet[strtol(excerpt(bits.bytes + i, 6).text, NULL, 2)]);
    struct text out = {0};
    struct error error;
    assert_false(lz_string_expand(text_string(&data), &out, 1, &error));
    assert_contains(error.message, "past the limit of 1 MiB");
    text_free(&bits);
    text_free(&data);
}

TEST(a_link_is_read_or_refused_with_the_cause)
{
    assert_json_gives(FPUZZLES PACKED_GRID "CWZsIAa2YQ0ACzZJbiA", "^1.3.3.1.........|$");
    assert_gives(FPUZZLES PACKED_GRID, "cut short");
    assert_gives("https://f-puzzles.com/?id=yabc1234", "holds only an id");
    assert_gives("https://sudokupad.app/sclN4Igzgl", "SudokuPad's own links");
    assert_gives("https://example.org/SudokuX.htm?bd=" NINE, "the rule 'sudokux'");
    assert_gives("https://example.org/?bd=1" NINE, "the link has 82 cells");
}

static void assert_entry(const char *text, size_t cell, int value, digit_set marks)
{
    struct error error;
    struct puzzle *puzzle = reader_parse(text, &error);
    assert_true(puzzle && puzzle->entries);
    assert_int_equal(puzzle->givens[cell], 0);
    assert_int_equal(puzzle->entries[cell].value, value);
    assert_int_equal(puzzle->entries[cell].marks, marks);
    puzzle_free(puzzle);
}

TEST(the_players_work_is_kept_apart_from_the_givens)
{
    const char *hodoku = ":0100-1:8:3+82471....95......46..5..72.1468.3..9.......8..8.9274.82..4.."
                         "13......29....1264.7:517:::";
    assert_entry(hodoku, 1, 8, 0);
    assert_entry(hodoku, 6, 0, digit_bit(6) | digit_bit(9));

    struct text text = {0};
    text_add(&text, "<game data=\"version: 1\n4|2,5,|1|");
    text_repeat(&text, "0|-|1|", 80);
    assert_entry(text_string(&text), 0, 4, digit_bit(2) | digit_bit(5));
    text_clear(&text);
    text_add(&text, "<game data=\"version: 3&#10;0|18|1|");
    text_repeat(&text, "0|0|1|", 79);
    assert_gives(text_string(&text), "data is damaged");
    text_add(&text, "0|0|1|\"/>");
    assert_entry(text_string(&text), 0, 0, digit_bit(2) | digit_bit(5));

    text_clear(&text);
    text_repeat(&text, ".2..5....", 61);
    text_repeat(&text, "1........", 20);
    assert_entry(text_string(&text), 0, 0, digit_bit(2) | digit_bit(5));
    text_clear(&text);
    text_repeat(&text, ".2..5....", 81);
    assert_gives(text_string(&text), "this is a Sukaku");
    text_free(&text);
}

TEST(spaces_are_blanks_only_where_the_columns_line_up)
{
    assert_gives("1 | 4\n  |1\n--+--\n 1|\n4 | 1\n", "^" FIRST "|$");
    assert_gives("| 1   |   4 |\n|     | 1   |\n|  1  |     |\n| 4   |   1 |\n", "^1: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_may_be_written_in_any_language),
        cmocka_unit_test(a_broken_list_is_named),
        cmocka_unit_test(json_gives_the_puzzle_and_nothing_else),
        cmocka_unit_test(a_broken_puzzle_keeps_its_place_in_a_list),
        cmocka_unit_test(nesting_has_a_limit),
        cmocka_unit_test(expansion_has_a_limit),
        cmocka_unit_test(a_link_is_read_or_refused_with_the_cause),
        cmocka_unit_test(the_players_work_is_kept_apart_from_the_givens),
        cmocka_unit_test(spaces_are_blanks_only_where_the_columns_line_up),
    };
    return RUN_TESTS(tests);
}
