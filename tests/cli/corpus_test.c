/* Solves published puzzles, when `make check CORPUS=DIR` names a folder of them. Beside each FILE,
 * FILE.answers holds what `gridwit solve --format line` should print. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/run.h"
#include "support/test.h"

enum {
    HANG_SECONDS = 600,
};

static bool is_line(const char *line, const char *expected)
{
    size_t length = strcspn(expected, "\n");
    return strncmp(line, expected, length) == 0 && line[length] == '\n';
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static void compare_answers(const char *path, const char *given, const char *expected)
{
    for (size_t index = 0; *given || *expected; index++) {
        if (!is_line(given, expected))
            fail_msg("%s, puzzle %zu: got \"%.*s\", expected \"%.*s\"", path, index,
                     (int)strcspn(given, "\n"), given, (int)strcspn(expected, "\n"), expected);
        assert_true(*expected);
        given = next_line(given);
        expected = next_line(expected);
    }
}

/* Each puzzle of a format that we do not know gets its answer, or else none does. */
static bool is_refused(const struct run *run)
{
    const char *line = run->out;
    while (is_line(line, "error"))
        line = next_line(line);
    return !*line && run->status == 2 && *run->err;
}

/* Each puzzle gets its answer, or is refused for a rule that its message names. */
static void compare_or_pass_over(const char *path, const struct run *run, const char *expected)
{
    struct text kept = {0};
    const char *message = run->err;
    size_t solved = 0;
    for (const char *given = run->out; *expected; given = next_line(given)) {
        if (is_line(given, "error")) {
            const char *rule = strstr(message, "has the rule");
            message = next_line(message);
            assert_true(rule && rule < message);
            text_add(&kept, "error\n");
        } else {
            text_printf(&kept, "%.*s\n", (int)strcspn(expected, "\n"), expected);
            solved++;
        }
        expected = next_line(expected);
    }
    compare_answers(path, run->out, text_string(&kept));
    assert_true(solved > 0);
    text_free(&kept);
}

static void check_file(const char *path)
{
    struct text answers_path = {0};
    text_printf(&answers_path, "%s.answers", path);
    char *answers = file_contents(text_string(&answers_path));
    assert_true(answers && *answers);

    struct run run = RUN(.args = ARGS("solve", "--format", "line", "--time-limit", "120", path),
                         .seconds = HANG_SECONDS);
    if (strstr(path, "/variants/setters")) {
        compare_or_pass_over(path, &run, answers ? answers : "");
    } else if (!strstr(path, "/foreign/") || !is_refused(&run)) {
        fputs(run.err, stderr);
        compare_answers(path, run.out, answers ? answers : "");
        bool all_unique = run.out[strspn(run.out, "123456789ABCDEFG\n")] == '\0';
        assert_int_equal(run.status, all_unique ? 0 : 1);
    }

    run_free(&run);
    free(answers);
    text_free(&answers_path);
}

static void check_files(const char *pattern)
{
    const char *corpus = getenv("CORPUS");
    if (!corpus || !*corpus) {
        skip();
        return;
    }
    char *folder = realpath(corpus, NULL);
    struct text full_pattern = {0};
    text_printf(&full_pattern, "%s/%s", folder ? folder : corpus, pattern);
    glob_t files = {0};
    if (glob(text_string(&full_pattern), 0, NULL, &files) != 0)
        fail_msg("no file matches %s", text_string(&full_pattern));
    for (size_t i = 0; i < files.gl_pathc; i++) {
        if (!strstr(files.gl_pathv[i], ".answers"))
            check_file(files.gl_pathv[i]);
    }
    globfree(&files);
    text_free(&full_pattern);
    free(folder);
}

TEST(kakuro_answers_match)
{
    check_files("kakuro/*.txt");
}

TEST(kenken_answers_match)
{
    check_files("kenken/*.txt");
    check_files("kenken/keen-id/*.txt");
}

TEST(sudoku_answers_match)
{
    check_files("sudoku/*.txt");
    check_files("sudoku/solo-id/*.txt");
}

TEST(killer_answers_match)
{
    check_files("killer/*.txt");
}

TEST(variant_answers_match)
{
    check_files("variants/*.txt");
}

TEST(every_family_of_formats_gives_its_answers)
{
    check_files("formats/*/*/*");
}

TEST(foreign_formats_are_read_right_or_refused)
{
    check_files("foreign/*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kakuro_answers_match),
        cmocka_unit_test(kenken_answers_match),
        cmocka_unit_test(sudoku_answers_match),
        cmocka_unit_test(killer_answers_match),
        cmocka_unit_test(variant_answers_match),
        cmocka_unit_test(every_family_of_formats_gives_its_answers),
        cmocka_unit_test(foreign_formats_are_read_right_or_refused),
    };
    return RUN_TESTS(tests);
}
