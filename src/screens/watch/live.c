/* The worker owns the searches. It first runs them unseen for a moment, to learn a pace for them;
 * a seed always gives the same run. Then, once a frame, it takes the owner's orders, advances as
 * far as the pace says, and copies its reports to `latest`. live_read() copies those to `seen`, so
 * the lock is never held during a search or while the screen is drawn. */
#include "screens/watch/live.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "game/head_start.h"
#include "screens/watch/pace.h"
#include "worker/worker.h"

#define FRAME_SECONDS (1.0 / 15)
#define LEARNING_SECONDS 0.3

enum {
    LONGEST_TURN = 16384, /* evaluations that a racer may gain on the others */
};

struct live {
    struct worker *worker;
    struct grid start;
    struct lineup lineup;
    struct live_report *seen; /* the owner's */

    /* Under the worker's lock. */
    struct live_orders orders;
    size_t steps_ordered;
    struct search_settings changes[MAX_RACERS]; /* without a method where there is none */
    struct live_report *latest;
    bool unread;
};

/* Runners that advance together. */
struct runner_group {
    struct runner *runners;
    size_t count;
    uint64_t distance; /* that all have covered: in a race evaluations, and otherwise steps */
};

/* What the worker keeps to itself. */
struct live_job {
    struct worker *worker;
    struct live *live;
    struct runner_group group;
    struct pace pace;
    double carry; /* the fraction of a step that the last frame left */
    double next_frame;
};

static bool is_stopped(const struct live_job *job)
{
    struct budget budget = worker_budget(job->worker);
    return !budget_check(&budget);
}

/* Unless the starts are `ready`, first fills in each by logic, if its racer asks for that. */
static struct runner_group group_start(const struct live_job *job, struct grid *starts, bool ready)
{
    const struct lineup *lineup = &job->live->lineup;
    struct runner_group group = {.runners = xcalloc(lineup->count, sizeof *group.runners)};
    for (; group.count < lineup->count && !is_stopped(job); group.count++) {
        const struct search_settings *racer = &lineup->racers[group.count];
        struct budget allowance = worker_budget(job->worker);
        if (lineup->time_limit > 0)
            allowance.deadline = clock_now() + lineup->time_limit;
        if (!ready)
            head_start(&starts[group.count], racer, &allowance);
        runner_start(&group.runners[group.count], &starts[group.count], racer, allowance);
    }
    return group;
}

static void group_free(struct runner_group *group)
{
    for (size_t i = 0; i < group->count; i++)
        search_free(group->runners[i].search);
    free(group->runners);
}

static bool group_has_ended(const struct runner_group *group)
{
    for (size_t i = 0; i < group->count; i++)
        if (!live_has_ended(&group->runners[i].report))
            return false;
    return true;
}

static size_t group_cost(const struct runner_group *group)
{
    size_t sum = 0;
    for (size_t i = 0; i < group->count; i++)
        sum += group->runners[i].report.progress.best_cost;
    return sum;
}

static void group_advance(struct runner_group *group, uint64_t distance, struct budget *budget)
{
    uint64_t goal = group->distance + distance;
    if (group->count == 1) {
        runner_advance(group->runners, goal, UINT64_MAX, budget);
        group->distance = group->runners->report.progress.steps;
        return;
    }
    while (group->distance < goal && !group_has_ended(group) && !budget->exhausted) {
        uint64_t turn = MIN(goal, group->distance + LONGEST_TURN);
        for (size_t i = 0; i < group->count; i++)
            runner_advance(&group->runners[i], UINT64_MAX, turn, budget);
        if (!budget->exhausted)
            group->distance = turn;
    }
}

static void group_read_boards(struct runner_group *group, int frames)
{
    for (size_t i = 0; i < group->count; i++)
        runner_read_boards(&group->runners[i], frames);
}

static void publish(struct live_job *job)
{
    worker_lock(job->worker);
    for (size_t i = 0; i < job->group.count; i++)
        runner_report(&job->group.runners[i], &job->live->latest[i]);
    job->live->unread = true;
    worker_unlock(job->worker);
    worker_publish(job->worker);
}

static void run_frame(struct live_job *job, int speed)
{
    job->next_frame = clock_now() + FRAME_SECONDS;
    double covered = (double)job->group.distance, distance;
    double goal = pace_advance(&job->pace, covered + job->carry, FRAME_SECONDS, speed);
    job->carry = modf(goal - covered, &distance);

    struct budget budget = worker_budget(job->worker);
    budget.deadline = job->next_frame;
    group_advance(&job->group, (uint64_t)fmin(distance, UINT32_MAX), &budget);
    group_read_boards(&job->group, 1);
}

static void run_to_next_change(struct live_job *job, struct live_orders orders)
{
    struct runner_group *group = &job->group;
    const struct runner *in_view = &group->runners[orders.racer];
    struct budget budget = worker_budget(job->worker);
    size_t steps_left = MAX(in_view->report.progress.open_cells, 1);
    do
        group_advance(group, 1, &budget);
    while (--steps_left > 0 && budget_check(&budget) && !group_has_ended(group) &&
           !runner_has_changed(in_view, orders.board));
    group_read_boards(group, GLOW_FRAMES);
}

/* With the lock held. */
static void take_changes(struct live_job *job)
{
    for (size_t i = 0; i < job->group.count; i++) {
        struct search_settings *change = &job->live->changes[i];
        if (change->method)
            runner_change(&job->group.runners[i], change);
        change->method = NULL;
    }
}

/* Waits for a frame to fall due or a step to be ordered, and runs it. False once stopped. */
static bool run_next(struct live_job *job)
{
    struct live *live = job->live;
    worker_lock(job->worker);
    while (live->steps_ordered == 0) {
        double delay = live->orders.paused ? INFINITY : job->next_frame - clock_now();
        if (delay <= 0 || !worker_wait(job->worker, delay))
            break;
    }
    struct live_orders orders = live->orders;
    bool stepping = live->steps_ordered > 0;
    live->steps_ordered -= stepping;
    take_changes(job);
    worker_unlock(job->worker);

    if (is_stopped(job))
        return false;
    if (stepping)
        run_to_next_change(job, orders);
    else
        run_frame(job, orders.speed);
    publish(job);
    return true;
}

/* Runs the same seed unseen, for a moment, to learn where it gains and how long it is. */
static void learn_pace(struct live_job *job, struct grid *starts)
{
    struct budget budget = worker_budget(job->worker);
    struct runner_group group = group_start(job, starts, true);
    budget.deadline = clock_now() + LEARNING_SECONDS;
    while (!group_has_ended(&group) && budget_check(&budget)) {
        size_t cost_before = group_cost(&group);
        group_advance(&group, trace_gap(group.distance), &budget);
        pace_add(&job->pace, group_cost(&group) < cost_before);
    }
    job->pace.complete = group_has_ended(&group);
    group_free(&group);
}

static void prepare(struct live_job *job)
{
    const struct lineup *lineup = &job->live->lineup;
    struct grid starts[MAX_RACERS];
    for (size_t i = 0; i < lineup->count; i++)
        starts[i] = grid_clone(&job->live->start);

    job->group = group_start(job, starts, false);
    publish(job);
    if (!group_has_ended(&job->group))
        learn_pace(job, starts);
    for (size_t i = 0; i < lineup->count; i++)
        grid_free(&starts[i]);
}

static void run(struct worker *worker, void *data)
{
    struct live_job job = {.worker = worker, .live = data};
    prepare(&job);
    while (!group_has_ended(&job.group) && run_next(&job))
        continue;
    group_free(&job.group);
}

struct live *live_start(const struct grid *start, const struct lineup *lineup,
                        struct live_orders orders, int wake_fd)
{
    struct live *live = xcalloc(1, sizeof *live);
    live->start = grid_clone(start);
    live->lineup = *lineup;
    live->orders = orders;
    live->seen = xcalloc(lineup->count, sizeof *live->seen);
    live->latest = xcalloc(lineup->count, sizeof *live->latest);
    for (size_t i = 0; i < lineup->count; i++)
        for (size_t board = 0; board < LIVE_BOARD_COUNT; board++)
            memcpy(live->seen[i].boards[board].values, start->values, start->puzzle->cell_count);
    live->worker = worker_start(run, live, wake_fd);
    return live;
}

void live_stop(struct live *live)
{
    if (!live)
        return;
    worker_stop(live->worker);
    free(live->latest);
    free(live->seen);
    grid_free(&live->start);
    free(live);
}

void live_order(struct live *live, struct live_orders orders)
{
    worker_lock(live->worker);
    live->orders = orders;
    worker_unlock(live->worker);
    worker_nudge(live->worker);
}

void live_change(struct live *live, size_t racer, const struct search_settings *settings)
{
    worker_lock(live->worker);
    live->changes[racer] = *settings;
    worker_unlock(live->worker);
}

void live_step(struct live *live)
{
    worker_lock(live->worker);
    live->steps_ordered++;
    worker_unlock(live->worker);
    worker_nudge(live->worker);
}

const struct live_report *live_read(struct live *live)
{
    worker_lock(live->worker);
    if (live->unread)
        memcpy(live->seen, live->latest, live->lineup.count * sizeof *live->seen);
    live->unread = false;
    worker_unlock(live->worker);
    return live->seen;
}

bool live_all_ended(const struct live_report *reports, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!live_has_ended(&reports[i]))
            return false;
    return true;
}
