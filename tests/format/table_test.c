/* Tables, ranges and numbered lists, as spreadsheets and people write them. */
#include "base/alloc.h"
#include "format/family.h"
#include "format/piece.h"
#include "format/reader.h"
#include "puzzle/names.h"
#include "support/samples.h"
#include "support/test.h"

#define P ".9..2..1.145.392..8..5.....35.497.8.4.......5.2.185.46.....2..1..497.853.3..1..2."
#define Q "..548..6...71.2....8.9.6..4.......734.......187.......7..3.1.5....8.47...6..251.."
#define SOLVED "793628514145739268862541739356497182481263975927185346678352491214976853539814627"
#define KEEN "3:a___aab_,d2m3a5a6"
#define KAKURO "kakuro 2x2\nX 3\\\n\\3 .\n"
#define LINK "https://puzz.link/p?kakuro/2/2/n4bc3"

/* Has no value in its first or last row or column, so that they look like a sheet's margins. */
#define HOLLOW "..........4573926..6254173..5649718..8126397..2718534..7835249..1497685.........."

struct table_case {
    const char *text, *expected;
};

/* For each puzzle P, Q, H or its kind, or for a fault its line; then its name in brackets. */
static void assert_read(const char *text, const char *expected)
{
    struct reader *reader = reader_open_string(text);
    struct text found = {0};
    struct text givens = {0};
    struct error error;
    for (struct puzzle *puzzle; reader_next(reader, &puzzle, &error) != READ_END;) {
        if (!puzzle) {
            text_printf(&found, "!%zu[%s]", error.line, reader_broken_name(reader, &error));
            continue;
        }
        text_clear(&givens);
        names_add_values(&givens, puzzle, puzzle->givens);
        text_printf(&found, "%s[%s]",
                    strcmp(givens.bytes, P) == 0        ? "P"
                    : strcmp(givens.bytes, Q) == 0      ? "Q"
                    : strcmp(givens.bytes, HOLLOW) == 0 ? "H"
                                                        : kinds[puzzle->kind].name,
                    puzzle->name);
        puzzle_free(puzzle);
    }
    if (strcmp(text_string(&found), expected) != 0)
        print_error("%s\n", text);
    assert_string_equal(text_string(&found), expected);
    text_free(&found);
    text_free(&givens);
    reader_close(reader);
}

static void assert_all(const struct table_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_read(cases[i].text, cases[i].expected);
}

TEST(the_column_comes_from_the_header_and_the_rows)
{
    static const struct table_case cases[] = {
        {SOLVED "," P "\n" SOLVED "," Q, "P[]Q[]"},
        {"a,b\n" SOLVED "," P, "P[]"},
        {"1,," SOLVED "\n2," P "," SOLVED, "!1[1]P[2]"},
        {"\t" SOLVED "\n" P "\t" SOLVED, "!1[]P[]"},
        {"progress,Puzzle\n" Q "," P, "P[]"},
        {"puzzle,grid\n7," P, "P[7]"},
        {"id,puzzle,solution\n1,," SOLVED, "!2[1]"},
        {"id,puzzle,solution\n1," P "," SOLVED "\n2," SOLVED, "P[1]!3[2]"},
        {"id,solution\n1," SOLVED, "!2[1]"},
        {"1004001001004001," P, "P[]"},
        {"2024010112000001,\n2024010112000002," P, "!1[2024010112000001]P[2024010112000002]"},
        {"0,1\n7," P, "P[7]"},
        {"id,2024,puzzle\n1,x," P, "P[1 x]"},
        {"day,link\nmon,https://example.com/a\ntue,https://example.com/b", "!2[mon]!3[tue]"},
        {"source,text\nhttps://example.com/a," P, "P[https://example.com/a]"},
        {"My puzzles,,\n,,\nid,puzzle,level\n1," P ",easy", "P[1 easy]"},
        {"Puzzles, March\n\nday;text\nmon;" P, "P[mon]"},
        {"sep=;\n1;" P, "P[1]"},
        {"id,puzzle\n1," P "\npuzzle,id\n" Q ",2\n\n" KAKURO, "P[1]Q[2]kakuro[]"},
    };
    assert_all(cases, COUNT_OF(cases));
}

TEST(no_row_vanishes)
{
    static const struct table_case cases[] = {
        {"mon,\ntue,\nwed,\nthu,\nfri," P, "!1[mon]!2[tue]!3[wed]!4[thu]P[fri]"},
        {"mon,N/A\ntue," P, "!1[mon]P[tue]"},
        {"#1," P "\n#2,\n#3," Q, "P[#1]!2[#2]Q[#3]"},
        {"id,puzzle\n# 1," P "\n# 2," Q, "P[# 1]Q[# 2]"},
        {"#REF!,a\n" P ",b\n#N/A,c", "!1[a]P[b]!3[c]"},
        {"#,puzzle\n1," P "\n# a remark\n2," Q, "P[1]Q[2]"},
        {"#" P ",old\n" Q ",new\n#" P ",old", "Q[new]"},
        {"id\tpuzzle\n1\t" P "\nsecond\n3\t" Q, "P[1]!3[second]Q[3]"},
        {"id,puzzle\n\n1," P "\n\n2,\n,\n\n3," Q "\n,\n,\n,\n,\n", "P[1]!5[2]Q[3]"},
        {"id,puzzle\n\"open," P "\n2," Q, "P[\"open]Q[2]"},
        {"id,puzzle\n1," P "\nRow, second," Q, "P[1]Q[Row second]"},
    };
    assert_all(cases, COUNT_OF(cases));
}

TEST(a_field_keeps_its_text_and_may_hold_any_puzzle)
{
    static const struct table_case cases[] = {
        {"1,5;" P ";2,5", "P[1,5 2,5]"},
        {"a;b," P, "P[a;b]"},
        {"\"two\n\n# lines\";" P, "P[two  # lines]"},
        {"\"\u201Ca, b\u201D \u2013 c\u2026\"," P, "P[\u201Ca, b\u201D \u2013 c\u2026]"},
        {"\x80 \x9Akoda \xE9t\xE9;" P, "P[\u20AC \u0161koda \u00E9t\u00E9]"},
        {"a,=\"" P "\"\nb,'" Q, "P[a]Q[b]"},
        {"a,\"" KEEN "\"\nb,\"" KAKURO "\"\nc," LINK "\nd," P, "kenken[a]kakuro[b]kakuro[c]P[d]"},
        {"a;" KEEN, "kenken[a]"},
        {"puzzle,id\n\"" KAKURO "\n" KAKURO "\",1\n" P ",2", "!2[1]P[2]"},
        {"id | puzzle\n---|---\na\\|b | `" P "`", "P[a|b]"},
        {"| id | puzzle |\n|:-|:-|\n| 1 | |\n| 2 | kakuro 2x2<br>X 3\\<br>\\3 . |",
         "!3[1]kakuro[2]"},
        {"| id | puzzle |\n|-|-|\n| **1** | *" P "* |", "P[1]"},
        {"'" P "'\n'" Q "'", "P[]Q[]"},
        {P " easy, I think", "P[easy, I think]"},
    };
    assert_all(cases, COUNT_OF(cases));
}

TEST(a_number_or_an_id_may_come_before_a_puzzle)
{
    static const struct table_case cases[] = {
        {"1) " P "\n(2) " Q "\n3:" P, "P[1]Q[2]P[3]"},
        {"#1 " P "\n#2 " Q "\n# " P, "P[#1]Q[#2]"},
        {"Puzzle 1: " P " easy\n- " Q, "P[Puzzle 1 easy]Q[]"},
        {"2024010112000001 " P "\n2024010112000002 " Q, "P[2024010112000001]Q[2024010112000002]"},
        {SOLVED " " P, "P[" SOLVED "]"},
        {"1. " P "\n2. " Q "7\n3. " KEEN "\n4. " LINK, "P[1]!2[]kenken[3]kakuro[4]"},
    };
    assert_all(cases, COUNT_OF(cases));
}

static void add_range(struct text *out, const char *cells, const char *before, char separator,
                      const char *after)
{
    for (int cell = 0; cell < 81; cell++) {
        if (cell % 9 == 0)
            text_add(out, before);
        text_add_bytes(out, cells + cell, cells[cell] != '.');
        if (cell % 9 < 8)
            text_add_char(out, separator);
        else
            text_add(out, after);
    }
}

TEST(a_range_is_found_wherever_it_stands_in_its_sheet)
{
    static const struct {
        const char *top, *before;
        char separator;
        const char *after, *between;
    } sheets[] = {
        {"", "", ',', "\n", ""},
        {"", "", '\t', "\n", "\n"},
        {"", "", ';', "\n", ";;;;;;;;\n;;;;;;;;\n"},
        {",,,,,,,,,,,\n,,,,,,,,,,,\n", ",,,", ',', "\n", ",,,,,,,,,,,\n"},
        {"", ",", ',', ",,\n", ",,,,,,,,,,,\n"},
        {"1,2,3,4,5,6,7,8,9\n", "", ',', "\n", "\n"},
        {"c1,c2,c3,c4,c5,c6,c7,c8,c9\n", "", ',', "\n", ""},
    };
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        struct text text = {0};
        text_add(&text, sheets[i].top);
        static const char *const grids[] = {P, HOLLOW, Q, HOLLOW};
        for (size_t grid = 0; grid < COUNT_OF(grids); grid++) {
            add_range(&text, grids[grid], sheets[i].before, sheets[i].separator, sheets[i].after);
            text_add(&text, sheets[i].between);
        }
        assert_read(text_string(&text), "P[]H[]Q[]H[]");
        text_free(&text);
    }
    assert_read(",A,B,C,D\n1,1,,,4\n2,,,1,\n3,,1,,\n4,4,,,1", "sudoku[]");
    assert_read(",,,,\n,1,NaN,,4\n,,,1,\n \n,,1,,\n,4,,,1", "sudoku[]");
    assert_read("1,,,4\n,#REF!,1,\n,1,,\n4,,,1\n,,,\n1,,,4\n,,1,\n,1,,\n4,,,1", "!2[]sudoku[]");
    assert_read("1,about 2,,4\n,,1,\n,1,,\n4,,,1\n,,,\n1,,,4\n,,1,\n,1,,\n4,,,1", "!1[]sudoku[]");
    struct text titled = {0};
    text_add(&titled, "Monday\t\t\t\t\t\t\t\t\n");
    add_range(&titled, HOLLOW, "", '\t', "\n");
    assert_read(text_string(&titled), "H[Monday]");
    text_free(&titled);
    assert_read("1.00e+00,,,4E+00\n,,1.00,\n,1,,\n4,,,1", "sudoku[]");
    assert_read("V1,V2,V3,V4\n1,NA,NA,4\nNA,NA,1,NA\nNA,1,NA,NA\n4,NA,NA,1", "sudoku[]");
    assert_read(",,,\n,,,\n,,,\n,,,\n", "");
    assert_read(",,,\n1,,,\n,,,\n,,,2\n,,,\n", "!2[]");
}

TEST(a_row_may_have_a_field_for_each_cell)
{
    struct text text = {0};
    add_range(&text, P, "", ',', ",");
    text_add(&text, "easy\n7,");
    add_range(&text, Q, "", ',', ",");
    text_add(&text, "hard\n");
    assert_read(text_string(&text), "P[easy]Q[7 hard]");
    text_free(&text);
}

TEST(a_line_may_have_gaps_between_its_cells_or_rows)
{
    for (size_t group = 1; group <= 9; group *= 3) {
        struct text text = {0};
        for (size_t cell = 0; cell < 81; cell += group)
            text_printf(&text, "%s%.*s", !cell ? "" : cell % 9 ? " " : "/", (int)group, &P[cell]);
        assert_read(text_string(&text), "P[]");
        text_add(&text, " 1");
        assert_read(text_string(&text), "!1[]");
        text_free(&text);
    }
}

static void assert_refused(const char *text, const char *message)
{
    struct error error;
    assert_null(reader_parse(text, &error));
    assert_contains(error.message, message);
}

TEST(a_refusal_tells_the_truth)
{
    static const char page[] = "<html>\n<table>\n<tr><td>1</td></tr>\n\n</table>\n</html>\n" P;
    struct text wide = {0};
    add_range(&wide, P, "", ',', ",,,,,,,,,,1\n");
    assert_refused(text_string(&wide), "side by side");
    text_free(&wide);
    struct error error;
    assert_null(family_named("unknown", &error));
    assert_refused(page, "HTML table");
    assert_read(page, "!1[]P[]");
    assert_refused("3x3x:a9b2b1a1_4_5a3_9_2b8b5e3_5a4_9_7a8a4g5a2a1_8_5a4_6e2", "cover 60 cells");
    assert_refused("https://example.com/a", "link");
    assert_read("https://example.com/a\nhttps://example.com/b\n\nwww.example.com/c\n" LINK
                "\nhttps://example.com/d\n" LINK,
                "!1[]!2[]!4[]kakuro[]!6[]kakuro[]");
    assert_read("My links\nhttps://example.com/a\nhttps://example.com/b", "!2[]!3[]");
    assert_read("https://example.com/source\n" KAKURO, "kakuro[https://example.com/source]");
}

TEST(a_puzzle_with_clues_is_cut_out_and_built_later)
{
    struct text text = {0};
    text_printf(&text, "%s\n%s\nkakuro 2x2\nX 3\\\n\\3 q\n", samples[KIND_KAKURO].text,
                samples[KIND_KENKEN].text);
    struct reader *reader = reader_open_string(text_string(&text));
    struct piece *pieces[3];
    struct error error;
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        struct puzzle *puzzle;
        assert_int_equal(reader_next_piece(reader, &puzzle, &pieces[i], &error), READ_PUZZLE);
        assert_non_null(pieces[i]);
    }
    reader_close(reader);

    size_t lines = 0;
    for (size_t i = 0; i < text.length; i++)
        lines += text.bytes[i] == '\n';
    assert_null(piece_build(pieces[2], &error));
    assert_int_equal(error.line, lines);
    sample_assert_same(piece_build(pieces[1], &error), samples[KIND_KENKEN].text);
    sample_assert_same(piece_build(pieces[0], &error), samples[KIND_KAKURO].text);
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_column_comes_from_the_header_and_the_rows),
        cmocka_unit_test(no_row_vanishes),
        cmocka_unit_test(a_field_keeps_its_text_and_may_hold_any_puzzle),
        cmocka_unit_test(a_number_or_an_id_may_come_before_a_puzzle),
        cmocka_unit_test(a_range_is_found_wherever_it_stands_in_its_sheet),
        cmocka_unit_test(a_row_may_have_a_field_for_each_cell),
        cmocka_unit_test(a_line_may_have_gaps_between_its_cells_or_rows),
        cmocka_unit_test(a_refusal_tells_the_truth),
        cmocka_unit_test(a_puzzle_with_clues_is_cut_out_and_built_later),
    };
    return RUN_TESTS(tests);
}
