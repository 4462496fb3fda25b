#include "support/test.h"

#include "base/alloc.h"
#include "base/name.h"
#include "base/text.h"
#include "evolve/settings.h"
#include "support/run.h"
#include "support/samples.h"
#include "support/script.h"

#define EVOLVE(puzzle, ...) RUN(.args = ARGS("evolve", __VA_ARGS__), .input = (puzzle))

/* Checks the status and a part of the output, and frees the run. */
static void assert_prints(struct run run, int status, const char *part)
{
    assert_contains(status == 2 ? run.err : run.out, part);
    assert_int_equal(run.status, status);
    run_free(&run);
}

TEST(each_method_prints_the_solution)
{
    static const char *const names[] = {"de", "bwo", "sa", "local"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_prints(EVOLVE(samples[i].text, "--method", names[i], "--seed", "1", "--format=line"),
                      0, samples[i].solution);
}

TEST(text_shows_one_run_and_sums_up_several)
{
    const char *puzzle = small_samples[KIND_KENKEN].text;
    assert_prints(EVOLVE(puzzle, "--seed", "5"), 0, "evolution (tuned), seed 5\nSolved in ");
    assert_prints(EVOLVE(puzzle, "--seed", "5", "--runs", "3"), 0,
                  "CPU s\n   0  KenKen 4x4      3  100.0% ");
}

TEST(records_have_the_promised_fields)
{
    const struct sample *sample = &small_samples[KIND_KENKEN];
    struct text fields = {0};
    text_printf(&fields,
                "\"kind\":\"kenken\",\"method\":\"sa\",\"preset\":\"tuned\",\"seed\":9,"
                "\"solved\":true,\"cost\":0,\"grid\":\"%s\",\"evaluations\":",
                sample->solution);
    assert_prints(EVOLVE(sample->text, "--method=sa", "--seed=8", "--runs=2", "--format=json"), 0,
                  text_string(&fields));
    assert_prints(EVOLVE(sample->text, "--seed=1", "--format=csv"), 0,
                  "index,name,kind,method,preset,seed,solved,cost,grid,evaluations,generations,"
                  "cpu_seconds,open_cells,status,message,parameters,puzzle\n0,");
    text_free(&fields);
}

TEST(a_run_is_the_same_alone_as_among_others)
{
    const char *puzzle = samples[KIND_SUDOKU].text;
    struct run alone = EVOLVE(puzzle, "--seed=12", "--format=json");
    char *time = strstr(alone.out, "\"cpu_seconds\"");
    assert_non_null(time);
    *time = '\0';
    assert_prints(EVOLVE(puzzle, "--seed=10", "--runs=4", "--jobs=2", "--format=json"), 0,
                  alone.out);
    run_free(&alone);
}

TEST(rules_come_first_only_when_asked_for)
{
    const char *puzzle = small_samples[KIND_KENKEN].text;
    assert_prints(EVOLVE(puzzle, "--seed=1", "--format=json"), 0, "\"open_cells\":16,");
    assert_prints(EVOLVE(puzzle, "--rules=on", "--format=json"), 0, "\"open_cells\":0,");
}

TEST(a_failed_run_says_so)
{
    const char *puzzle = samples[KIND_SUDOKU].text;
    assert_prints(EVOLVE(puzzle, "--seed=1", "--evaluations=20"), 1, "out of evaluations");
    assert_prints(EVOLVE(puzzle, "--seed=1", "--evaluations=20", "--format=line"), 1, "timeout\n");
    assert_prints(EVOLVE(puzzle, "--seed=1", "--evaluations=20", "--runs=2"), 1,
                  "2    0.0%                lowest cost");

    static const char hopeless[] = "kenken 4\na a b b\nc c d d\ne e f f\ng g h h\n"
                                   "a 5+\nb 5+\nc 5+\nd 5+\ne 5+\nf 5+\ng 6+\nh 4+\n";
    assert_prints(EVOLVE(hopeless, "--time-limit=0.05"), 1, "out of time");
}

TEST(a_contradiction_is_none_with_its_cause)
{
    struct run run = EVOLVE("sudoku 4\n. . 2 3\n4 . . .\n. . . .\n. . . .\n", "--format=line");
    assert_contains(run.err, "row A has no place for 4");
    assert_prints(run, 1, "none\n");
}

TEST(wrong_choices_are_refused_and_help_lists_the_right_ones)
{
    assert_prints(EVOLVE("", "--method=dee"), 2, "did you mean 'de'");
    assert_prints(EVOLVE("", "--preset=fast"), 2, "expected tuned");
    assert_prints(EVOLVE("", "--method=sa", "--set", "cr=1"), 2, "hot, cold");
    assert_prints(EVOLVE("", "--method=bwo", "--help"), 0, "cannibalism");
}

TEST(the_trace_has_every_generation_whatever_the_jobs)
{
    struct scratch *home = scratch_new();
    const char *const files[] = {"1", "3"};
    for (size_t i = 0; i < 2; i++) {
        struct run run =
            RUN(.args = ARGS("evolve", "--method", "sa", "--seed", "1", "--runs", "4", "--jobs",
                             files[i], "--trace", scratch_path(home, files[i])),
                .input = samples[KIND_KAKURO].text);
        assert_int_equal(run.status, 0);
        run_free(&run);
    }
    const char *trace = scratch_read(home, "1");
    assert_string_equal(trace, scratch_read(home, "3"));
    assert_contains(trace, "reheats,parameters\n0,sa,tuned,1,0,");
    assert_contains(trace, "\n0,sa,tuned,1,1,");
    assert_contains(trace, "\n0,sa,tuned,4,2,");
    scratch_remove(home);
}

TEST(the_trace_never_overwrites_the_puzzles)
{
    struct scratch *home = scratch_new();
    const char *path = scratch_write(home, "puzzle", samples[KIND_KAKURO].text);
    assert_prints(RUN(.args = ARGS("evolve", path, "--trace", path)), 2, "would overwrite");
    assert_string_equal(scratch_read(home, "puzzle"), samples[KIND_KAKURO].text);
    scratch_remove(home);
}

TEST(the_settings_file_gives_defaults_and_options_override_them)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "gridwit/config.ini",
                  "[solver]\nmethod = bwo\n[solver.bwo]\npopulation = 7\nwings = 2\n");
    struct text variable = {0};
    text_printf(&variable, "XDG_CONFIG_HOME=%s", scratch_path(home, ""));
    const char *puzzle = samples[KIND_KAKURO].text;

    struct run preferred = RUN(.args = ARGS("evolve", "--seed", "2", "--format", "csv"),
                               .input = puzzle, .env = ARGS(text_string(&variable)));
    struct run typed = RUN(.args = ARGS("evolve", "--seed", "2", "--format", "csv", "--method",
                                        "bwo", "--set", "population=7"),
                           .input = puzzle);
    assert_contains(preferred.err, "config.ini:5: unknown bwo parameter 'wings'");
    size_t before_time = (size_t)(strchr(strchr(typed.out, '\n'), '.') - typed.out) - 1;
    assert_memory_equal(preferred.out, typed.out, before_time);
    run_free(&preferred);
    run_free(&typed);
    text_free(&variable);
    scratch_remove(home);
}

TEST(a_race_holds_the_runs_that_each_method_makes_alone)
{
    const char *puzzle = small_samples[KIND_KENKEN].text;
    struct run alone = EVOLVE(puzzle, "--method=bwo", "--seed=4", "--format=json");
    char *time = strstr(alone.out, "\"cpu_seconds\"");
    assert_non_null(time);
    *time = '\0';
    assert_prints(EVOLVE(puzzle, "--race=de,bwo", "--seed=3", "--runs=2", "--format=json"), 0,
                  alone.out);
    run_free(&alone);

    struct text twice = {0};
    text_printf(&twice, "%s\n%s", puzzle, puzzle);
    struct run table = EVOLVE(text_string(&twice), "--race=de,bwo", "--seed=3", "--runs=2");
    assert_contains(table.out, "\n   1  de:tuned        2  100.0% ");
    assert_prints(table, 0, "\n All  bwo:tuned       4  100.0% ");
    text_free(&twice);
    assert_prints(EVOLVE(puzzle, "--method=de,bwo"), 2, "use --race de,bwo");
}

TEST(a_record_names_every_parameter)
{
    const char *puzzle = small_samples[KIND_KENKEN].text;
    struct run run = EVOLVE(puzzle, "--preset=paper", "--evaluations=9", "--set=f=0.123456789",
                            "--set=cr=0.9..0.1/200", "--format=json");
    struct search_settings settings = settings_default();
    settings_use(&settings, settings.method, PRESET_PAPER);
    const char *object = strstr(run.out, ",\"parameters\":{");
    assert_non_null(object);
    for (size_t i = 0; settings_parameter(&settings, i); i++)
        assert_contains(object,
                        name_printf("\"%s\":", settings_parameter(&settings, i)->name).text);
    assert_contains(object, "\"f\":0.123456789,");
    assert_contains(object, "\"cr\":\"0.9..0.1/200\"");
    run_free(&run);
    assert_prints(EVOLVE(puzzle, "--set=f=0.25", "--format=csv"), 0, ",,,f=0.25 cr=");
    assert_prints(EVOLVE(puzzle, "--set=f=0.25"), 0, "(tuned f=0.25), seed");
}

TEST(a_swept_run_is_the_run_with_that_value_alone)
{
    const char *puzzle = samples[KIND_SUDOKU].text;
    struct run alone = EVOLVE(puzzle, "--seed=1", "--set=population=9", "--format=json");
    *strstr(alone.out, "\"cpu_seconds\"") = '\0';
    assert_prints(EVOLVE(puzzle, "--seed=1", "--set=population=5,9", "--format=json"), 0,
                  alone.out);
    run_free(&alone);

    struct run table = EVOLVE(puzzle, "--seed=1", "--set=f=0.2,0.4,0.6", "--set=cr=0,0.5,1");
    assert_contains(table.out, "\n   0  f=0.2 cr=0.5    1  100.0% ");
    assert_prints(table, 0, "\n      c  f=0.6 cr=1\n");
}

TEST(a_parameter_of_the_pure_preset_says_that_it_is_one)
{
    assert_prints(EVOLVE("", "--set=control-patch=3"), 2, "'control-patch=3' needs --preset pure");
}

TEST(an_idle_preset_gets_a_warning)
{
    const char *puzzle = small_samples[KIND_KENKEN].text;
    struct run idle = EVOLVE(puzzle, "--race=de:tuned,sa:tuned", "--preset=paper");
    assert_contains(idle.err, "--preset has no effect");
    assert_prints(idle, 0, "sa:tuned");
    struct run used = EVOLVE(puzzle, "--race=de:tuned,sa", "--preset=tuned");
    assert_string_equal(used.err, "");
    run_free(&used);
}

TEST(a_kind_stands_for_a_built_in_puzzle)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct run listed = RUN(.args = ARGS("list", kinds[kind].name, "--number=3"));
        struct run piped = EVOLVE(listed.out, "--seed=1", "--format=json");
        *strstr(piped.out, "\"cpu_seconds\"") = '\0';
        assert_prints(EVOLVE("", kinds[kind].name, "--number=3", "--seed=1", "--format=json"), 0,
                      piped.out);
        run_free(&listed);
        run_free(&piped);
    }
    assert_prints(EVOLVE("", "kenken", "--size=5", "--level=easy"), 0, "KenKen 5x5  KenKen ");
    assert_prints(EVOLVE("", "kakuro", "--preset=paper", "--seed=1", "--evaluations=1"), 1, "6x6");
    assert_prints(EVOLVE("", "kenken", "--number=999999"), 2, "numbered from 0 to");
}

TEST(a_file_named_like_a_kind_is_still_read)
{
    struct scratch *home = scratch_new();
    scratch_write(home, "kakuro", small_samples[KIND_KENKEN].text);
    assert_int_equal(script_run(home, "gridwit evolve kakuro | grep KenKen"), 0);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_method_prints_the_solution),
        cmocka_unit_test(text_shows_one_run_and_sums_up_several),
        cmocka_unit_test(records_have_the_promised_fields),
        cmocka_unit_test(a_run_is_the_same_alone_as_among_others),
        cmocka_unit_test(rules_come_first_only_when_asked_for),
        cmocka_unit_test(the_trace_has_every_generation_whatever_the_jobs),
        cmocka_unit_test(the_trace_never_overwrites_the_puzzles),
        cmocka_unit_test(the_settings_file_gives_defaults_and_options_override_them),
        cmocka_unit_test(a_failed_run_says_so),
        cmocka_unit_test(a_contradiction_is_none_with_its_cause),
        cmocka_unit_test(wrong_choices_are_refused_and_help_lists_the_right_ones),
        cmocka_unit_test(a_race_holds_the_runs_that_each_method_makes_alone),
        cmocka_unit_test(a_record_names_every_parameter),
        cmocka_unit_test(a_swept_run_is_the_run_with_that_value_alone),
        cmocka_unit_test(a_parameter_of_the_pure_preset_says_that_it_is_one),
        cmocka_unit_test(an_idle_preset_gets_a_warning),
        cmocka_unit_test(a_kind_stands_for_a_built_in_puzzle),
        cmocka_unit_test(a_file_named_like_a_kind_is_still_read),
    };
    return RUN_TESTS(tests);
}
