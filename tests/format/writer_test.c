#include "format/writer.h"

#include "format/reader.h"
#include "format/write.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/test.h"

/* Returns whether the format could hold the puzzle. */
static bool assert_reads_back(const struct writer *writer, const struct puzzle *puzzle)
{
    struct text written = {0};
    struct error error;
    if (!writer_write(writer, &written, puzzle, &error)) {
        assert_contains(error.message, "cannot hold");
        assert_int_equal(written.length, 0);
        return false;
    }
    struct puzzle *again = reader_parse(text_string(&written), &error);
    if (!again)
        fail_msg("%s: %s in\n%s", writer->name, error.message, text_string(&written));
    struct text before = {0};
    struct text after = {0};
    write_native(&before, puzzle);
    write_native(&after, again);
    assert_string_equal(text_string(&after), text_string(&before));
    text_free(&written);
    text_free(&before);
    text_free(&after);
    puzzle_free(again);
    return true;
}

TEST(what_is_written_reads_back_the_same)
{
    static const char *const formats[] = {"native",   "line", "grid", "pzl",
                                          "puzzlink", "keen", "solo"};
    static const int sizes[] = {4, 6, 8, 9, 12, 4};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        const struct writer *writer = writer_named(formats[i], &(struct error){0});
        struct rng rng = rng_seeded(i);
        size_t held = 0;
        for (size_t round = 0; round < 240; round++) {
            enum kind kind = (enum kind)(round % KIND_COUNT);
            struct planted planted = planted_new(&rng, kind, sizes[round / KIND_COUNT % 6]);
            if (kind == KIND_KAKURO && rng_chance(&rng, 0.8)) /* few formats hold its givens */
                memset(planted.puzzle->givens, 0, planted.puzzle->cell_count);
            held += assert_reads_back(writer, planted.puzzle);
            planted_free(&planted);
        }
        assert_true(held >= 5);
    }
}

static void assert_written(const char *format, const char *text, const char *expected)
{
    struct puzzle *puzzle = sample_parse(text);
    struct text out = {0};
    struct error error;
    bool held = writer_write(writer_named(format, &error), &out, puzzle, &error);
    assert_contains(held ? text_string(&out) : error.message, expected);
    text_free(&out);
    puzzle_free(puzzle);
}

TEST(each_format_is_spelt_as_its_own_program_expects)
{
    assert_written("solo", "12.............4", "2x2:1_2m4\n");
    assert_written("grid", "12.............4", "1 2 | . .\n. . | . .\n----+----\n");
    assert_written("keen", "kenken 3\na a a\na a a\na a b\na 15+\nb 3", "3:ee_,a15a3\n");
    const char *kakuro = "kakuro 3x3\nX X 3\\\nX 4\\1 .\n\\6 . .";
    assert_written("pzl", kakuro, ".,.,3\n.,4/1,*\n6,*,*\n");
    assert_written("puzzlink", kakuro, "https://puzz.link/p?kakuro/2/2/41m36\n");
    assert_written("svg", "12.............4 <b>&", ">&#60;b&#62;&#38;</text>");
}

TEST(what_a_format_cannot_hold_is_refused_with_the_reason)
{
    assert_written("keen", "kenken 3\na a a\na a a\na a b\na 15?\nb 3",
                   "the 15? cage at A1: its operator is hidden");
    assert_written("pzl", "kakuro 3x3\nX X 3\\\nX 4\\ .\n\\6 . .", "the run across from A2");
    assert_written("puzzlink", "kakuro 3x3\nX 4\\ 11\\\n\\12 3 .\n\\3 . .", "the given at A1");
    assert_written("puzzlink", "kakuro 3x3\nX 4\\ 46\\\n\\12 . .\n\\3 . .", "sums end at 45");
    assert_written("grid", small_samples[KIND_KILLER].text,
                   "cannot hold a Killer; these can: native, line, solo, fpuzzles, svg");
}

static void assert_has_a_line(const struct puzzle *puzzle)
{
    assert_true(assert_reads_back(writer_named("line", &(struct error){0}), puzzle));
    struct text line = {0};
    write_line(&line, puzzle);
    assert_int_equal(strcspn(line.bytes, "\n"), line.length - 1);
    text_free(&line);
}

TEST(every_puzzle_has_a_line)
{
    struct rng rng = rng_seeded(1);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (int size = 3; size <= MAX_DIGIT; size++) {
            for (int round = 0; round < 4 && kind_check_size(kind, size, size, &(struct error){0});
                 round++) {
                struct planted planted = planted_new(&rng, kind, size);
                assert_has_a_line(planted.puzzle);
                planted_free(&planted);
            }
        }
    }
}

TEST(so_has_the_kakuro_with_the_most_to_write)
{
    struct text native = {0};
    text_add(&native, "kakuro 128x128\n");
    for (int y = 0; y < 128; y++) {
        for (int x = 0; x < 128; x++) {
            bool inside = x > 0 && y > 0;
            bool has_sums = inside && x < 127 && y < 127;
            text_add(&native, inside && (x + y) % 2 ? "9 " : has_sums ? "999999\\999999 " : "X ");
        }
        text_end_line(&native);
    }
    struct puzzle *puzzle = sample_parse(text_string(&native));
    assert_has_a_line(puzzle);
    puzzle_free(puzzle);
    text_free(&native);
}

TEST(a_line_is_folded_only_if_the_usual_one_cannot_hold_the_puzzle)
{
    assert_written("line", "kenken 3\na a a\na a a\na a b\na 15+\nb 3", "3:ee_,a15a3\n");
    static const char *const folded[] = {
        "kenken_3:a_a_b:c_c_b:d_e_e:a_3:b_6x:c_3/:d_2:e_2-",
        "kenken_3:a_a_a:a_a_a:a_a_b:a_123456789012345678901234567890x:b_3",
        "kakuro_3x3:X_4/_11/:/12_3_.:/3_._.",
        "killer_4:a_a_a_a:b_b_b_b:c_c_c_c:d_d_d_e:a_10+:b_10+:c_10+:d_6+:e_4",
    };
    for (size_t i = 0; i < sizeof folded / sizeof *folded; i++)
        assert_written("line", folded[i], folded[i]);
    assert_written("native", folded[0], "a 3?\nb 6*\nc 3/\n");
    assert_written("native", "kakuro_3x3:X_4/_11/:/12_3_.:/3_._. Sunday", "# name: Sunday\n");
}

TEST(a_broken_folded_line_names_its_part_and_spoils_no_other)
{
    struct reader *reader = reader_open_string("kakuro_3x3:X_4/_11/:/12_3_é:/3_._.\n"
                                               "kakuro_3x3:X_4/_11/:/12_3_.\n"
                                               "kenken_3:a_a_a:a_a_a:a_a_b:a_15:c_3\n"
                                               "kenken_3:a_a_a:a_a_a:a_a_b:a_15:b_3\n");
    static const char *const causes[] = {"in part 3, field 3 is 'é'", "ends after 2 rows",
                                         "in part 6, no cell of the grid has the label 'c'"};
    struct puzzle *puzzle;
    struct error error;
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
        assert_int_equal(reader_next(reader, &puzzle, &error), READ_ERROR);
        assert_contains(error.message, causes[i]);
        assert_int_equal(error.line, i + 1);
    }
    assert_int_equal(reader_next(reader, &puzzle, &error), READ_PUZZLE);
    assert_int_equal(puzzle->groups[puzzle->group_count - 1].line, 4);
    puzzle_free(puzzle);
    reader_close(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(each_format_is_spelt_as_its_own_program_expects),
        cmocka_unit_test(what_a_format_cannot_hold_is_refused_with_the_reason),
        cmocka_unit_test(every_puzzle_has_a_line),
        cmocka_unit_test(so_has_the_kakuro_with_the_most_to_write),
        cmocka_unit_test(a_line_is_folded_only_if_the_usual_one_cannot_hold_the_puzzle),
        cmocka_unit_test(a_broken_folded_line_names_its_part_and_spoils_no_other),
    };
    return RUN_TESTS(tests);
}
