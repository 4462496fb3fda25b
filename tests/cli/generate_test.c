#include "support/run.h"
#include "support/test.h"

TEST(a_seed_gives_the_same_puzzles_whatever_the_jobs_and_they_rate_as_asked)
{
    static const char *const kinds[] = {"kakuro", "kenken", "sudoku", "killer"};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        struct run one = RUN(.args = ARGS("generate", kinds[i], "--count", "4", "--seed", "9"));
        struct run many =
            RUN(.args = ARGS("generate", kinds[i], "--count", "4", "--seed", "9", "--jobs", "3"));
        assert_int_equal(one.status, 0);
        assert_string_equal(one.out, many.out);
        struct run rated = RUN(.args = ARGS("rate", "--format", "line"), .input = one.out);
        assert_string_equal(rated.out, "medium\nmedium\nmedium\nmedium\n");
        run_free(&one);
        run_free(&many);
        run_free(&rated);
    }
}

TEST(a_variant_repeats_with_its_seed_and_survives_being_written)
{
    static const char *const names[] = {"x,jigsaw",     "windoku",     "odd-even",
                                        "greater-than", "consecutive", "kropki"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct run runs[2];
        for (size_t j = 0; j < 2; j++)
            runs[j] =
                RUN(.args = ARGS("generate", "sudoku", "--variant", names[i], "--level", "easy",
                                 "--count", "2", "--seed", "9", "--jobs", j ? "2" : "1"));
        assert_string_equal(runs[0].out, runs[1].out);
        struct run rated = RUN(.args = ARGS("rate", "--format", "line"), .input = runs[0].out);
        assert_string_equal(rated.out, "easy\neasy\n");
        if (strcmp(names[i], "kropki") == 0) {
            struct run solved = RUN(.args = ARGS("solve"), .input = runs[0].out);
            assert_contains(solved.out, "#1  Kropki Sudoku 9x9\n");
            run_free(&solved);
        }
        run_free(&runs[0]);
        run_free(&runs[1]);
        run_free(&rated);
    }
}

static void assert_refused(const char *const *args, const char *message)
{
    struct run run = RUN(.args = args);
    assert_contains(run.err, message);
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, 2);
    run_free(&run);
}

TEST(a_variant_that_cannot_be_made_is_refused_with_the_cause)
{
    assert_refused(ARGS("generate", "sudoku", "--variant", "kropky"), "did you mean 'kropki'?");
    assert_refused(ARGS("generate", "kenken", "--variant", "x"), "Sudoku only");
    assert_refused(ARGS("generate", "sudoku", "--variant", "windoku", "--size", "6"), "4, 9 or 16");
    assert_refused(ARGS("generate", "sudoku", "--variant", "x,kropki"), "kropki cannot be mixed");
    assert_refused(ARGS("generate", "sudoku", "--variant", "x,jigsaw", "--size", "4"), "at size 9");
    assert_refused(ARGS("generate", "sudoku", "--variant", "x", "--technique", "x-wing"),
                   "by level");
    assert_refused(
        ARGS("generate", "sudoku", "--variant", "x", "--size", "4", "--level", "extreme"),
        "a 4x4 X Sudoku that is extreme is too rare");
    assert_refused(ARGS("generate", "sudoku", "--technique", "dot"),
                   "try sudoku --variant kropki --level easy");
    assert_refused(ARGS("generate", "killer", "--technique", "law-of-leftovers"),
                   "try sudoku --variant jigsaw --level hard");
    assert_refused(ARGS("play", "--variant", "x", "--daily"), "--variant makes a new sudoku");
}

TEST(what_cannot_be_made_is_refused_naming_what_can)
{
    assert_refused(ARGS("generate", "sudoku", "--size", "4", "--level", "extreme"),
                   "at that size the levels are easy");
    assert_refused(ARGS("generate", "kakuro", "--size", "33"), "5 to 32 squares a side");
    assert_refused(ARGS("generate", "kakuro", "--technique", "x-wing"),
                   "X-wing is no technique of Kakuro");
    assert_refused(ARGS("generate", "sudoku", "--technique", "xwing"), "did you mean 'x-wing'?");
    assert_refused(ARGS("generate", "sudoku", "--technique", "x-wing", "--level", "easy"),
                   "hard, not easy");
    assert_refused(ARGS("generate", "sudoku", "--operators", "+"), "only a KenKen");
    assert_refused(ARGS("generate", "kenken", "--operators", "+%"), "expected some of");
    assert_refused(ARGS("list", "kenken", "--size", "3"), "the sizes are: 6x6");
    assert_refused(ARGS("generate", "kenken", "--hidden-operators=no"), "takes no value");
    assert_refused(ARGS("generate"), "expected one kind");
    assert_refused(ARGS("list", "killer", "--number", "99999"), "2499");
}

TEST(list_prints_what_matches_under_its_number)
{
    struct run run = RUN(.args = ARGS("list", "kakuro", "--number", "4999"));
    assert_contains(run.out, "\n# name: Kakuro 4999\n# level: ");
    run_free(&run);

    run = RUN(.args = ARGS("list", "kenken", "--number", "7", "--format", "json"));
    assert_contains(
        run.out,
        "{\"index\":7,\"name\":\"KenKen 7\",\"kind\":\"kenken\",\"status\":\"unique\",\"level\":");
    assert_contains(run.out, ",\"puzzle\":\"kenken ");
    run_free(&run);

    run = RUN(.args = ARGS("list", "killer", "--size", "6", "--level", "easy"));
    assert_contains(run.out, "killer 6\n");
    assert_null(strstr(run.out, "killer 9"));
    assert_null(strstr(run.out, "medium"));
    run_free(&run);
}

/* The command for two levels prints what those for each would, one after the other. */
static void assert_graded(const char *command, const char *option, const char *value)
{
    static const char *const levels[] = {"medium,easy", "medium", "easy"};
    struct run runs[3];
    for (size_t i = 0; i < 3; i++) {
        runs[i] = RUN(.args = ARGS(command, "sudoku", "--level", levels[i], "--count", "2", option,
                                   value));
        assert_int_equal(runs[i].status, 0);
    }
    size_t first = strlen(runs[1].out);
    assert_int_equal(strncmp(runs[0].out, runs[1].out, first), 0);
    assert_string_equal(runs[0].out + first, runs[2].out);
    struct run rated = RUN(.args = ARGS("rate", "--format", "line"), .input = runs[0].out);
    assert_string_equal(rated.out, "medium\nmedium\neasy\neasy\n");
    run_free(&rated);
    for (size_t i = 0; i < 3; i++)
        run_free(&runs[i]);
}

TEST(several_levels_come_in_order_with_the_count_of_each)
{
    assert_graded("generate", "--seed", "3");
    assert_graded("list", "--number", "100");
    assert_refused(ARGS("list", "sudoku", "--level", "easy,easy"), "names easy twice");
    assert_refused(ARGS("generate", "sudoku", "--level", "easy,hrad"), "did you mean 'hard'?");
    assert_refused(ARGS("generate", "sudoku", "--size", "4", "--level", "easy,extreme"),
                   "the levels are easy");

    struct run run = RUN(.args = ARGS("list", "killer", "--number", "2499", "--count", "2"));
    assert_contains(run.out, "Killer 2499");
    assert_contains(run.err, "found only 1 of 2");
    assert_int_equal(run.status, 1);
    run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_puzzles_whatever_the_jobs_and_they_rate_as_asked),
        cmocka_unit_test(a_variant_repeats_with_its_seed_and_survives_being_written),
        cmocka_unit_test(a_variant_that_cannot_be_made_is_refused_with_the_cause),
        cmocka_unit_test(what_cannot_be_made_is_refused_naming_what_can),
        cmocka_unit_test(list_prints_what_matches_under_its_number),
        cmocka_unit_test(several_levels_come_in_order_with_the_count_of_each),
    };
    return RUN_TESTS(tests);
}
