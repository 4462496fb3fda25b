/* The worker owns the searches. Once a frame it takes the owner's orders, plays or moves, and
 * copies its reports to `latest`. live_read() copies those to `seen`, so the lock is never held
 * during a search or while the screen is drawn. */
#include "screens/watch/live.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "screens/watch/transport.h"
#include "worker/worker.h"

enum {
    MAX_MOVES = 64, /* waiting; more come only from a key that is held down */
};

struct live {
    struct worker *worker;
    struct grid start;
    struct lineup lineup;
    struct live_report *seen; /* the owner's */

    /* Under the worker's lock. */
    struct live_orders orders;
    bool halted; /* the move under way is called off */
    bool jumps;  /* to `goal`, before any of the moves */
    struct goal goal;
    enum live_move moves[MAX_MOVES];
    size_t move_count;
    struct search_settings settings[MAX_RACERS];
    bool changed[MAX_RACERS]; /* by the owner, and not yet taken */
    struct live_report *latest;
    bool unread;
};

/* What the worker keeps to itself. */
struct live_job {
    struct worker *worker;
    struct live *live;
    struct transport transport;
    double next_frame;
};

static bool is_stopped(const struct live_job *job)
{
    struct budget budget = worker_budget(job->worker);
    return !budget_check(&budget);
}

static void publish(struct live_job *job, bool seeking)
{
    struct live *live = job->live;
    const struct lockstep *lockstep = &job->transport.lockstep;
    worker_lock(job->worker);
    for (size_t i = 0; i < lockstep->count; i++) {
        runner_report(&lockstep->runners[i], &live->latest[i]);
        live->latest[i].seeking = seeking;
        if (!live->changed[i])
            live->settings[i] = lockstep->runners[i].settings;
    }
    live->unread = true;
    worker_unlock(job->worker);
    worker_publish(job->worker);
}

static bool goes_on(void *owner)
{
    struct live_job *job = owner;
    publish(job, true);
    worker_lock(job->worker);
    bool halted = job->live->halted;
    worker_unlock(job->worker);
    return !halted && !is_stopped(job);
}

/* With the lock held. Returns whether there was any. */
static bool take_changes(struct live_job *job)
{
    struct live *live = job->live;
    bool any = false;
    for (size_t i = 0; i < job->transport.lockstep.count; i++) {
        if (live->changed[i])
            runner_change(&job->transport.lockstep.runners[i], &live->settings[i]);
        any = any || live->changed[i];
        live->changed[i] = false;
    }
    return any;
}

/* With the lock held. Returns whether a frame has fallen due, and nothing else is to be done. */
static bool await_work(struct live_job *job)
{
    struct live *live = job->live;
    while (!take_changes(job) && !live->jumps && live->move_count == 0) {
        bool still = live->orders.paused || transport_has_ended(&job->transport);
        double delay = still ? INFINITY : job->next_frame - clock_now();
        if (delay <= 0)
            return true;
        if (!worker_wait(job->worker, delay))
            break;
    }
    return false;
}

/* Waits for a frame, a move or an edit, and runs it. False once stopped. */
static bool run_next(struct live_job *job)
{
    struct live *live = job->live;
    worker_lock(job->worker);
    bool plays = await_work(job);
    struct live_orders orders = live->orders;
    struct goal goal = live->goal;
    enum live_move move = live->moves[0];
    bool jumps = live->jumps, moves = !jumps && live->move_count > 0;
    if (moves)
        memmove(live->moves, live->moves + 1, --live->move_count * sizeof *live->moves);
    live->jumps = live->halted = false;
    worker_unlock(job->worker);

    if (is_stopped(job))
        return false;
    job->next_frame = clock_now() + FRAME_SECONDS;
    if (jumps)
        transport_jump(&job->transport, goal, orders);
    else if (moves)
        transport_move(&job->transport, move, orders);
    else if (plays)
        transport_play(&job->transport, orders);
    publish(job, false);
    return true;
}

static void run(struct worker *worker, void *data)
{
    struct live *live = data;
    struct live_job job = {.worker = worker, .live = live};
    struct racecourse *course =
        racecourse_new(&live->start, &live->lineup, worker_budget(worker).cancel);
    job.transport = (struct transport){
        .course = course, .lockstep = lockstep_start(course), .goes_on = goes_on, .owner = &job};
    publish(&job, false);
    if (!transport_has_ended(&job.transport) && !is_stopped(&job))
        transport_learn_pace(&job.transport);
    while (run_next(&job))
        continue;
    transport_free(&job.transport);
    racecourse_free(course);
}

struct live *live_start(const struct grid *start, const struct lineup *lineup,
                        struct live_orders orders, int wake_fd)
{
    struct live *live = xcalloc(1, sizeof *live);
    live->start = grid_clone(start);
    live->lineup = *lineup;
    live->orders = orders;
    memcpy(live->settings, lineup->racers, sizeof live->settings);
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
    live->settings[racer] = *settings;
    live->changed[racer] = true;
    worker_unlock(live->worker);
    worker_nudge(live->worker);
}

struct search_settings live_settings(struct live *live, size_t racer)
{
    worker_lock(live->worker);
    struct search_settings settings = live->settings[racer];
    worker_unlock(live->worker);
    return settings;
}

void live_move(struct live *live, enum live_move move)
{
    worker_lock(live->worker);
    if (live->move_count < MAX_MOVES)
        live->moves[live->move_count++] = move;
    worker_unlock(live->worker);
    worker_nudge(live->worker);
}

void live_halt(struct live *live)
{
    worker_lock(live->worker);
    live->halted = true;
    live->jumps = false;
    live->move_count = 0;
    worker_unlock(live->worker);
}

void live_jump(struct live *live, struct goal goal)
{
    live_halt(live);
    worker_lock(live->worker);
    live->jumps = true;
    live->goal = goal;
    worker_unlock(live->worker);
    worker_nudge(live->worker);
}

const struct live_report *live_read(struct live *live)
{
    worker_lock(live->worker);
    for (size_t i = 0; live->unread && i < live->lineup.count; i++)
        live_report_copy(&live->seen[i], &live->latest[i]);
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
