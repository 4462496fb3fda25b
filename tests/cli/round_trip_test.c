/* Whatever a command writes as CSV or JSON reads back as the same puzzles with the same names. */
#include "base/alloc.h"
#include "base/rng.h"
#include "format/json.h"
#include "format/reader.h"
#include "format/write.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    NAMES_A_KIND = 12,
    MOST_PARTS = 4,
};

/* Made of what CSV, JSON, a spreadsheet or the reader's cleaning could take for its own. */
static void add_name(struct text *name, struct rng *rng)
{
    static const char *const parts[] = {
        ",",       ";",      "\"",     "'",      "=",      "-",      "|",
        "#",       "\\",     "{",      "[",      "a b",    "12",     "puzzle",
        "1.5E+80", "\u00FC", "\u201C", "\u2013", "\u2026", "\uFF11", "1..4..1..1..4..1"};
    for (uint64_t count = rng_below(rng, MOST_PARTS + 1); count > 0; count--)
        text_add(name, parts[rng_below(rng, COUNT_OF(parts))]);
}

static void add_puzzles(struct text *out, const char *text)
{
    struct reader *reader = reader_open_string(text);
    struct error error;
    for (struct puzzle *puzzle; reader_next(reader, &puzzle, &error) != READ_END;) {
        if (!puzzle) {
            fail_msg("line %zu: %s, in\n%s", error.line, error.message, text);
            continue;
        }
        text_printf(out, "[%s]\n", puzzle->name);
        write_native_unnamed(out, puzzle);
        puzzle_free(puzzle);
    }
    reader_close(reader);
}

/* `args` has no more than six words. */
static void assert_reads_back(const char *const *args, const char *input, const char *native)
{
    static const char *const formats[] = {"--format=csv", "--format=json"};
    struct text expected = {0};
    add_puzzles(&expected, native);
    assert_true(expected.length > 0);
    for (size_t format = 0; format < (json_is_available() ? 2 : 1); format++) {
        const char *all[8] = {args[0], formats[format]};
        for (size_t i = 1; args[i]; i++)
            all[i + 1] = args[i];
        struct run run = RUN(.args = all, .input = input);
        struct text found = {0};
        add_puzzles(&found, run.out);
        assert_string_equal(text_string(&found), text_string(&expected));
        text_free(&found);
        run_free(&run);
    }
    text_free(&expected);
}

static void add_named(struct text *out, const char *text, struct rng *rng)
{
    struct puzzle *puzzle = sample_parse(text);
    struct text name = {0};
    add_name(&name, rng);
    puzzle_set_name(puzzle, text_string(&name));
    write_native(out, puzzle);
    text_add_char(out, '\n');
    text_free(&name);
    puzzle_free(puzzle);
}

TEST(every_kind_comes_back_from_every_command_that_reads_puzzles)
{
    const char *const *const commands[] = {
        ARGS("solve"),
        ARGS("rate"),
        ARGS("explain"),
        ARGS("hint"),
        ARGS("convert"),
        ARGS("convert", "--to=line"),
        ARGS("evolve", "--seed=1", "--evaluations=200"),
    };
    /* With no solution or many, with no empty cell, and with no usual one-line form. */
    static const char *const odd[] = {"11..............", "................", "1234341221434321",
                                      "kenken_3:a_a_a:a_a_a:a_a_b:a_15:b_3",
                                      "kakuro 3x2\nX 1\\ 2\\\n\\3 1 ."};
    struct rng rng = rng_seeded(1);
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        struct text input = {0};
        for (size_t i = 0; i < NAMES_A_KIND; i++)
            add_named(&input, small_samples[i % 2 ? (kind + i / 2) % KIND_COUNT : kind].text, &rng);
        for (size_t i = 0; i < COUNT_OF(odd); i++)
            add_named(&input, odd[i], &rng);
        for (size_t i = 0; i < COUNT_OF(commands); i++)
            assert_reads_back(commands[i], input.bytes, input.bytes);
        text_free(&input);
    }
}

TEST(every_kind_comes_back_from_generate_and_list)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        const char *const *const commands[] = {
            ARGS("generate", kinds[kind].name, "--size=6", "--level=easy", "--seed=1", "--count=2"),
            ARGS("list", kinds[kind].name, "--number=3"),
        };
        for (size_t i = 0; i < COUNT_OF(commands); i++) {
            struct run native = RUN(.args = commands[i]);
            assert_reads_back(commands[i], NULL, native.out);
            run_free(&native);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_comes_back_from_every_command_that_reads_puzzles),
        cmocka_unit_test(every_kind_comes_back_from_generate_and_list),
    };
    return RUN_TESTS(tests);
}
