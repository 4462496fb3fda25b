/* What a command prints arrives whole, or the command says that it failed. */
#include <unistd.h>

#include "support/run.h"
#include "support/script.h"
#include "support/test.h"

static void assert_passes(const char *script)
{
    struct scratch *home = scratch_new();
    int status = script_run(home, script);
    scratch_remove(home);
    assert_int_equal(status, 0);
}

TEST(every_built_in_killer_has_a_line_that_reads_back)
{
    assert_passes("gridwit list killer --format line > lines\n"
                  "[ $(grep -cv '^#' lines) = 2500 ]\n"
                  "[ $(grep -c '^[23]x[23]k:' lines) = 864 ]\n"
                  "gridwit convert lines > again\n"
                  "gridwit list killer | grep -v '^#' | cmp - again\n"
                  "gridwit solve $(grep '^killer' lines | head -n 1)\n");
}

TEST(a_full_disk_is_an_error_for_every_command_and_format)
{
    if (access("/dev/full", W_OK) != 0)
        skip();
    assert_passes(
        "fails() {\n"
        "    status=0; gridwit \"$@\" > /dev/full 2> said || status=$?\n"
        "    [ $status = 2 ] && grep 'cannot write.*space' said ||\n"
        "        { echo \"unnoticed: $*\" >&2; exit 1; }\n"
        "}\n"
        "fails --help; fails --version; fails help solve\n"
        "for command in play watch solve rate explain hint evolve generate list convert; do\n"
        "    fails $command --help\n"
        "done\n"
        "for format in text line json csv; do\n"
        "    for command in solve rate explain hint evolve convert; do\n"
        "        fails $command --format $format 12343412214343..\n"
        "    done\n"
        "    fails list killer --number 0 --format $format\n"
        "    fails generate sudoku --size 4 --seed 1 --format $format\n"
        "done\n");
}

static void assert_complains(struct run run, const char *words)
{
    assert_int_equal(run.status, 2);
    assert_contains(run.err, words);
    run_free(&run);
}

TEST(a_message_quotes_whole_characters)
{
    assert_complains(RUN(.args = ARGS("solve"), .input = "sudoku 4\n数数数数数数数数 . . .\n"),
                     "'数数数数数数'");
    assert_complains(RUN(.args = ARGS("solve", "12343412214343é")), "character 15 is 'é'");
    assert_complains(RUN(.args = ARGS("solve", "3:ee_,é")), "character 7 is 'é'");
    assert_complains(
        RUN(.args = ARGS("solve", "--jobs", "🙂🙂🙂🙂🙂🙂🙂🙂🙂.🙂")),
        "🙂.';");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_killer_has_a_line_that_reads_back),
        cmocka_unit_test(a_full_disk_is_an_error_for_every_command_and_format),
        cmocka_unit_test(a_message_quotes_whole_characters),
    };
    return RUN_TESTS(tests);
}
