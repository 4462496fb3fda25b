/* The KenKen formats of other programs. */
#include "base/alloc.h"
#include "format/reader.h"
#include "support/samples.h"
#include "support/test.h"

/* It differs from its mirror image in the diagonal, so a swap of rows and columns shows. */
#define ROWS "a a b\nc d b\ne d d\n"
#define CLUES "a 2/\nb 3*\nc 3\nd 7+\ne 1\n"
static const char native[] = "kenken 3\n" ROWS CLUES;

#define LETTERS "aab\n3db\n1dd\n\n"
#define NUMBERS "2/ 1,2\n3x 3,6\n3 4\n7+ 5,8,9\n1 7\n"
#define BY_COLUMN "/2 a1 b1\n*3 c1 c2\n+3 a2\n+7 b2 b3 c3\n+1 a3\n"
#define BY_ROW "/ 2 A1 A2\n* 3 A3 B3\n! 3 B1\n+ 7 B2 C2 C3\n! 1 C1\n"
#define TARGETS "T\n2 0 3\n3 7 0\n1 0 0\n"
#define SYMBOLS "S\n/ 0 *\n1 + 0\n1 0 0\n"
#define WALLS "V\n0 1\n1 1\n1 0\nH\n1 1\n1 0\n0 1\n"
#define SAVE "SAVEFILE:4:Game\nVERSION :1:1\n"
#define KEEN SAVE "GAME    :4:Keen\nPARAMS  :3:6dn\nCPARAMS :3:3de\n"

static const char *const spellings[] = {
    LETTERS "a: 2/\nb: 3*\nd: 7+\n",
    "AAa\n3Ba\n1BB\nA 2÷\na 3 ×\nB +7\n",
    "w=2/ x=3x y=3 xx=7+ z=1\nw w x\ny xx x\nz xx xx\n# 2 1 3\n",
    "a;a;b\n3;d;b\n1;d;d\n\n\"a\";\"2/\"\nb;3x\n\nd;7+\n",
    NUMBERS,
    "3\n" BY_COLUMN,
    "3x3\n\n2 / A1 B1\n3 x C1 C2\n3 = A2\n\n7 + B2 B3 C3\n1 = A3\n",
    BY_COLUMN,
    "# 3\n" BY_ROW,
    "A\n2 1 3\n3 2 1\n1 3 2\n" TARGETS SYMBOLS WALLS,
    TARGETS "\n" SYMBOLS "\n" WALLS,
    KEEN "DESC    :19:a_3a__b_,d2m3a3a7a1\nMOVE    :6:R0,0,2\n",
};

static void assert_next_is_sound(struct reader *reader)
{
    struct puzzle *puzzle;
    struct error error;
    if (reader_next(reader, &puzzle, &error) != READ_PUZZLE)
        fail_msg("line %zu: %s", error.line, error.message);
    sample_assert_same(puzzle, native);
}

TEST(every_spelling_gives_the_same_puzzle_after_any_other)
{
    for (size_t i = 0; i < COUNT_OF(spellings) * COUNT_OF(spellings); i++) {
        struct text text = {0};
        text_printf(&text, "%s\n%s", spellings[i / COUNT_OF(spellings)],
                    spellings[i % COUNT_OF(spellings)]);
        struct reader *reader = reader_open_string(text_string(&text));
        assert_next_is_sound(reader);
        assert_next_is_sound(reader);
        struct puzzle *puzzle;
        struct error error;
        assert_int_equal(reader_next(reader, &puzzle, &error), READ_END);
        reader_close(reader);
        text_free(&text);
    }
}

TEST(a_target_alone_hides_its_operator)
{
    static const char *const texts[] = {
        "w=2 x=3x d=7\nwwx\n3dx\n1dd\n",
        "2 1,2\n3x 3,6\n3 4\n7 5,8,9\n1 7\n",
        TARGETS "S\n0 0 *\n1 ? 0\n1 0 0\n" WALLS,
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        sample_assert_same(sample_parse(texts[i]),
                           "kenken 3\n" ROWS "a 2?\nb 3*\nc 3\nd 7?\ne 1\n");
}

TEST(a_save_of_solo_is_read)
{
    sample_assert_same(sample_parse(SAVE "GAME    :4:Solo\nCPARAMS :3:2x2\nDESC    :7:4c2f2c3\n"),
                       "4...2......2...3");
}

TEST(a_fault_is_named_once_and_spares_the_next_puzzle)
{
    static const struct {
        const char *text;
        size_t line;
        const char *message;
    } cases[] = {
        {LETTERS "a: 2/\nb: 3*\n", 2, "cage 'd' at B2 has no clue"},
        {LETTERS "a: 2/\nb: 3%\nd: 7+\n", 6, "found 'b: 3%'; expected a cage's label and clue"},
        {LETTERS "a: 2%\nb: 3*\nd: 7+\n", 5, "found 'a: 2%'; expected a cage's label and clue"},
        {LETTERS "a: 2/\n\nb: 3%\nd: 7+\n", 7, "found 'b: 3%'; expected a cage's label and clue"},
        {KEEN "DESC    :1x:a_3a__b_,d2m3a3a7a1\n", 6, "the saved game has no DESC record"},
        {KEEN, 5, "the saved game has no DESC record"},
        {SAVE "GAME    :4:Keen\n#?!\nDESC    :1:a\n", 4, "the saved game has no CPARAMS record"},
        {LETTERS "a: 2/\nb: 3*\nd: 7+\nq: 1\n", 8, "no cell of the grid has the label 'q'"},
        {LETTERS "a: 2/\nb: 3*\nb: 4+\nd: 7+\n", 7, "already has a clue, on line 6"},
        {"aab\n3db\n1d\n\na: 2/\nb: 3*\nd: 7+\n", 3, "the row has 2 cells; expected 3"},
        {"aab\n3db\nadd\n\na: 2/\nb: 3*\nd: 7+\n", 5, "in two pieces: C1"},
        {"3\n" BY_COLUMN "+2 b1\n", 7, "cell B1 is already in the cage on line 2"},
        {"3\n" BY_COLUMN "+2 d1\n", 7, "cell d1 is outside the grid; expected A1 to C3"},
        {"2/ 1,2\n3x 3,6\n7+ 5,8,9\n1 7\n", 1, "cell 4 is in no cage"},
        {"# 3\n! 3 A1 A2\n" BY_ROW, 2, "mark a cage of one cell"},
        {"T\n2 0 3\n3 7 0\n1 0 5\n" SYMBOLS WALLS, 4, "C3 has a second target"},
        {"T\n2 0 3\n3 0 0\n1 0 0\n" SYMBOLS WALLS, 7, "B2 has the operator +, but no target"},
        {TARGETS SYMBOLS "V\n0 1\n1\n1 0\nH\n1 1\n1 0\n0 1\n", 11, "has 1 field; expected 2"},
        {"A\n2 1 3\n3 2 1\n1 3 2\n" TARGETS "/ 0 *\n1 + 0\n1 0 0\n" WALLS, 9, "expected table S"},
        {KEEN "DESC    :19:a_3a__b_,d2m3\n", 6, "DESC has 13 characters; expected 19"},
        {KEEN "DESC    :13:a_3a__b_,d2m3\n", 6, "clues for only 2 of the 5 cages"},
        {SAVE "GAME    :3:Net\nCPARAMS :1:5\nDESC    :1:a\n", 3, "expected Keen or Solo"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text text = {0};
        text_printf(&text, "%s\n%s", cases[i].text, spellings[0]);
        struct reader *reader = reader_open_string(text_string(&text));
        struct puzzle *puzzle;
        struct error error;
        assert_int_equal(reader_next(reader, &puzzle, &error), READ_ERROR);
        if (error.line != cases[i].line || !strstr(error.message, cases[i].message))
            fail_msg("case %zu: line %zu: %s", i, error.line, error.message);
        assert_next_is_sound(reader);
        reader_close(reader);
        text_free(&text);
    }
}

TEST(a_commented_size_counts_below_a_title)
{
    sample_assert_same(sample_parse("Monday's puzzle\n# 3\n" BY_ROW),
                       "kenken 3\n# name: Monday's puzzle\n" ROWS CLUES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_puzzle_after_any_other),
        cmocka_unit_test(a_target_alone_hides_its_operator),
        cmocka_unit_test(a_save_of_solo_is_read),
        cmocka_unit_test(a_fault_is_named_once_and_spares_the_next_puzzle),
        cmocka_unit_test(a_commented_size_counts_below_a_title),
    };
    return RUN_TESTS(tests);
}
