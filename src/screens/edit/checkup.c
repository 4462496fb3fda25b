#include "screens/edit/checkup.h"

#include "worker/worker.h"

static void examine(struct worker *worker, void *data)
{
    struct checkup *checkup = data;
    struct budget budget = worker_budget(worker);
    budget.limit = DIAGNOSIS_WORK;
    checkup->found = diagnose(checkup->draft, checkup->verdict, &budget);
}

void checkup_start(struct checkup *checkup, const struct draft *draft, enum verdict verdict,
                   int wake_fd)
{
    checkup_stop(checkup);
    checkup->draft = draft_copy(draft);
    checkup->verdict = verdict;
    checkup->worker = worker_start(examine, checkup, wake_fd);
}

void checkup_stop(struct checkup *checkup)
{
    worker_stop(checkup->worker);
    diagnosis_free(&checkup->found);
    draft_free(checkup->draft);
    *checkup = (struct checkup){0};
}

const struct proposal *checkup_offer(const struct checkup *checkup)
{
    bool any = checkup_is_done(checkup) && checkup->found.offers.count > 0;
    return any ? &checkup->found.offers.items[checkup->chosen] : NULL;
}
