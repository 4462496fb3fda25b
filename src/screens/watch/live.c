#include "screens/watch/live.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "game/head_start.h"
#include "screens/watch/pace.h"
#include "worker/worker.h"

#define FRAME_SECONDS (1.0 / 15)
#define REHEARSAL_SECONDS 0.3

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
struct pack {
    struct runner *runners;
    size_t count;
    uint64_t distance; /* that all have covered: in a race evaluations, and otherwise steps */
};

/* What the worker keeps to itself. */
struct show {
    struct worker *worker;
    struct live *live;
    struct pack pack;
    struct pace pace;
    double owed; /* the fraction of a step that the last frame left */
    double next_frame;
};

static bool is_stopped(const struct show *show)
{
    struct budget budget = worker_budget(show->worker);
    return !budget_check(&budget);
}

/* Unless they are `ready`, first gives the starts their racers' rules. */
static struct pack pack_start(const struct show *show, struct grid *starts, bool ready)
{
    const struct lineup *lineup = &show->live->lineup;
    struct pack pack = {.runners = xcalloc(lineup->count, sizeof *pack.runners)};
    for (; pack.count < lineup->count && !is_stopped(show); pack.count++) {
        const struct search_settings *racer = &lineup->racers[pack.count];
        struct budget allowance = worker_budget(show->worker);
        if (lineup->time_limit > 0)
            allowance.deadline = clock_now() + lineup->time_limit;
        if (!ready)
            head_start(&starts[pack.count], racer, &allowance);
        runner_start(&pack.runners[pack.count], &starts[pack.count], racer, allowance);
    }
    return pack;
}

static void pack_free(struct pack *pack)
{
    for (size_t i = 0; i < pack->count; i++)
        search_free(pack->runners[i].search);
    free(pack->runners);
}

static bool pack_has_ended(const struct pack *pack)
{
    for (size_t i = 0; i < pack->count; i++)
        if (!live_has_ended(&pack->runners[i].report))
            return false;
    return true;
}

static size_t pack_cost(const struct pack *pack)
{
    size_t sum = 0;
    for (size_t i = 0; i < pack->count; i++)
        sum += pack->runners[i].report.progress.best_cost;
    return sum;
}

static void pack_advance(struct pack *pack, uint64_t distance, struct budget *budget)
{
    uint64_t goal = pack->distance + distance;
    if (pack->count == 1) {
        runner_advance(pack->runners, goal, UINT64_MAX, budget);
        pack->distance = pack->runners->report.progress.steps;
        return;
    }
    while (pack->distance < goal && !pack_has_ended(pack) && !budget->exhausted) {
        uint64_t turn = MIN(goal, pack->distance + LONGEST_TURN);
        for (size_t i = 0; i < pack->count; i++)
            runner_advance(&pack->runners[i], UINT64_MAX, turn, budget);
        if (!budget->exhausted)
            pack->distance = turn;
    }
}

static void pack_look(struct pack *pack, int frames)
{
    for (size_t i = 0; i < pack->count; i++)
        runner_look(&pack->runners[i], frames);
}

static void publish(struct show *show)
{
    worker_lock(show->worker);
    for (size_t i = 0; i < show->pack.count; i++)
        runner_report(&show->pack.runners[i], &show->live->latest[i]);
    show->live->unread = true;
    worker_unlock(show->worker);
    worker_publish(show->worker);
}

static void run_frame(struct show *show, int speed)
{
    show->next_frame = clock_now() + FRAME_SECONDS;
    double covered = (double)show->pack.distance, distance;
    double goal = pace_advance(&show->pace, covered + show->owed, FRAME_SECONDS, speed);
    show->owed = modf(goal - covered, &distance);

    struct budget budget = worker_budget(show->worker);
    budget.deadline = show->next_frame;
    pack_advance(&show->pack, (uint64_t)fmin(distance, UINT32_MAX), &budget);
    pack_look(&show->pack, 1);
}

static void run_to_next_change(struct show *show, struct live_orders orders)
{
    struct pack *pack = &show->pack;
    const struct runner *in_view = &pack->runners[orders.racer];
    struct budget budget = worker_budget(show->worker);
    size_t steps_left = MAX(in_view->report.progress.open_cells, 1);
    do
        pack_advance(pack, 1, &budget);
    while (--steps_left > 0 && budget_check(&budget) && !pack_has_ended(pack) &&
           !runner_has_changed(in_view, orders.board));
    pack_look(pack, GLOW_FRAMES);
}

/* With the lock held. */
static void take_changes(struct show *show)
{
    for (size_t i = 0; i < show->pack.count; i++) {
        struct search_settings *change = &show->live->changes[i];
        if (change->method)
            runner_change(&show->pack.runners[i], change);
        change->method = NULL;
    }
}

/* Waits for a frame to fall due or a step to be ordered, and runs it. False once stopped. */
static bool obey(struct show *show)
{
    struct live *live = show->live;
    worker_lock(show->worker);
    while (live->steps_ordered == 0) {
        double delay = live->orders.paused ? INFINITY : show->next_frame - clock_now();
        if (delay <= 0 || !worker_wait(show->worker, delay))
            break;
    }
    struct live_orders orders = live->orders;
    bool stepping = live->steps_ordered > 0;
    live->steps_ordered -= stepping;
    take_changes(show);
    worker_unlock(show->worker);

    if (is_stopped(show))
        return false;
    if (stepping)
        run_to_next_change(show, orders);
    else
        run_frame(show, orders.speed);
    publish(show);
    return true;
}

/* Runs the same seed unseen, for a moment, to learn where it gains and how long it is. */
static void rehearse(struct show *show, struct grid *starts)
{
    struct budget budget = worker_budget(show->worker);
    struct pack pack = pack_start(show, starts, true);
    budget.deadline = clock_now() + REHEARSAL_SECONDS;
    while (!pack_has_ended(&pack) && budget_check(&budget)) {
        size_t cost_before = pack_cost(&pack);
        pack_advance(&pack, trace_gap(pack.distance), &budget);
        pace_add(&show->pace, pack_cost(&pack) < cost_before);
    }
    show->pace.complete = pack_has_ended(&pack);
    pack_free(&pack);
}

static void prepare(struct show *show)
{
    const struct lineup *lineup = &show->live->lineup;
    struct grid starts[MAX_RACERS];
    for (size_t i = 0; i < lineup->count; i++)
        starts[i] = grid_clone(&show->live->start);

    show->pack = pack_start(show, starts, false);
    publish(show);
    if (!pack_has_ended(&show->pack))
        rehearse(show, starts);
    for (size_t i = 0; i < lineup->count; i++)
        grid_free(&starts[i]);
}

static void run(struct worker *worker, void *data)
{
    struct show show = {.worker = worker, .live = data};
    prepare(&show);
    while (!pack_has_ended(&show.pack) && obey(&show))
        continue;
    pack_free(&show.pack);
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
