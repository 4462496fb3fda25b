#include "screens/watch/pack.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/head_start.h"

enum {
    LONGEST_TURN = 16384, /* evaluations that a racer may gain on the others */
};

struct course *course_new(const struct grid *start, const struct lineup *lineup,
                          const atomic_bool *cancel)
{
    struct course *course = xcalloc(1, sizeof *course);
    course->lineup = lineup;
    course->cancel = cancel;
    for (size_t i = 0; i < lineup->count; i++)
        course->starts[i] = grid_clone(start);
    return course;
}

void course_free(struct course *course)
{
    for (size_t i = 0; i < course->lineup->count; i++) {
        grid_free(&course->starts[i]);
        free(course->histories[i].edits.items);
    }
    free(course);
}

struct pack pack_start(struct course *course)
{
    const struct lineup *lineup = course->lineup;
    struct pack pack = {.runners = xcalloc(lineup->count, sizeof *pack.runners)};
    for (; pack.count < lineup->count; pack.count++) {
        size_t i = pack.count;
        struct budget allowance = {.cancel = course->cancel};
        if (i > 0 && !budget_check(&allowance))
            break;
        if (lineup->time_limit > 0)
            allowance.deadline = clock_now() + lineup->time_limit;
        if (!course->ready)
            head_start(&course->starts[i], &lineup->racers[i], &allowance);
        runner_start(&pack.runners[i], &course->starts[i], &lineup->racers[i],
                     &course->histories[i], allowance);
    }
    course->ready = true;
    return pack;
}

void pack_free(struct pack *pack)
{
    for (size_t i = 0; i < pack->count; i++)
        search_free(pack->runners[i].search);
    free(pack->runners);
}

/* One that is still running may go any way. */
static uint64_t reach_of(const struct runner *runner)
{
    bool ended = live_has_ended(&runner->report) && !runner->report.shows_operation;
    return ended ? runner->report.progress.evaluations : UINT64_MAX;
}

void pack_follow(struct pack *pack, size_t runner)
{
    pack->lead = MIN(runner, pack->count - 1);
    for (size_t i = 0; i < pack->count; i++)
        if (reach_of(&pack->runners[i]) > reach_of(pack_lead(pack)))
            pack->lead = i;
    for (size_t i = 0; i < pack->count; i++)
        if (i != pack->lead)
            runner_observe(&pack->runners[i], false);
}

static bool has_arrived(const struct pack *pack, struct goal goal)
{
    if (goal.type == GOAL_EVALUATIONS)
        return pack->evaluations >= goal.value || pack_has_ended(pack);
    return runner_has_reached(pack_lead(pack), goal) || live_has_ended(&pack_lead(pack)->report);
}

bool pack_advance(struct pack *pack, struct goal goal, struct budget *budget)
{
    for (;;) {
        for (size_t i = 0; i < pack->count; i++)
            runner_advance(&pack->runners[i], (struct goal){GOAL_EVALUATIONS, pack->evaluations},
                           UINT64_MAX, budget);
        if (budget->exhausted || has_arrived(pack, goal))
            return !budget->exhausted;

        uint64_t turn = pack->evaluations + LONGEST_TURN;
        if (goal.type == GOAL_EVALUATIONS) {
            pack->evaluations = MIN(turn, goal.value);
        } else {
            runner_advance(pack_lead(pack), goal, turn, budget);
            pack->evaluations =
                MAX(pack->evaluations, pack_lead(pack)->report.progress.evaluations);
        }
    }
}

struct goal pack_position(const struct pack *pack)
{
    if (pack->count > 1)
        return (struct goal){GOAL_EVALUATIONS, pack->evaluations};
    return (struct goal){GOAL_STEPS, pack->runners->report.progress.steps};
}

bool pack_has_ended(const struct pack *pack)
{
    for (size_t i = 0; i < pack->count; i++)
        if (!live_has_ended(&pack->runners[i].report))
            return false;
    return true;
}

size_t pack_cost(const struct pack *pack)
{
    size_t sum = 0;
    for (size_t i = 0; i < pack->count; i++)
        sum += pack->runners[i].report.progress.best_cost;
    return sum;
}
