#include "support/run.h"
#include "support/samples.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(reheats_and_restarts_have_their_own_columns)
{
    struct scratch *folder = scratch_new();
    struct run run = RUN(.args = ARGS("evolve", "--method", "sa", "--preset", "paper", "--seed",
                                      "1", "--set", "cycle=1", "--evaluations", "200", "--trace",
                                      scratch_path(folder, "trace.csv")),
                         .input = samples[KIND_SUDOKU].text);
    const char *trace = scratch_read(folder, "trace.csv");
    assert_non_null(trace);
    assert_contains(trace, ",restarts,reheats\n");
    assert_contains(trace, ",0,2\n0,sa,paper,1,3,"); /* a reheat ends each generation */
    run_free(&run);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reheats_and_restarts_have_their_own_columns),
    };
    return RUN_TESTS(tests);
}
