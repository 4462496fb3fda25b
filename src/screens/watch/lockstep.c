#include "screens/watch/lockstep.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/head_start.h"

enum {
    LONGEST_TURN = 16384, /* evaluations that a racer may gain on the others */
};

struct racecourse *racecourse_new(const struct grid *start, const struct lineup *lineup,
                                  const atomic_bool *cancel)
{
    struct racecourse *course = xcalloc(1, sizeof *course);
    course->lineup = lineup;
    course->cancel = cancel;
    for (size_t i = 0; i < lineup->count; i++)
        course->starts[i] = grid_clone(start);
    return course;
}

void racecourse_free(struct racecourse *course)
{
    for (size_t i = 0; i < course->lineup->count; i++) {
        grid_free(&course->starts[i]);
        free(course->histories[i].edits.items);
    }
    free(course);
}

struct lockstep lockstep_start(struct racecourse *course)
{
    const struct lineup *lineup = course->lineup;
    struct lockstep lockstep = {.runners = xcalloc(lineup->count, sizeof *lockstep.runners)};
    for (; lockstep.count < lineup->count; lockstep.count++) {
        size_t i = lockstep.count;
        struct budget allowance = {.cancel = course->cancel};
        if (i > 0 && !budget_check(&allowance))
            break;
        if (lineup->time_limit > 0)
            allowance.deadline = clock_now() + lineup->time_limit;
        if (!course->ready)
            head_start(&course->starts[i], &lineup->racers[i], &allowance);
        runner_start(&lockstep.runners[i], &course->starts[i], &lineup->racers[i],
                     &course->histories[i], allowance);
    }
    course->ready = true;
    return lockstep;
}

void lockstep_free(struct lockstep *lockstep)
{
    for (size_t i = 0; i < lockstep->count; i++)
        search_free(lockstep->runners[i].search);
    free(lockstep->runners);
}

/* One that is still running may go any way. */
static uint64_t reach_of(const struct runner *runner)
{
    bool ended = live_has_ended(&runner->report) && !runner->report.shows_operation;
    return ended ? runner->report.progress.evaluations : UINT64_MAX;
}

void lockstep_follow(struct lockstep *lockstep, size_t runner)
{
    lockstep->lead = MIN(runner, lockstep->count - 1);
    for (size_t i = 0; i < lockstep->count; i++)
        if (reach_of(&lockstep->runners[i]) > reach_of(lockstep_lead(lockstep)))
            lockstep->lead = i;
    for (size_t i = 0; i < lockstep->count; i++)
        if (i != lockstep->lead)
            runner_observe(&lockstep->runners[i], false);
}

static bool has_arrived(const struct lockstep *lockstep, struct goal goal)
{
    if (goal.type == GOAL_EVALUATIONS)
        return lockstep->evaluations >= goal.value || lockstep_has_ended(lockstep);
    return runner_has_reached(lockstep_lead(lockstep), goal) ||
           live_has_ended(&lockstep_lead(lockstep)->report);
}

bool lockstep_advance(struct lockstep *lockstep, struct goal goal, struct budget *budget)
{
    for (;;) {
        for (size_t i = 0; i < lockstep->count; i++)
            runner_advance(&lockstep->runners[i],
                           (struct goal){GOAL_EVALUATIONS, lockstep->evaluations}, UINT64_MAX,
                           budget);
        if (budget->exhausted || has_arrived(lockstep, goal))
            return !budget->exhausted;

        uint64_t turn = lockstep->evaluations + LONGEST_TURN;
        if (goal.type == GOAL_EVALUATIONS) {
            lockstep->evaluations = MIN(turn, goal.value);
        } else {
            runner_advance(lockstep_lead(lockstep), goal, turn, budget);
            lockstep->evaluations =
                MAX(lockstep->evaluations, lockstep_lead(lockstep)->report.progress.evaluations);
        }
    }
}

struct goal lockstep_position(const struct lockstep *lockstep)
{
    if (lockstep->count > 1)
        return (struct goal){GOAL_EVALUATIONS, lockstep->evaluations};
    return (struct goal){GOAL_STEPS, lockstep->runners->report.progress.steps};
}

bool lockstep_has_ended(const struct lockstep *lockstep)
{
    for (size_t i = 0; i < lockstep->count; i++)
        if (!live_has_ended(&lockstep->runners[i].report))
            return false;
    return true;
}

size_t lockstep_cost(const struct lockstep *lockstep)
{
    size_t sum = 0;
    for (size_t i = 0; i < lockstep->count; i++)
        sum += lockstep->runners[i].report.progress.best_cost;
    return sum;
}
