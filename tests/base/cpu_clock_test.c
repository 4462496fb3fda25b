#include <time.h>

#include "base/budget.h"
#include "support/test.h"

TEST(processor_time_leaves_out_a_sleep)
{
    double start = clock_now();
    double cpu_start = clock_thread_cpu();
    assert_int_equal(nanosleep(&(struct timespec){.tv_nsec = 60000000}, NULL), 0);
    double cpu = clock_thread_cpu() - cpu_start;
    assert_true(cpu >= 0);
    assert_true(clock_now() - start - cpu > 0.03);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(processor_time_leaves_out_a_sleep),
    };
    return RUN_TESTS(tests);
}
