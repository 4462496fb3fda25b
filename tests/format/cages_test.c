/* Killer and KenKen in the formats that hold either, and how the two are told apart. */
#include "base/alloc.h"
#include "format/json.h"
#include "format/reader.h"
#include "format/write.h"
#include "format/writer.h"
#include "support/samples.h"
#include "support/test.h"

/* The answer is 1234 3412 2143 4321. */
#define SUMS "a 3+\nb 4+\nc 6+\nd 5+\ne 5+\nf 7+\ng 7+\nh 3+\n"
#define ROWS "a a b c\nd e b c\nd e f f\ng g h h\n"
#define KILLER "killer 4\n" ROWS SUMS
#define WITH_GIVENS "killer 4\na=1 a b c\nd e b c=2\nd e f f\ng g=3 h h\n" SUMS

#define LABELS "aabc\ndebc\ndeff\ngghh\n"
#define BARE "a=3 b=4 c=6 d=5 e=5 f=7 g=7 h=3\n"
#define PLUS "a=3+ b=4+ c=6+ d=5+ e=5+ f=7+ g=7+ h=3+\n"
#define GIVENS "1...\n...2\n....\n.3..\n"
#define NUMBERS "1 1 2 3\n4 5 2 3\n4 5 6 6\n7 7 8 8\n"
#define PAIRS "4 1,3 2,3\n6 1,4 2,4\n5 2,1 3,1\n5 2,2 3,2\n7 3,3 3,4\n7 4,1 4,2\n3 4,3 4,4\n"
#define JSON_CAGES                                                                                 \
    "\"cages\": [{\"sum\": 3, \"cells\": [[0, 0], [0, 1]]}, {\"sum\": 4, \"cells\": [2, 6]},\n"    \
    "{\"sum\": 6, \"cells\": [{\"row\": 0, \"col\": 3}, {\"x\": 3, \"y\": 1}]},\n"                 \
    "{\"sum\": 5, \"cells\": [4, 8]}, {\"sum\": \"5\", \"cells\": [5, 9]},\n"                      \
    "{\"sum\": 7, \"cells\": [10, 11]}, {\"sum\": 7, \"cells\": [12, 13]},\n"                      \
    "{\"sum\": 3, \"cells\": [14, 15]}]"
#define GAUGUIN(options)                                                                           \
    "{\"variant\": {\"gridSize\": {\"width\": 3, \"height\": 3}, \"options\": {" options "}},\n"   \
    "\"cells\": [{\"userValue\": 2}, {\"possibles\": [1, 3]}, {}, {}, {}, {}, {}, {}, {}],\n"      \
    "\"cages\": [{\"action\": \"ACTION_ADD\", \"result\": 6, \"cellNumbers\": [0, 1, 2]},\n"       \
    "{\"action\": \"ACTION_MULTIPLY\", \"result\": 36, \"cellNumbers\": [3, 4, 5, 6, 7, 8]}]}\n"
#define KAKURO "kakuro 3x3\nX 4\\ 11\\\n\\12 . .\n\\3 . .\n"

static const struct spelling {
    const char *text, *native;
} spellings[] = {
    {LABELS BARE, KILLER},
    {BARE ROWS, KILLER},
    {LABELS "Sums:\n" BARE, KILLER},
    {"Killer 7\n" LABELS PLUS, "killer 4\n# name: Killer 7\n" ROWS SUMS},
    {LABELS PLUS, "kenken 4\n" ROWS SUMS},
    {LABELS "a=3? b=4 c=6 d=5 e=5 f=7 g=7 h=3\n",
     "kenken 4\n" ROWS "a 3?\nb 4?\nc 6?\nd 5?\ne 5?\nf 7?\ng 7?\nh 3?\n"},
    /* The total is a killer's, but no two different values add up to 1. */
    {LABELS "a=1 b=4 c=8 d=5 e=5 f=7 g=7 h=3\n",
     "kenken 4\n" ROWS "a 1?\nb 4?\nc 8?\nd 5?\ne 5?\nf 7?\ng 7?\nh 3?\n"},
    {GIVENS LABELS BARE, WITH_GIVENS},
    {GIVENS "\n" LABELS "\n" PLUS, WITH_GIVENS},
    {"Givens:\n" GIVENS "\nCages:\n" LABELS "\nSums:\n" BARE, WITH_GIVENS},
    {"1 0 0 0\n0 0 0 2\n0 0 0 0\n0 3 0 0\n" ROWS BARE, WITH_GIVENS},
    {LABELS "\n" GIVENS "\n" BARE, WITH_GIVENS},
    {LABELS BARE "\n" GIVENS, WITH_GIVENS},
    {"1... aabc\n...2 debc\n.... deff\n.3.. gghh\n" BARE, WITH_GIVENS},
    {"a a b c | 1 0 0 0\nd e b c | 0 0 0 2\nd e f f | 0 0 0 0\ng g h h | 0 3 0 0\n" BARE,
     WITH_GIVENS},
    {WITH_GIVENS, WITH_GIVENS},
    {"1. ..\n.. .2\n\n.. ..\n.3 ..\n" LABELS BARE, WITH_GIVENS},
    {"+----+----+\n|1 . |. . |\n|. . |. 2 |\n+----+----+\n|. . |. . |\n|. 3 |. . "
     "|\n+----+----+\n" LABELS BARE,
     WITH_GIVENS},
    {GIVENS "\n" NUMBERS "3 4 6 5 5 7 7 3\n", WITH_GIVENS},
    {GIVENS "\n3 1,1 1,2\n" PAIRS, WITH_GIVENS},
    {"3 1,1 1,2\n" PAIRS "\n" GIVENS, WITH_GIVENS},
    {NUMBERS "3 4 6 5 5 7 7 3\n", KILLER},
    {"4\n" NUMBERS "\n1: 3\n2: 4\n3: 6\n4: 5\n5: 5\n6: 7\n7: 7\n8: 3\n", KILLER},
    {NUMBERS "1=3+ 2=4+ 3=6+ 4=5+ 5=5+ 6=7+ 7=7+ 8=3+\n", "kenken 4\n" ROWS SUMS},
    {"3 1,1 1,2\n" PAIRS, KILLER},
    {"3 = R1C1+R1C2\n" PAIRS, KILLER},
    {"size 4\nr1c1 R1C2 = 3\n" PAIRS, KILLER},
    {"[(0, 0), (0, 1), (0, 2)] add 6\n36x: (1,0),(1,1),(1,2),(2,0),(2,1),(2,2)\n",
     "kenken 3\na a a\nb b b\nb b b\na 6+\nb 36*\n"},
    {"{" JSON_CAGES "}\n", KILLER},
    {"{\"givens\": [[1, 0, 0, 0], [0, 0, null, 2], \"....\", [0, 3, 0, 0]],\n" JSON_CAGES "}\n",
     WITH_GIVENS},
    {GAUGUIN("\"showOperators\": false"), "kenken 3\na a a\nb b b\nb b b\na 6?\nb 36?\n"},
    {"# 4\\ 11\\\n\\12 . .\n\\3 . .\n", KAKURO},
    {"# 12:30\n#,4:,11:\n# 1 2 3\n:12,_,_\n:3,_,_\n", KAKURO},
    {"-1 4:-1 11:0\n-1:12 0 0\n0:3 0 0\n", KAKURO},
    {"https://puzz.link/p?kakuro_play/2/2/n4bc3\n", KAKURO},
};

static void assert_next_is(struct reader *reader, const char *text, const char *native)
{
    struct puzzle *puzzle;
    struct error error = {0};
    if (reader_next(reader, &puzzle, &error) != READ_PUZZLE)
        fail_msg("%sline %zu: %s", text, error.line, error.message);
    sample_assert_same(puzzle, native);
}

static void assert_ends(struct reader *reader)
{
    struct puzzle *puzzle;
    struct error error;
    assert_int_equal(reader_next(reader, &puzzle, &error), READ_END);
    reader_close(reader);
}

TEST(each_spelling_gives_its_puzzle_and_leaves_the_next_alone)
{
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (*spellings[i].text == '{' && !json_is_available())
            continue;
        struct text text = {0};
        text_printf(&text, "%s\n%s", spellings[i].text, spellings[i].text);
        struct reader *reader = reader_open_string(text_string(&text));
        assert_next_is(reader, spellings[i].text, spellings[i].native);
        assert_next_is(reader, spellings[i].text, spellings[i].native);
        assert_ends(reader);
        text_free(&text);
    }
}

TEST(a_sudoku_that_does_not_fit_the_sums_is_a_puzzle_of_its_own)
{
    static const char text[] =
        "4...\n2...\n...2\n...3\n\n" LABELS BARE "\n4...\n2...\n...2\n...3\n";
    struct reader *reader = reader_open_string(text);
    assert_next_is(reader, text, "4...2......2...3");
    assert_next_is(reader, text, KILLER);
    assert_next_is(reader, text, "4...2......2...3");
    assert_ends(reader);
}

TEST(a_kakuro_that_is_commented_out_stays_so)
{
    assert_ends(reader_open_string("# X 4\\ 11\\\n# \\12 . .\n# \\3 . .\n"));
}

TEST(givens_are_written_and_read_back_or_refused)
{
    struct error error;
    struct puzzle *killer = sample_parse(WITH_GIVENS);
    assert_int_equal(killer->givens[7], 2);
    struct text text = {0};
    write_folded(&text, killer);
    sample_assert_same(sample_parse(text_string(&text)), WITH_GIVENS);
    text_clear(&text);
    assert_true(writer_write(&solo_writer, &text, killer, &error));
    sample_assert_same(sample_parse(text_string(&text)), WITH_GIVENS);

    struct puzzle *kenken = sample_parse("kenken 3\na a a\nb b=1 b\nb b b\na 6+\nb 36*\n");
    assert_false(writer_write(&keen_writer, &text, kenken, &error));
    assert_non_null(strstr(error.message, "cannot hold the given at B2"));
    puzzle_free(kenken);
    puzzle_free(killer);
    text_free(&text);
}

TEST(a_save_of_gauguin_keeps_the_players_work)
{
    if (!json_is_available())
        skip();
    struct puzzle *puzzle = sample_parse(GAUGUIN(""));
    assert_int_equal(puzzle->givens[0], 0);
    assert_int_equal(puzzle->entries[0].value, 2);
    assert_int_equal(puzzle->entries[1].marks, digit_bit(1) | digit_bit(3));
    puzzle_free(puzzle);
}

TEST(a_refusal_names_the_cause_and_spares_the_next_puzzle)
{
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"aaaaaaaa\nbbbbbbbb\ncccccccc\ndddddddd\neeeeeeee\nffffffff\ngggggggg\nhhhhhhhh\n"
         "a=36 b=36 c=36 d=36 e=36 f=36 g=36 h=35\n",
         "the sums add up to 287; expected 288"},
        {"killer 4\na=5 a b c\nd e b c\nd e f f\ng g h h\n" SUMS, "expected a given of 1 to 4"},
        {"3 1,1 1,5\n" PAIRS, "cell 1,5 is outside the grid"},
        {"3 1,1 1,2 1,3\n" PAIRS, "cell 1,3 is in two cages"},
        {NUMBERS "1=3 2=4 3=6 4=5 5=5 6=7 7=7\n", "cage 8 has no clue"},
        {"3x3::k:4352:4352:\n", "the code has 2 numbers; expected 81"},
        {"3x3::k:4352:1:\n", "A2 has no sum"},
        {GAUGUIN("\"digitSetting\": \"FIRST_DIGIT_ZERO\""), "the digits FIRST_DIGIT_ZERO"},
        {"{\"size\": 3, \"cages\": [{\"op\": \"%\", \"target\": 1, \"cells\": [0]}]}\n",
         "the operator '%'"},
        {"3 3\nC 1 0 4 2\nC 2 0 11 2\nR 0 1 12 2\nR 0 2 3 2\n", "a list of runs, a format that"},
        {"3 3\n1 6 3 1 1 1 2 1 3\n1 6 3 2 1 2 2 2 3\n1 6 3 3 1 3 2 3 3\n",
         "numbers for its operators"},
        {"H<2M7773914>^^F^F^54EC<^<^29^^H<<^6H^C4B<8<^^6^A<I<CA<^91B^B^9<J<<^7^F<89<8<^C<^^\n",
         "sums and arrows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (*cases[i].text == '{' && !json_is_available())
            continue;
        struct text text = {0};
        text_printf(&text, "%s\n%s", cases[i].text, KILLER);
        struct reader *reader = reader_open_string(text_string(&text));
        struct puzzle *puzzle;
        struct error error = {0};
        if (reader_next(reader, &puzzle, &error) != READ_ERROR ||
            !strstr(error.message, cases[i].message))
            fail_msg("case %zu: %s", i, error.message);
        assert_next_is(reader, cases[i].text, KILLER);
        assert_ends(reader);
        text_free(&text);
    }
}

TEST(a_killer_code_may_add_the_diagonals)
{
    struct text code = {0};
    text_add(&code, "3x3:d:k:");
    for (int cell = 0; cell < 81; cell++)
        text_printf(&code, "%d:", 45 * 256 + cell / 9);
    struct puzzle *puzzle = sample_parse(text_string(&code));
    assert_int_equal(puzzle->rules, RULES_X);
    puzzle_free(puzzle);
    text_free(&code);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_gives_its_puzzle_and_leaves_the_next_alone),
        cmocka_unit_test(a_sudoku_that_does_not_fit_the_sums_is_a_puzzle_of_its_own),
        cmocka_unit_test(a_kakuro_that_is_commented_out_stays_so),
        cmocka_unit_test(givens_are_written_and_read_back_or_refused),
        cmocka_unit_test(a_save_of_gauguin_keeps_the_players_work),
        cmocka_unit_test(a_refusal_names_the_cause_and_spares_the_next_puzzle),
        cmocka_unit_test(a_killer_code_may_add_the_diagonals),
    };
    return RUN_TESTS(tests);
}
