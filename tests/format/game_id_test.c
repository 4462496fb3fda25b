/* Game IDs of Keen and Solo. */
#include "base/alloc.h"
#include "format/reader.h"
#include "support/samples.h"
#include "support/test.h"

static void assert_same_puzzle(const char *id, const char *native)
{
    sample_assert_same(sample_parse(id), native);
}

TEST(keen_ids_are_read)
{
    const char *native = "kenken 3\na a b\nc d b\nc d d\na 2/\nb 3*\nc 1-\nd 6+\n";
    assert_same_puzzle("3:a___aab_,d2m3s1a6", native);
    assert_same_puzzle("3dh:a_3a2b_,d2m3s1a6", native);
}

TEST(a_long_stretch_without_walls_is_read_in_each_spelling)
{
    const char *native = "kenken 5\na a a a a\na a a a a\na a a a a\na a a a a\na a a a a\na 75+";
    assert_same_puzzle("5:zo,a75", native);
    assert_same_puzzle("5:yo,a75", native);
    assert_same_puzzle("5:zn,a75", native);
}

TEST(solo_ids_are_read)
{
    assert_same_puzzle("2x2:4c2f2c3 a name", "4...2......2...3 a name");
    assert_same_puzzle("2x3:1_2zg6", "12.................................6");
    assert_same_puzzle("2x2k:p,l_12,10c10c10c10c",
                       "killer 4\na a a a\nb b b b\nc c c c\nd d d d\na 10\nb 10\nc 10\nd 10");
}

TEST(so_are_its_variants)
{
#define ROW ". . . . . .\n"
#define EMPTY ". . . .\n. . . .\n. . . .\n. . . .\n"
    assert_same_puzzle("2x2x:p", "sudoku 4\n" EMPTY "rules diagonal-down diagonal-up");
    assert_same_puzzle("4j:p,l_12", "sudoku 4\n" EMPTY "regions\naaaa\nbbbb\ncccc\ndddd");
    assert_same_puzzle("4jxk:p,_12l,l_12,10c10c10c10c",
                       "killer 4\na a a a\nb b b b\nc c c c\nd d d d\na 10\nb 10\nc 10\nd 10\n"
                       "regions\nabcd\nabcd\nabcd\nabcd\nrules diagonal-down diagonal-up");
    assert_same_puzzle("3x2:zj", "sudoku 6\n" ROW ROW ROW ROW ROW ROW
                                 "regions\naabbcc\naabbcc\naabbcc\nddeeff\nddeeff\nddeeff");
}

TEST(faults_are_named)
{
    static const char *const cases[][2] = {
        {"3:a_3a2b_,d2m3s1", "clues for only 3 of the 4 cages"},
        {"3:a_3a2b_,d2m3s1a6a1", "character 19 is 'a'; expected the end"},
        {"3:a_3a2b_,d2q3", "character 13 is 'q'; expected a clue's operator"},
        {"3:a_3a2b_,d2m", "ends too soon; expected a clue's target"},
        {"3:a_3a2b,d2m3s1a6", "too few cage walls for a 3x3"},
        {"3:a999999999999,a6", "too many cage walls"},
        {"3:a_3a2b_", "and then ','"},
        {"13:a,a1", "cannot be 13x13"},
        {"6dn#12345", "random seed"},
        {"4j:p", "expected ',' and the region walls"},
        {"4j:p,l_11", "too few region walls"},
        {"4j:p,x", "expected 4 regions, but the walls make 1"},
        {"3x6:p", "cannot be 18x18"},
        {"2x2:o", "cover 15 cells; expected 16"},
        {"2x2:p1", "more than 16 cells"},
        {"2x2:5o", "character 5 is out of range; expected 1 to 4"},
        {"2x2:a?", "character 6 is '?'"},
        {"2x2k:p,l_12,5_5b10c10c10c", "two sums"},
        {"2x2k:p,l_12,10c10c10g", "the cage at D1 has no clue"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        assert_null(reader_parse(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.line, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keen_ids_are_read),
        cmocka_unit_test(a_long_stretch_without_walls_is_read_in_each_spelling),
        cmocka_unit_test(solo_ids_are_read),
        cmocka_unit_test(so_are_its_variants),
        cmocka_unit_test(faults_are_named),
    };
    return RUN_TESTS(tests);
}
