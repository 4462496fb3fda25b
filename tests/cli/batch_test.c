/* What solve, rate and explain share: formats, order, errors and exit statuses. */
#include "base/text.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/test.h"

static const char mixed[] = "..34..1223414123 =a,\"b\"\n"
                            "1234\n"
                            "................\n"
                            "11..............\n";

TEST(each_puzzle_keeps_its_line_and_the_worst_status_wins)
{
    struct run run = RUN(.args = ARGS("solve", "--format", "line"), .input = mixed);
    assert_string_equal(run.out, "1234341223414123\nerror\nmultiple\nnone\n");
    assert_contains(run.err, "stdin:2: the line has 4 cells");
    assert_contains(run.err, "stdin:4: the puzzle has no solution: 1 is given twice");
    assert_int_equal(run.status, 2);
    run_free(&run);

    run = RUN(.args = ARGS("solve", "................"));
    assert_int_equal(run.status, 1);
    run_free(&run);
}

TEST(json_and_csv_keep_names_as_text)
{
    struct run run = RUN(.args = ARGS("solve", "--format=json"), .input = mixed);
    assert_contains(run.out,
                    "{\"index\":0,\"name\":\"=a,\\\"b\\\"\",\"kind\":\"sudoku\",\"status\":"
                    "\"unique\",\"solution\":\"1234341223414123\",\"puzzle\":\"..34..1223414123\"}"
                    "\n{\"index\":1,");
    run_free(&run);

    run = RUN(.args = ARGS("solve", "--format", "csv"), .input = mixed);
    assert_contains(
        run.out,
        "index,name,kind,status,solution,message,puzzle\n"
        "0,\"'=a,\"\"b\"\"\",sudoku,unique,1234341223414123,,..34..1223414123\n1,,,error,,");
    run_free(&run);
}

TEST(jobs_do_not_change_the_output)
{
    struct text input = {0};
    for (size_t i = 0; i < 40; i++)
        text_printf(&input, "%s\n", (i % 3 ? small_samples : samples)[i % KIND_COUNT].text);
    struct run one = RUN(.args = ARGS("explain"), .input = text_string(&input));
    struct run many = RUN(.args = ARGS("explain", "--jobs", "3"), .input = text_string(&input));
    assert_int_equal(one.status, 0);
    assert_contains(one.out, "#39  Killer 6x6");
    assert_string_equal(one.out, many.out);
    run_free(&one);
    run_free(&many);
    text_free(&input);
}

TEST(explain_counts_the_clue_row_and_column)
{
    struct run run =
        RUN(.args = ARGS("explain", "--format", "json"), .input = "kakuro 2x2\nX 3\\\n\\3 .");
    assert_contains(run.out, "\"place\":[[2,2,3]],\"remove\":[]}],");
    run_free(&run);
}

TEST(convert_keeps_each_place_and_draws_one_puzzle)
{
    struct run run = RUN(.args = ARGS("convert", "--to", "solo"), .input = mixed);
    assert_contains(run.out, "\n# error\n2x2:p\n2x2:1_1n\n");
    assert_int_equal(run.status, 2);
    run_free(&run);

    run = RUN(.args = ARGS("convert", "--to", "svg"), .input = mixed);
    assert_null(strstr(strstr(run.out, "</svg>") + 1, "</svg>"));
    assert_contains(run.err, "choose another with --number");
    run_free(&run);

    run = RUN(.args = ARGS("convert", "--number", "9"), .input = mixed);
    assert_contains(run.err, "no puzzle 9: they are numbered from 0 to 3");
    run_free(&run);

    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        run = RUN(.args = ARGS("convert", "--to", "svg", "--answer"),
                  .input = small_samples[kind].text);
        size_t values = 0;
        for (const char *next = run.out; (next = strstr(next, "font-size=\"28\"")); next++)
            values++;
        assert_int_equal(values, strlen(small_samples[kind].solution));
        run_free(&run);
    }
}

TEST(a_rating_that_runs_out_of_time_says_so)
{
    struct run run = RUN(.args = ARGS("rate", "--format", "line", "--time-limit", "1e-9"),
                         .input = samples[KIND_SUDOKU].text);
    assert_string_equal(run.out, "timeout\n");
    assert_int_equal(run.status, 1);
    run_free(&run);
}

static void assert_refused(const char *const *args, const char *message)
{
    struct run run = RUN(.args = args);
    assert_contains(run.err, message);
    assert_int_equal(run.status, 2);
    run_free(&run);
}

TEST(wrong_usage_gets_the_nearest_right_one)
{
    assert_refused(ARGS("slove"), "did you mean 'solve'?");
    assert_refused(ARGS("rate", "--fromat", "json"), "did you mean '--format'?");
    assert_refused(ARGS("rate", "--format", "jsno"), "did you mean 'json'?");
    assert_refused(ARGS("rate", "--jobs"), "--jobs needs a value");
    assert_refused(ARGS("solve", "--time-limit", "soon"), "expected seconds above 0");
    assert_refused(ARGS("solve", "absent.txt"), "cannot read 'absent.txt'");
    assert_refused(ARGS("solve", "."), "Is a directory");
    assert_refused(ARGS("solve"), "stdin: there is no puzzle in it");
}

TEST(a_clash_is_reported_on_the_line_of_its_second_given)
{
    struct run run = RUN(.args = ARGS("solve"),
                         .input = "sudoku 4\n# name: x\n1 . . .\n. . . .\n. 4 . 4\n. . . .\n\n"
                                  "2 . . .\n. . . .\n. . . .\n2 . . .\n");
    assert_contains(run.err, "stdin:5: the puzzle has no solution: 4 is given twice in row C");
    assert_contains(run.err, "stdin:11: the puzzle has no solution: 2 is given twice in column 1");
    run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_puzzle_keeps_its_line_and_the_worst_status_wins),
        cmocka_unit_test(json_and_csv_keep_names_as_text),
        cmocka_unit_test(jobs_do_not_change_the_output),
        cmocka_unit_test(explain_counts_the_clue_row_and_column),
        cmocka_unit_test(convert_keeps_each_place_and_draws_one_puzzle),
        cmocka_unit_test(a_rating_that_runs_out_of_time_says_so),
        cmocka_unit_test(wrong_usage_gets_the_nearest_right_one),
        cmocka_unit_test(a_clash_is_reported_on_the_line_of_its_second_given),
    };
    return RUN_TESTS(tests);
}
