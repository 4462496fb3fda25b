#include "base/budget.h"

#include <time.h>

enum {
    WORK_BETWEEN_CHECKS = 256,
};

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double clock_thread_cpu(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double clock_process_cpu(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

struct budget budget_for_seconds(double seconds)
{
    return (struct budget){.deadline = clock_now() + seconds};
}

bool budget_is_interrupted(struct budget *budget)
{
    if ((budget->cancel && atomic_load(budget->cancel)) ||
        (budget->deadline > 0 && clock_now() >= budget->deadline)) {
        budget->exhausted = true;
        budget->next_check = 0;
        return true;
    }
    return false;
}

bool budget_check(struct budget *budget)
{
    budget->exhausted = budget->exhausted || (budget->limit && budget->spent >= budget->limit) ||
                        budget_is_interrupted(budget);
    budget->next_check = budget->exhausted ? 0 : budget->spent + WORK_BETWEEN_CHECKS;
    if (budget->limit && budget->next_check > budget->limit)
        budget->next_check = budget->limit;
    return !budget->exhausted;
}
