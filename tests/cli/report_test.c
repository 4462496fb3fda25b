/* What rate and explain write for people, and the manual that explains it. */
#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(one_puzzle_gets_its_techniques_and_a_chart)
{
    struct run run = RUN(.args = ARGS("rate", sample_with_chain), .env = ARGS("LC_ALL=C"));
    assert_contains(run.out, "Sudoku 9x9\nLevel   expert\nScore   ");
    assert_contains(run.out, "\nEffort  ");
    const char *easy = strstr(run.out, "  easy      Hidden single\n");
    assert_non_null(easy);
    assert_contains(easy, "  expert    ");
    assert_contains(easy, "Grade along the solution\n    8 |");
    for (const char *byte = run.out; *byte; byte++)
        assert_in_range(*byte, '\n', '~');
    run_free(&run);
}

TEST(many_puzzles_get_a_table_in_which_bad_ones_keep_their_place)
{
    struct run run = RUN(.args = ARGS("rate"), .env = ARGS("LC_ALL=C"),
                         .input = "1234\n..34..1223414123\n................\n");
    assert_contains(run.out, "    #  Puzzle         Level    Score Grade  Effort  Hardest");
    assert_contains(run.out, "\n    0  Unreadable     error        -     -       -  -\n"
                             "    1  Sudoku 4x4     easy     ");
    assert_contains(run.out, "\n    2  Sudoku 4x4     multiple     -");
    assert_contains(run.out,
                    "\neasy          1  33%  ####################\nmedium        0   0%\n");
    assert_contains(run.out, "\nunrated       2  67%  ###");
    assert_int_equal(run.status, 2);
    run_free(&run);
}

TEST(effort_follows_the_grade_and_a_kakuro_claims_no_time)
{
    const char *kakuro = small_samples[KIND_KAKURO].text;
    struct run run = RUN(.args = ARGS("rate", "--format", "csv"), .input = kakuro);
    assert_contains(run.out, ",hardest,grade,effort,seconds,guesses,techniques,");
    run_free(&run);
    run = RUN(.args = ARGS("rate", "--format", "json"), .input = kakuro);
    assert_contains(run.out, ",\"effort\":");
    assert_null(strstr(run.out, "seconds"));
    run_free(&run);
}

TEST(hard_steps_have_the_numbers_of_explain)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        const char *puzzle = kind == KIND_SUDOKU ? sample_with_chain : samples[kind].text;
        struct run json = RUN(.args = ARGS("rate", "--format", "json"), .input = puzzle);
        struct run report = RUN(.args = ARGS("rate"), .input = puzzle);
        struct run explained = RUN(.args = ARGS("explain"), .input = puzzle);
        const char *table = strstr(report.out, "Grade  Technique\n");
        assert_non_null(table);
        char *row = NULL;
        unsigned long number = strtoul(strchr(table, '\n'), &row, 10);
        const char *cell = row + strspn(row, " ");
        const char *title = row + strlen("  Cell  Grade  ");

        struct text wanted = {0};
        text_printf(&wanted, " %lu. %.*s:", number, (int)strcspn(title, "\n"), title);
        assert_contains(explained.out, text_string(&wanted));
        text_clear(&wanted);
        text_printf(&wanted, "\",\"hard_steps\":[{\"step\":%lu,\"cell\":\"%.*s\",", number,
                    (int)strcspn(cell, " "), cell);
        assert_contains(json.out, text_string(&wanted));
        text_free(&wanted);
        run_free(&json);
        run_free(&report);
        run_free(&explained);
    }
}

TEST(explain_gives_a_link_a_line_and_lists_singles)
{
    struct run run = RUN(.args = ARGS("explain", sample_with_chain));
    assert_contains(run.out, "   1. Hidden single: In box");
    assert_contains(run.out, "   2. Singles, to step ");
    assert_contains(run.out, ":\n        Suppose that ");
    assert_contains(run.out, ".\n        Then ");
    run_free(&run);
}

TEST(explain_indents_an_inner_trial)
{
    struct run run =
        RUN(.args = ARGS("explain", "--time-limit", "600"), .input = sample_with_nested_trial);
    assert_contains(run.out, "Nested trial:\n        Suppose that ");
    assert_contains(run.out, ".\n            Suppose also that ");
    assert_contains(run.out, ".\n        So while ");
    run_free(&run);
}

TEST(each_figure_sorts_the_puzzles_by_itself)
{
    static const char *const keys[] = {"score", "grade", "effort"};
    struct text puzzles = {0};
    for (size_t kind = 0; kind < KIND_COUNT; kind++)
        text_printf(&puzzles, "%s\n%s\n", samples[kind].text, small_samples[kind].text);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct run run = RUN(.args = ARGS("rate", "--format", "json", "--sort", keys[i]),
                             .input = text_string(&puzzles));
        struct text field = {0};
        text_printf(&field, "\"%s\":", keys[i]);
        size_t count = 0;
        double last = 0;
        for (char *at = run.out; (at = strstr(at, text_string(&field))); count++) {
            double figure = strtod(at + field.length, &at);
            assert_true(figure >= last);
            last = figure;
        }
        assert_int_equal(count, 2 * KIND_COUNT);
        text_free(&field);
        run_free(&run);
    }
    text_free(&puzzles);
}

static double figure_in(const char *json, const char *field)
{
    assert_contains(json, field);
    return strtod(strstr(json, field) + strlen(field), NULL);
}

/* Checks that the next number in the text rounds the figure. */
static void assert_next(char **text, double figure, double unit)
{
    *text += strcspn(*text, "0123456789");
    assert_true(fabs(strtod(*text, text) - figure) <= 0.55 * unit);
}

TEST(people_are_shown_the_figures_that_scripts_get)
{
    const char *sudoku = samples[KIND_SUDOKU].text;
    struct text twice = {0};
    text_printf(&twice, "%s\n%s", sudoku, sudoku);
    struct run json = RUN(.args = ARGS("rate", "--format", "json"), .input = sudoku);
    struct run report = RUN(.args = ARGS("rate"), .input = sudoku);
    struct run table = RUN(.args = ARGS("rate"), .input = text_string(&twice));

    char *shown[] = {strstr(report.out, "Score"), strchr(strstr(table.out, "9x9"), ' ')};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        assert_next(&shown[i], figure_in(json.out, "\"score\":"), 1);
        assert_next(&shown[i], figure_in(json.out, "\"grade\":"), 0.1);
        assert_next(&shown[i], figure_in(json.out, "\"effort\":"), 0.01);
    }
    assert_next(&shown[0], figure_in(json.out, "\"seconds\":") / 60, 1);
    assert_contains(shown[0], " min\n");
    run_free(&json);
    run_free(&report);
    run_free(&table);
    text_free(&twice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_puzzle_gets_its_techniques_and_a_chart),
        cmocka_unit_test(many_puzzles_get_a_table_in_which_bad_ones_keep_their_place),
        cmocka_unit_test(effort_follows_the_grade_and_a_kakuro_claims_no_time),
        cmocka_unit_test(hard_steps_have_the_numbers_of_explain),
        cmocka_unit_test(explain_gives_a_link_a_line_and_lists_singles),
        cmocka_unit_test(explain_indents_an_inner_trial),
        cmocka_unit_test(each_figure_sorts_the_puzzles_by_itself),
        cmocka_unit_test(people_are_shown_the_figures_that_scripts_get),
    };
    return RUN_TESTS(tests);
}
