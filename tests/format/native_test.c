#include "base/alloc.h"
#include "format/reader.h"
#include "format/write.h"
#include "puzzle/check.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/test.h"

TEST(what_is_written_reads_back)
{
    struct rng rng = rng_seeded(3);
    for (size_t round = 0; round < 80; round++) {
        struct planted planted =
            planted_new(&rng, (enum kind)(round % KIND_COUNT), round % 3 ? 6 : 12);
        struct text first = {0};
        struct text second = {0};
        write_native(&first, planted.puzzle);
        struct puzzle *again = sample_parse(text_string(&first));
        write_native(&second, again);
        assert_string_equal(text_string(&first), text_string(&second));
        assert_int_equal(again->group_count, planted.puzzle->group_count);
        assert_true(check_solved(again, planted.solution));
        text_free(&first);
        text_free(&second);
        puzzle_free(again);
        planted_free(&planted);
    }
}

TEST(names_are_kept_but_made_harmless)
{
    struct puzzle *puzzle =
        sample_parse("\xEF\xBB\xBFKakuro 3x2 # a comment\r\n# name: a\033[2Jb\r\n"
                     "# level: 3 stars\r\nX\tX X\r\n \\3 .  2 ");
    assert_string_equal(puzzle->name, "a?[2Jb");
    assert_string_equal(puzzle->level, "3 stars");
    assert_int_equal(puzzle->givens[1], 2);
    puzzle_free(puzzle);
}

TEST(faults_are_named_with_their_line)
{
    static const struct {
        const char *text;
        size_t line;
        const char *message;
    } cases[] = {
        {"sudoku 5\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .", 1,
         "size 4, 6, 8, 9, 12 or 16, not 5"},
        {"kakuro 129x5", 1, "2 to 128"},
        {"\nsudoku 4\n1 . . .\n. . .", 4, "the row has 3 fields; expected 4"},
        {"sudoku 4\n1 . 5 .", 2, "field 3 is '5'"},
        {"sudoku 4\n1 . . .\n\n", 3, "ends after 1 row; expected 4"},
        {"kakuro 2x2\nX 3\\\n\\3 ?", 3, "field 2 is '?'"},
        {"kakuro 2x2\n4\\ 3\\\n\\3 .", 2, "down sum 4"},
        {"kenken 3\na a a\nb b b\nb b b\na 6+", 3, "cage 'b' has no clue"},
        {"kenken 3\na b a\nb b b\nb b b\na 3+\nb 15+", 5, "two pieces"},
        {"kenken 3\na a a\na a a\na a a\na 18+\na 18+", 6, "already has a clue, on line 5"},
        {"killer 4\na a a a\nb b b b\nc c c c\nd d d d\na 24*", 6, "always a sum"},
        {"# title\n1234............1", 2, "the line has 17 cells"},
        {"hello", 1, "no puzzle starts with 'hello'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        assert_null(reader_parse(cases[i].text, &error));
        assert_contains(error.message, cases[i].message);
        assert_int_equal(error.line, cases[i].line);
    }
}

TEST(a_broken_puzzle_does_not_shift_the_others)
{
    struct reader *reader = reader_open_string("1...............\n1..............\nwhat?\n"
                                               "2...............\nsudoku 4\n1 2\n. . . .\n"
                                               "kakuro 2x2\nX 3\\\n\\3 .\n\n3...............\n");
    struct text results = {0};
    struct puzzle *puzzle;
    for (enum read_result result;
         (result = reader_next(reader, &puzzle, &(struct error){0})) != READ_END;) {
        text_add_char(&results, result == READ_ERROR ? 'E' : digit_char(puzzle->givens[0]));
        puzzle_free(puzzle);
    }
    assert_string_equal(text_string(&results), "1EE2E.3");
    text_free(&results);
    reader_close(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(names_are_kept_but_made_harmless),
        cmocka_unit_test(faults_are_named_with_their_line),
        cmocka_unit_test(a_broken_puzzle_does_not_shift_the_others),
    };
    return RUN_TESTS(tests);
}
