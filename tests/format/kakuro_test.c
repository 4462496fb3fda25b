/* The families of formats for Kakuro. */
#include "base/alloc.h"
#include "format/reader.h"
#include "format/write.h"
#include "support/test.h"

/* Wider than tall and with a clue of two sums, so that no swap of across and down goes unseen. */
static const char native[] = "kakuro 5x4\n"
                             "X 4\\ 22\\ X X\n"
                             "\\12 . . 3\\ X\n"
                             "\\8 . . . 5\\\n"
                             "X \\15 . . .\n";

static const struct {
    const char *family, *text;
} spellings[] = {
    {"backslash", "\\ 4\\ 22\\ \\ \\\n\\12 __ _ 3\\ \\\n\\8 _ ___ _ 5\\\n\\ \\15 _ _ _"},
    {"backslash", "- 4\\ 22\\ - -\n\\12 . . 3\\ -\n\\8 . . . 5\\\n- \\15 . . ."},
    {"backslash", "X 4\\ 22\\ X X\n\\12 x x 3\\ X\n\\8 x x x 5\\\nX \\15 x x x"},
    {"backslash", "x 4\\ 22\\ x x\n\\12 - - 3\\ x\n\n\\8 - - - 5\\\nx \\15 - - -"},
    {"backslash", "\\,4\\,22\\,\\,\\\n\\12,,,3\\,\\\n\\8,,,,5\\\n\\,\\15,,,"},
    {"backslash", "\"\\\";4\\;22\\;\\;\\;\n\"\\12\";\"\";;3\\;\\;\n\\8;;;;5\\;\n\\;\\15;;;;"},
    {"backslash", ",4\\,22\\,,\n\\12,_,_,3\\,\n\\8,_,_,_,5\\\n,\\15,_,_,_"},
    {"backslash", "3\n4\n\\\t4\\\t22\\\t\\\t\\\t\n\\12\t\t\t3\\\t\\\t\n\\8\t\t\t\t5\\\t\n"
                  "\\\t\\15\t\t\t\t"},
    {"backslash", "+--+--+\n|.....|4\\_|22\\_|.....|.....|\n+--+--+\n|_\\12| | |3\\_|.....|\n"
                  "|_\\8| | | |5\\_|\n|.....|_\\15| | | |\n+--+--+"},
    {"pzl", ".,4,22,.,.\n12,*,*,3,.\n8,*,*,*,5\n.,15,*,*,*"},
    {"pzl", ".4,22\n12**3\n8***5\n.15***"},
    {"puzzlink", "https://puzz.link/p?kakuro/4/3/l3-.m5--fm4Cc8"},
    {"puzzlink", "http://pzv.jp/p.html?kakuro/4/3/l30.m500fm4Cc8/"},
    {"pzprv3", "pzprv3\nkakuro\n3\n4\n0 4 22 0 0\n12 . . 0,3 -1,-1\n8 . . . -1,5\n0 15,0 . . .\n"
               "3 9 . .\n1 . . .\n. . . ."},
    {"prop", "4,5\n*,C4,C22,*,*\nF12,?,?,C3,*\nF8,?,?,?,C5\n*,F15,?,?,?"},
    {"prop", "4;5\n*;c4;c22;*;*\n\"f12\";?;?;c3;*\nf8;?;?;?;c5\n*;f15;?;?;?"},
};

static void assert_next_is(struct reader *reader, const char *expected)
{
    struct puzzle *puzzle;
    struct error error = {0};
    if (reader_next(reader, &puzzle, &error) != READ_PUZZLE)
        fail_msg("line %zu: %s", error.line, error.message);
    struct text written = {0};
    write_native(&written, puzzle);
    assert_string_equal(text_string(&written), expected);
    text_free(&written);
    puzzle_free(puzzle);
}

static void assert_reads_as(const char *family, const char *text, const char *expected)
{
    struct reader *reader = reader_open_string(text);
    struct error error;
    struct puzzle *puzzle;
    assert_true(!family || reader_force_format(reader, family, &error));
    assert_next_is(reader, expected);
    assert_int_equal(reader_next(reader, &puzzle, &error), READ_END);
    reader_close(reader);
}

TEST(each_dialect_is_read_by_content_and_by_name)
{
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_reads_as(NULL, spellings[i].text, native);
        assert_reads_as(spellings[i].family, spellings[i].text, native);
    }
}

TEST(any_dialect_may_follow_any_other)
{
    for (size_t i = 0; i < COUNT_OF(spellings) * COUNT_OF(spellings); i++) {
        struct text text = {0};
        text_printf(&text, "%s\n\n%s\n", spellings[i / COUNT_OF(spellings)].text,
                    spellings[i % COUNT_OF(spellings)].text);
        struct reader *reader = reader_open_string(text_string(&text));
        assert_next_is(reader, native);
        assert_next_is(reader, native);
        reader_close(reader);
        text_free(&text);
    }
}

TEST(a_clue_of_two_sums_keeps_down_and_across_apart)
{
    static const char *const texts[] = {
        "\\ \\ 3\\\n\\ 4\\1 _\n\\6 _ _",
        "..3\n.4/1*\n6**",
        "?kakuro/2/2/41m36",
        "pzprv3\nkakuro\n2\n2\n0 0 3\n0 1,4 .\n6 . .",
        "3,3\n*,*,C3\n*,C4F1,?\nF6,?,?",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_reads_as(NULL, texts[i], "kakuro 3x3\nX X 3\\\nX 4\\1 .\n\\6 . .\n");
}

TEST(a_double_spaced_grid_keeps_its_rows_without_sums)
{
    assert_reads_as(NULL, "\\ 4\\ 9\\\n\n\\12 _ _\n\n\\ _ \\\n",
                    "kakuro 3x3\nX 4\\ 9\\\n\\12 . .\nX . X\n");
}

TEST(digits_are_givens)
{
    const char *expected = "kakuro 3x3\nX 4\\ 11\\\n\\12 3 .\n\\3 . .\n";
    assert_reads_as(NULL, "3,3\n*,C4,C11\nF12,3,?\nF3,?,?", expected);
    assert_reads_as(NULL, "\\,4\\,11\\\n\\12,3,\n\\3,,", expected);
}

static void assert_refused(const char *text, size_t line, const char *message)
{
    struct error error;
    assert_null(reader_parse(text, &error));
    assert_contains(error.message, message);
    assert_int_equal(error.line, line);
}

TEST(faults_are_named_with_their_line_and_cell)
{
    assert_refused("\\ 4\\ 11\\\n\\12 _ _\n\\3 _ q", 3, "at B2, is 'q'; expected DOWN\\ACROSS");
    assert_refused("\\,4\\,11\\\n\\12,\n\\3,,", 2, "the row has 2 fields; expected 3");
    assert_refused("\\ \\4 \\11\n12\\ _ _\n3\\ _ _", 1, "the across sum 4");
    assert_refused(".4,11\n12**\n3*q", 3, "at B2, is 'q'; expected '*'");
    assert_refused("?kakuro/2/2/n4bc", 1, "cut short at B1");
    assert_refused("?kakuro/2/2/n4bc33", 1, "goes on with '3'");
    assert_refused("?kakuro/2/2/z4bc3", 1, "more cells than fit");
    assert_refused("pzprv3\nkakuro\n2\n2\n0 4 11\n12 . .\n3 . 7", 7, "at B2, is '7'");
    assert_refused("pzprv3\nnurikabe\n2\n2", 2, "expected 'kakuro'");
    assert_refused("3,3\n*,C4,C11\nF12,?,?\nF3,?,G1", 4, "at B2, is 'G1'");
    assert_refused("3,3\n*,C4,C11\nF12,?,?", 3, "ends after 2 rows; expected 3");
}

TEST(sizes_past_the_limit_are_refused)
{
    assert_refused("?kakuro/128/2/z", 1, "128 squares a side");
    assert_refused("pzprv3\nkakuro\n99999999\n2", 1, "128 squares a side");
    assert_refused("129,3\n*,C4,C11", 1, "128 squares a side");

    static const struct {
        const char *start, *repeated, *end;
        size_t line;
    } grids[] = {
        {"\\", " 1\\", "\n\\1 _", 1},
        {".", ",1", "\n1*", 1},
        {"\\ 1\\\n", "\\1 _\n", "", MAX_SIDE + 1},
        {".,1\n", "1*\n", "", MAX_SIDE + 1},
    };
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        struct text text = {0};
        text_add(&text, grids[i].start);
        text_repeat(&text, grids[i].repeated, MAX_SIDE);
        text_add(&text, grids[i].end);
        assert_refused(text_string(&text), grids[i].line, "the limit of 128");
        text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_dialect_is_read_by_content_and_by_name),
        cmocka_unit_test(any_dialect_may_follow_any_other),
        cmocka_unit_test(a_clue_of_two_sums_keeps_down_and_across_apart),
        cmocka_unit_test(a_double_spaced_grid_keeps_its_rows_without_sums),
        cmocka_unit_test(digits_are_givens),
        cmocka_unit_test(faults_are_named_with_their_line_and_cell),
        cmocka_unit_test(sizes_past_the_limit_are_refused),
    };
    return RUN_TESTS(tests);
}
