/* A file gives the same puzzles however it was saved, and a spoilt one keeps its place. */
#include <stdio.h>
#include <unistd.h>

#include "base/alloc.h"
#include "format/lines.h"
#include "format/reader.h"
#include "format/write.h"
#include "support/samples.h"
#include "support/test.h"

#define SUDOKU "sudoku 4\n4 . . .\n2 . . .\n. . . 2\n. . . 3\n"
#define KENKEN "kenken 3\na a b\nc d b\nc d d\na 2/\nb 3*\nc 1-\nd 6+\n"
#define LINE "4...2......2...3"
#define SIX "1.2..........3..........4..........5"

/* For each puzzle its name in brackets, or the line of its fault after '!'. Closes the reader. */
static void assert_results(struct reader *reader, const char *expected)
{
    struct text results = {0};
    struct puzzle *puzzle;
    struct error error;
    while (reader_next(reader, &puzzle, &error) != READ_END) {
        if (puzzle)
            text_printf(&results, "[%s]", puzzle->name);
        else
            text_printf(&results, "!%zu", error.line);
        puzzle_free(puzzle);
    }
    assert_string_equal(text_string(&results), expected);
    text_free(&results);
    reader_close(reader);
}

static struct reader *open_descriptor(int fd)
{
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fd);
    struct error error;
    struct reader *reader = reader_open(path, &error);
    assert_non_null(reader);
    return reader;
}

static struct reader *open_bytes(const char *bytes, size_t count)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], bytes, count), count);
    struct reader *reader = open_descriptor(ends[0]);
    close(ends[0]);
    close(ends[1]);
    return reader;
}

TEST(variants_give_the_same_puzzle)
{
    static const struct {
        const char *clean, *saved, *name;
    } cases[] = {
        {SUDOKU, "SUDOKU  4\r4\u00A0. . .\r2\t.\t.\t. \r. . . 2\r. . . 3", ""},
        {SUDOKU, "sudoku 4\n4 . . .\n2 . . .\n\n\n. . . 2\n. . . 3\n", ""},
        {SUDOKU, "```text\n" SUDOKU "```\n", ""},
        {SUDOKU, "sudoku;4;;\n# name: a;;;\n\"4\";.;.;.\n2;.;.;.\n.;.;.;2\n.;.;.;3\n;;;\n", "a"},
        {SUDOKU, "Sudoku 512\n=====\n\n" SUDOKU, "Sudoku 512"},
        {SUDOKU, "2026-01-31\n" LINE, "2026-01-31"},
        {SUDOKU, "# 1.2..........3.. of 4.5\n\"" LINE "\"", ""},
        {KENKEN, "kenken 3\na a b\nc d b\nc d d\na 2\u00F7\nb 3\u00D7\nc 1\u2212\nd 6+", ""},
        {KENKEN, "kenken 3\na a b\nc d b\nc d d\na 2\xF7\nb 3\xD7\nc 1\x96\nd 6+", ""},
        {KENKEN, "From the paper\n31.1.2026\n" KENKEN, "From the paper"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct puzzle *puzzle = sample_parse(cases[i].saved);
        assert_string_equal(puzzle->name, cases[i].name);
        puzzle_set_name(puzzle, "");
        struct text written = {0};
        write_native(&written, puzzle);
        assert_string_equal(text_string(&written), cases[i].clean);
        text_free(&written);
        puzzle_free(puzzle);
    }
}

TEST(utf16_is_read_in_either_order_with_or_without_its_mark)
{
    static const uint16_t units[] = u"\uFEFF" LINE u" \u00E9\U0001F600\r\n" LINE;
    for (unsigned variant = 0; variant < 4; variant++) {
        unsigned first_shift = variant % 2 * 8;
        struct text bytes = {0};
        for (const uint16_t *unit = units + variant / 2; *unit; unit++) {
            text_add_char(&bytes, (char)(*unit >> first_shift));
            text_add_char(&bytes, (char)(*unit >> (8 - first_shift)));
        }
        assert_results(open_bytes(bytes.bytes, bytes.length), "[\u00E9\U0001F600][]");
        text_free(&bytes);
    }
}

TEST(a_spoilt_puzzle_is_no_title_and_keeps_its_place)
{
    static const struct {
        const char *text, *results;
    } cases[] = {
        {"4...2..oops2...3.\n" LINE, "!1[]"},
        {"3:a___aab_,d2m3a5oops\n" LINE, "!1[]"},
        {SIX "\nmissing\n" SIX, "[]!2[]"},
        {"One\n" SIX "\nTwo\n" SIX "7\nThree\n" SIX, "[One]!4[Three]"},
        {"sudoku 4\n4 . .\n2 . . .\n\n. . . 2\n. . . 3\n\n" SUDOKU, "!2[]"},
        {"sudoku 4\n4 . . .\n2 . . .\n\n" SUDOKU, "!4[]"},
        {"kakuro 3x3\nX 4\\\n\\4 .\n" SIX "\n", "!2[]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_results(reader_open_string(cases[i].text), cases[i].results);
}

TEST(two_readings_are_refused_until_one_is_chosen)
{
    struct text text = {0};
    text_repeat(&text, LINE "\n", 15);
    text_add(&text, ".5..............");
    struct error error;
    assert_null(reader_parse(text_string(&text), &error));
    assert_contains(error.message, "--from line or --from grid");

    struct reader *reader = reader_open_string(text_string(&text));
    assert_true(reader_force_format(reader, "grid", &error));
    assert_results(reader, "[]");
    text_free(&text);
}

TEST(what_passes_a_limit_hides_no_later_puzzle)
{
    struct text text = {0};
    text_add(&text, SIX "\n");
    text_repeat(&text, "1", 3 * (size_t)MAX_LINE_BYTES);
    text_add(&text, "\n" SIX "\n");
    assert_results(reader_open_string(text_string(&text)), "[]!2[]");

    text_clear(&text);
    text_add(&text, "sudoku 4\n");
    for (int i = 0; i < 40; i++)
        text_printf(&text, "#%*s\n", MAX_PUZZLE_BYTES / 16 - 1, "");
    text_add(&text, "\n" SUDOKU);
    assert_results(reader_open_string(text_string(&text)), "!17[]");
    text_free(&text);

    struct error error;
    assert_results(reader_open("/dev/zero", &error), "!1");
}

TEST(a_line_from_a_pipe_is_read_without_waiting_for_the_next)
{
    static const char line[] = SIX "\n";
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    struct reader *reader = open_descriptor(ends[0]);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(write(ends[1], line, strlen(line)), strlen(line));
        struct puzzle *puzzle;
        struct error error;
        assert_int_equal(reader_next(reader, &puzzle, &error), READ_PUZZLE);
        puzzle_free(puzzle);
    }
    close(ends[0]);
    close(ends[1]);
    assert_results(reader, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variants_give_the_same_puzzle),
        cmocka_unit_test(utf16_is_read_in_either_order_with_or_without_its_mark),
        cmocka_unit_test(a_spoilt_puzzle_is_no_title_and_keeps_its_place),
        cmocka_unit_test(two_readings_are_refused_until_one_is_chosen),
        cmocka_unit_test(what_passes_a_limit_hides_no_later_puzzle),
        cmocka_unit_test(a_line_from_a_pipe_is_read_without_waiting_for_the_next),
    };
    return RUN_TESTS(tests);
}
