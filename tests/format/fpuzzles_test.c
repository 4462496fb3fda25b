/* The fields of f-puzzles, and variants through every format. */
#include <stdlib.h>

#include "format/json.h"
#include "format/reader.h"
#include "format/sudoku/lz_string.h"
#include "format/write.h"
#include "format/writer.h"
#include "support/mixed.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"

#define EMPTY ". . . .\n. . . .\n. . . .\n. . . .\n"
#define ROW_5 ". . . . .\n"
#define SUDOKU "sudoku 4\n" EMPTY

/* The fields are written with ' for ". `first` is the inside of the first cell. */
static char *json_of(int size, const char *first, const char *others, const char *fields)
{
    struct text json = {0};
    text_printf(&json, "{'size':%d,'grid':[[{%s}", size, first);
    for (int cell = 1; cell < size * size; cell++)
        text_printf(&json, "%s{%s}", cell % size ? "," : "],[", others);
    text_printf(&json, "]]%s%s}", *fields ? "," : "", fields);
    for (char *quote = json.bytes; (quote = strchr(quote, '\''));)
        *quote = '"';
    return json.bytes;
}

static void need_json(void)
{
    if (!json_is_available())
        skip();
}

static void assert_means(char *json, const char *native)
{
    sample_assert_same(sample_parse(json), native);
    free(json);
}

TEST(each_field_has_its_meaning)
{
    static const char *const cases[][2] = {
        {"'diagonal+':true,'diagonal-':false,'arrow':[]", SUDOKU "rules diagonal-up"},
        {"'diagonal-':true,'antiking':true", SUDOKU "rules diagonal-down anti-king"},
        {"'antiknight':true,'disjointgroups':true", SUDOKU "rules anti-knight disjoint"},
        {"'nonconsecutive':true,'negative':['ratio']", SUDOKU "rules non-consecutive all-ratios"},
        {"'negative':['xv'],'xv':[{'cells':['R1C1','R1C2'],'value':'V'}]",
         SUDOKU "rules all-xv\nsum 5 A1-A2"},
        {"'difference':[{'cells':['R1C1','R2C1']},{'cells':['R1C1','R1C2'],'value':'2'}]",
         SUDOKU "difference 1 A1-B1\ndifference 2 A1-A2"},
        {"'ratio':[{'cells':['R1C1','R2C1'],'value':''},{'cells':['R1C1','R1C2'],'value':'3'}]",
         SUDOKU "ratio 2 A1-B1\nratio 3 A1-A2"},
        {"'odd':[{'cell':'R1C2'}],'even':[{'cell':'R2C1'}]", SUDOKU "odd A2\neven B1"},
        {"'maximum':[{'cell':'R1C4'},{'cell':'R2C4'}]", SUDOKU "less A3-A4 B3-B4 C4-B4"},
        {"'minimum':[{'cell':'R2C1'}]", SUDOKU "less B1-A1 B1-B2 B1-C1"},
        {"'thermometer':[{'lines':[['R2C2','R1C1','R1C2'],['R2C2','R2C3']]}]",
         SUDOKU "less B2-A1 A1-A2 B2-B3"},
        {"'extraregion':[{'cells':['R1C1','R4C4']}]", SUDOKU "extra A1 D4"},
        {"'extraregion':[{'cells':['R2C2','R2C3','R3C2','R3C3']}]", SUDOKU "rules windoku"},
        {"'killercage':[{'cells':['R1C2','R2C3']},{'cells':['R1C1','R1C2'],'value':'3'},"
         "{'cells':['R4C1','R4C2'],'value':'<5'}]",
         "killer 4\na a . .\n. . . .\n. . . .\nb b . .\na 3\nrules loose-cages\nextra A2 B3"},
    };
    need_json();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_means(json_of(4, "", "", cases[i][0]), cases[i][1]);
}

TEST(so_has_each_field_of_a_cell)
{
    need_json();
    assert_means(json_of(4, "'givenPencilMarks':[1,4]", "'givenPencilMarks':null", ""),
                 SUDOKU "only 14 A1");
    assert_means(json_of(4, "'value':2,'given':true", "'value':3,'c':'#F00'", ""),
                 "2...............");
    assert_means(json_of(4, "'region':null", "", ""), SUDOKU "regions\n.abb\naabb\nccdd\nccdd");
    assert_means(json_of(4, "'region':null", "'region':null", ""), SUDOKU "rules no-boxes");
    assert_means(json_of(5, "", "", "'disjointgroups':true"),
                 "sudoku 5\n" ROW_5 ROW_5 ROW_5 ROW_5 ROW_5 "rules no-boxes");
    static const int box_ends[][2] = {{5, 0}, {10, 14}, {14, 20}, {15, 34}, {16, 51}};
    for (size_t i = 0; i < COUNT_OF(box_ends); i++) {
        char *json = json_of(box_ends[i][0], "", "", "");
        struct puzzle *puzzle = sample_parse(json);
        const struct group *box = puzzle_group_of(puzzle, 0, ROLE_BOX);
        assert_int_equal(box ? box->cells[box->size - 1] : 0, box_ends[i][1]);
        puzzle_free(puzzle);
        free(json);
    }
}

TEST(what_cannot_be_played_is_named)
{
    static const char *const cases[][3] = {
        {"'fog':1", "'arrow':[{}],'line':[{}],'renban':[{}],'negative':['dots']",
         "rules 'arrow', 'renban', 'negative dots' and 'fog',"},
        {"", "'killercage':[{'cells':['R1C1'],'value':'1'},{'cells':['R1C1'],'value':'1'}]",
         "killercage 2 overlaps another cage with a sum"},
        {"", "'killercage':[{'cells':['R1C1'],'unique':false}]", "lets its values repeat"},
        {"", "'ratio':[{'cells':['R1C1','R1C2'],'value':'?'}]", "ratio 1 has a value that is no"},
        {"", "'ratio':[{'cells':['R1C1']}]", "ratio 1 should have two cells"},
        {"", "'xv':[{'cells':['R1C1','R1C2'],'value':'I'}]", "the value X or V"},
        {"", "'odd':[{'cell':'R5C1'}]", "odd 1 has the cell 'R5C1'"},
        {"", "'odd':true", "odd should be a list"},
        {"'givenPencilMarks':[5]", "", "pencil mark in R1C1 is not from 1 to 4"},
        {"'region':1", "", "has 5 cells"},
    };
    need_json();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *json = json_of(4, cases[i][0], "", cases[i][1]);
        struct error error;
        assert_null(reader_parse(json, &error));
        assert_contains(error.message, cases[i][2]);
        free(json);
    }
}

static void assert_shows_the_text(char *json, const char *cause)
{
    static const char *const commands[] = {"solve", "rate", "play", "convert"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct run run = RUN(.args = ARGS(commands[i], "-"), .input = json);
        assert_contains(run.err, cause);
        assert_contains(run.err, "a rule may be only in its text\n    Snakes ?[1m rise.");
        assert_int_equal(run.status, strcmp(commands[i], "convert") != 0);
        run_free(&run);
    }
    free(json);
}

TEST(a_rule_that_may_be_only_in_the_text_is_shown)
{
#define TEXT "'ruleset':'Snakes \\u001b[1m\\nrise.'"
    need_json();
    assert_shows_the_text(json_of(4, "", "", TEXT ",'line':[{}]"), "The drawing 'line'");
    assert_shows_the_text(
        json_of(4, "", "",
                TEXT ",'solution':[1,2,3,4,3,4,1,2,2,3,4,1,4,1,2,3],'thermometer':[{'lines':["
                     "['R1C1','R1C2','R1C3','R1C4'],['R2C3','R2C4','R2C1','R2C2'],"
                     "['R3C2','R3C1','R3C4','R3C3']]}]"),
        "solution has 3 at C2, where its fields give 1");
}

TEST(packed_text_unpacks)
{
    static const char *const texts[] = {"", "a", "aaaaaaaaaaaaaaa", "abababab é ● 𝟡 abab𝟡𝟡"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct text packed = {0}, again = {0};
        lz_string_compress(texts[i], &packed);
        assert_true(lz_string_expand(text_string(&packed), &again, 1, &(struct error){0}));
        assert_string_equal(text_string(&again), texts[i]);
        text_free(&packed);
        text_free(&again);
    }
}

static void assert_reads_as(const char *before, const char *line, const char *after,
                            const char *native)
{
    struct text text = {0};
    text_printf(&text, "%s%.*s%s", before, (int)strlen(line) - 1, line, after);
    sample_assert_same(sample_parse(text_string(&text)), native);
    text_free(&text);
}

/* Returns whether the format could hold the puzzle. */
static bool assert_kept_or_refused(const struct writer *writer, const struct puzzle *puzzle,
                                   const char *native)
{
    struct text written = {0};
    struct error error;
    if (!writer_write(writer, &written, puzzle, &error)) {
        assert_contains(error.message, "cannot hold");
        return false;
    }
    assert_reads_as("", written.bytes, "\n", native);
    if (writer->extent == EXTENT_LINE) {
        assert_reads_as("puzzle,note\n\"", written.bytes, "\",\n", native);
        assert_reads_as("{\"puzzle\":\"", written.bytes, "\"}\n", native);
    }
    text_free(&written);
    return true;
}

TEST(any_mix_of_rules_is_kept_whole_or_refused)
{
    enum {
        ROUNDS = 120
    };
    static const struct {
        const char *name;
        size_t least;
    } formats[] = {{"native", ROUNDS}, {"line", ROUNDS}, {"fpuzzles", ROUNDS / 2},
                   {"solo", 10},       {"grid", 0},      {"keen", 0},
                   {"pzl", 0},         {"puzzlink", 0}};
    static const int sizes[] = {4, 5, 6, 7, 9, 6, 4, 8};
    size_t held[COUNT_OF(formats)] = {0};
    struct rng rng = rng_seeded(1);
    need_json();
    for (size_t round = 0; round < ROUNDS; round++) {
        unsigned mix = round % 5 ? mixed_choose(&rng) : MIX_DIAGONALS;
        struct planted planted = mixed_new(&rng, sizes[round % COUNT_OF(sizes)], mix, 0.3);
        struct text native = {0};
        write_native(&native, planted.puzzle);
        for (size_t i = 0; i < COUNT_OF(formats); i++)
            held[i] += assert_kept_or_refused(writer_named(formats[i].name, &(struct error){0}),
                                              planted.puzzle, native.bytes);
        text_free(&native);
        planted_free(&planted);
    }
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        assert_in_range(held[i], formats[i].least, ROUNDS);
}

TEST(a_writer_names_what_it_cannot_hold)
{
    static const char *const cases[][3] = {
        {"fpuzzles", SUDOKU "sum 7 A1-A2", "the rule that A1 and A2 add up to 7"},
        {"fpuzzles", SUDOKU "ratio A1-C3", "the rule that A1 and C3 are in the ratio"},
        {"solo", SUDOKU "rules anti-king", "this variant (anti-king)"},
        {"solo", SUDOKU "extra A1 D4", "this variant (extra regions)"},
        {"solo", SUDOKU "regions\nabab\nabab\nccdd\nccdd", "in pieces"},
        {"grid", SUDOKU "odd A1", "this variant (odd-even)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puzzle *puzzle = sample_parse(cases[i][1]);
        struct text out = {0};
        struct error error;
        assert_false(writer_write(writer_named(cases[i][0], &error), &out, puzzle, &error));
        assert_contains(error.message, cases[i][2]);
        puzzle_free(puzzle);
    }
}

TEST(a_link_keeps_any_name)
{
    need_json();
    struct puzzle *puzzle = sample_parse(SUDOKU "# name: \"a\\b\" é\n");
    struct text link = {0};
    fpuzzles_writer.write(&link, puzzle);
    struct puzzle *again = sample_parse(text_string(&link));
    assert_string_equal(again->name, "\"a\\b\" é");
    puzzle_free(again);
    puzzle_free(puzzle);
    text_free(&link);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_field_has_its_meaning),
        cmocka_unit_test(so_has_each_field_of_a_cell),
        cmocka_unit_test(what_cannot_be_played_is_named),
        cmocka_unit_test(a_rule_that_may_be_only_in_the_text_is_shown),
        cmocka_unit_test(packed_text_unpacks),
        cmocka_unit_test(any_mix_of_rules_is_kept_whole_or_refused),
        cmocka_unit_test(a_writer_names_what_it_cannot_hold),
        cmocka_unit_test(a_link_keeps_any_name),
    };
    return RUN_TESTS(tests);
}
