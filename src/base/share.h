/* A part of a budget with a limit of its own, which keeps one slow try from holding up a search. */
#ifndef GRIDWIT_BASE_SHARE_H
#define GRIDWIT_BASE_SHARE_H

#include "base/alloc.h"
#include "base/budget.h"

static inline struct budget share_of(const struct budget *budget, uint64_t work)
{
    if (budget->limit)
        work = MIN(work, budget->spent < budget->limit ? budget->limit - budget->spent : 1);
    return (struct budget){.limit = work, .deadline = budget->deadline, .cancel = budget->cancel};
}

/* Adds what the share has spent to the whole. */
static inline void share_charge(struct budget *budget, const struct budget *share)
{
    budget->spent += share->spent;
    budget_check(budget);
}

#endif
