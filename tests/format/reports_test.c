/* Reads each file in reports/, as people hold them, and checks it against the files beside it.
 *
 * FILE.answers has a line for each puzzle, as `solve --format line` gives it. FILE.names has a line
 * for each too: its kind, then a space and its name if it has one. Without that file no puzzle has
 * a name, and the kind is the first word of the file's name, or else Sudoku. A file whose name
 * starts with "unknown" is in a format that we do not read, and must give one error. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "exact/exact.h"
#include "format/reader.h"
#include "puzzle/names.h"
#include "support/test.h"

struct report {
    struct text answers, names, messages;
};

static bool add_file(struct text *out, const char *path, const char *ending)
{
    struct text name = {0};
    text_printf(&name, "%s%s", path, ending);
    FILE *file = fopen(text_string(&name), "r");
    text_free(&name);
    if (!file)
        return false;
    for (int byte; (byte = getc(file)) != EOF;)
        text_add_char(out, (char)byte);
    fclose(file);
    return true;
}

static void add_puzzle(struct report *found, const struct puzzle *puzzle)
{
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    struct budget budget = {0};
    enum verdict verdict = exact_solve(puzzle, &budget, solution, NULL);
    if (verdict == VERDICT_UNIQUE)
        names_add_values(&found->answers, puzzle, solution);
    else
        text_add(&found->answers, verdict_name(verdict));
    text_add_char(&found->answers, '\n');
    text_printf(&found->names, "%s %s", kinds[puzzle->kind].name, puzzle->name);
    text_end_line(&found->names);
    free(solution);
}

static struct report read_report(const char *path)
{
    struct report found = {0};
    struct error error;
    struct reader *reader = reader_open(path, &error);
    assert_non_null(reader);
    for (struct puzzle *puzzle; reader_next(reader, &puzzle, &error) != READ_END;) {
        if (puzzle) {
            add_puzzle(&found, puzzle);
        } else {
            text_add(&found.answers, "error\n");
            text_printf(&found.names, "error %s", reader_broken_name(reader, &error));
            text_end_line(&found.names);
            text_printf(&found.messages, "line %zu: %s\n", error.line, error.message);
        }
        puzzle_free(puzzle);
    }
    reader_close(reader);
    return found;
}

static bool is_called(const char *path, const char *start)
{
    return strncmp(strrchr(path, '/') + 1, start, strlen(start)) == 0;
}

static struct report expected_of(const char *path)
{
    struct report expected = {0};
    if (is_called(path, "unknown"))
        text_add(&expected.answers, "error\n");
    else
        assert_true(add_file(&expected.answers, path, ".answers"));
    if (add_file(&expected.names, path, ".names"))
        return expected;

    const char *kind = kinds[KIND_SUDOKU].name;
    for (size_t i = 0; i < KIND_COUNT; i++)
        kind = is_called(path, kinds[i].name) ? kinds[i].name : kind;
    for (const char *line = text_string(&expected.answers); *line; line = strchr(line, '\n') + 1)
        text_printf(&expected.names, "%s\n",
                    strncmp(line, "error", strlen("error")) == 0 ? "error" : kind);
    return expected;
}

static void report_free(struct report *report)
{
    text_free(&report->answers);
    text_free(&report->names);
    text_free(&report->messages);
}

static bool is_read_right(const char *path)
{
    struct report found = read_report(path);
    struct report expected = expected_of(path);
    bool is_right = strcmp(text_string(&found.answers), text_string(&expected.answers)) == 0 &&
                    strcmp(text_string(&found.names), text_string(&expected.names)) == 0;
#ifndef HAVE_JANSSON
    is_right = is_right || strstr(text_string(&found.messages), "Jansson");
#endif
    if (!is_right)
        print_error("%s gave\n%s%s%sin place of\n%s%s", path, text_string(&found.answers),
                    text_string(&found.names), text_string(&found.messages),
                    text_string(&expected.answers), text_string(&expected.names));
    report_free(&found);
    report_free(&expected);
    return is_right;
}

TEST(each_file_gives_its_answers_kinds_and_names)
{
    struct text pattern = {0};
    text_printf(&pattern, "%s/format/reports/*", getenv("TESTS_DIR"));
    glob_t files;
    assert_int_equal(glob(text_string(&pattern), 0, NULL, &files), 0);
    size_t wrong = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const char *ending = strrchr(path, '.');
        if (!ending || (strcmp(ending, ".answers") != 0 && strcmp(ending, ".names") != 0))
            wrong += !is_read_right(path);
    }
    globfree(&files);
    text_free(&pattern);
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_gives_its_answers_kinds_and_names),
    };
    return RUN_TESTS(tests);
}
