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
    assert_written("line", small_samples[KIND_KILLER].text,
                   "cannot hold a Killer; these can: native, solo, svg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(each_format_is_spelt_as_its_own_program_expects),
        cmocka_unit_test(what_a_format_cannot_hold_is_refused_with_the_reason),
    };
    return RUN_TESTS(tests);
}
