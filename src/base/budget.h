/* How long a search may go on. A zeroed budget has no limit.
 *
 * A limit on work gives the same result on every machine. Only a user's time limit should set a
 * deadline. A unit of work is roughly one look at a group. */
#ifndef GRIDWIT_BASE_BUDGET_H
#define GRIDWIT_BASE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

struct budget {
    uint64_t limit;            /* units of work; 0 for no limit */
    double deadline;           /* on the scale of clock_now(); 0 for none */
    const atomic_bool *cancel; /* set by another thread; may be NULL */
    uint64_t spent;
    uint64_t next_check;
    bool exhausted;
};

/* A budget that ends `seconds` from now. */
struct budget budget_for_seconds(double seconds);

/* Looks at the limit, the clock and the cancel flag now; false once any has ended the budget. */
bool budget_check(struct budget *budget);

/* Whether the clock or the cancel flag has ended the budget. It counts no work and ignores the
 * limit, so a slow step may ask as often as it likes without changing what a seed gives. */
bool budget_is_interrupted(struct budget *budget);

/* Records work, and returns whether the search may go on. Cheap enough for an inner loop. */
static inline bool budget_spend(struct budget *budget, uint64_t work)
{
    budget->spent += work;
    return budget->spent < budget->next_check || budget_check(budget);
}

/* Seconds on a clock that never goes back, and seconds of processor time used by this thread and
 * by all threads. */
double clock_now(void);
double clock_thread_cpu(void);
double clock_process_cpu(void);

#endif
