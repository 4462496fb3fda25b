#include "ui/watch/live.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "game/head_start.h"
#include "ui/watch/pace.h"
#include "worker/worker.h"

#define FRAME_SECONDS (1.0 / 15)

enum {
    GLOW_FRAMES = 5,
    REHEARSAL_EVALUATIONS = 2000000,
};

struct live {
    struct worker *worker;
    struct puzzle *puzzle;
    struct search_settings settings;
    struct live_report seen; /* the owner's */

    /* Under the worker's lock. */
    struct live_orders orders;
    size_t steps_ordered;
    struct live_report latest;
    bool unread;
};

/* What the worker keeps to itself. */
struct runner {
    struct worker *worker;
    struct live *live;
    struct search *search;
    struct pace pace;
    double owed; /* the fraction of a step that the last frame left */
    double next_frame;
    uint64_t next_sample; /* in steps */
    uint8_t *values;      /* scratch */
    struct live_report report;
};

static void (*const read_board[LIVE_BOARD_COUNT])(const struct search *, uint8_t *) = {
    [LIVE_BEST] = search_best,
    [LIVE_CURRENT] = search_current,
};

static void report_init(struct live_report *report, const struct puzzle *puzzle)
{
    for (size_t i = 0; i < LIVE_BOARD_COUNT; i++)
        report->boards[i] = (struct sighting){xmemdup(puzzle->givens, puzzle->cell_count, 1),
                                              xcalloc(puzzle->cell_count, 1)};
}

static void report_free(struct live_report *report)
{
    for (size_t i = 0; i < LIVE_BOARD_COUNT; i++) {
        free(report->boards[i].values);
        free(report->boards[i].glow);
    }
}

static void report_copy(struct live_report *to, const struct live_report *from, size_t cell_count)
{
    struct sighting boards[LIVE_BOARD_COUNT];
    memcpy(boards, to->boards, sizeof boards);
    *to = *from;
    for (size_t i = 0; i < LIVE_BOARD_COUNT; i++) {
        to->boards[i] = boards[i];
        memcpy(boards[i].values, from->boards[i].values, cell_count);
        memcpy(boards[i].glow, from->boards[i].glow, cell_count);
    }
}

static void add_samples(struct live_report *report)
{
    const struct search_progress *progress = &report->progress;
    if (progress->evaluations == 0)
        return;
    trace_add(&report->best, progress->evaluations, (double)progress->best_cost);
    trace_add(&report->mean, progress->evaluations, progress->mean_cost);
}

static void publish(struct runner *runner)
{
    struct live *live = runner->live;
    worker_lock(runner->worker);
    report_copy(&live->latest, &runner->report, live->puzzle->cell_count);
    add_samples(&live->latest); /* so that the lines reach the present */
    live->unread = true;
    worker_unlock(runner->worker);
    worker_publish(runner->worker);
}

/* Reads both boards. Cells that changed light up, and the others fade by `frames`. */
static void look(struct runner *runner, int frames)
{
    for (size_t i = 0; i < LIVE_BOARD_COUNT; i++) {
        struct sighting *board = &runner->report.boards[i];
        read_board[i](runner->search, runner->values);
        for (size_t cell = 0; cell < runner->live->puzzle->cell_count; cell++) {
            bool changed = board->values[cell] != runner->values[cell];
            board->glow[cell] =
                (uint8_t)(changed ? GLOW_FRAMES : MAX(board->glow[cell] - frames, 0));
            board->values[cell] = runner->values[cell];
        }
    }
}

/* Samples fall on fixed steps, so the chart too is the same at any pace. */
static void advance(struct runner *runner, uint64_t steps, struct budget *budget)
{
    struct live_report *report = &runner->report;
    uint64_t goal = report->progress.steps + steps;
    while (report->progress.steps < goal && !live_has_ended(report) && budget_check(budget)) {
        double before = clock_thread_cpu();
        search_advance(runner->search, MIN(goal, runner->next_sample) - report->progress.steps,
                       budget);
        report->cpu_seconds += clock_thread_cpu() - before;
        report->progress = search_progress(runner->search);
        if (report->progress.steps == runner->next_sample) {
            add_samples(report);
            runner->next_sample += trace_gap(runner->next_sample);
        }
    }
}

static void run_frame(struct runner *runner, int speed)
{
    runner->next_frame = clock_now() + FRAME_SECONDS;
    double taken = (double)runner->report.progress.steps, steps;
    double goal = pace_advance(&runner->pace, taken + runner->owed, FRAME_SECONDS, speed);
    runner->owed = modf(goal - taken, &steps);

    struct budget budget = worker_budget(runner->worker);
    budget.deadline = runner->next_frame;
    advance(runner, (uint64_t)fmin(steps, UINT32_MAX), &budget);
    look(runner, 1);
}

static void run_to_next_change(struct runner *runner, enum live_board board)
{
    struct budget budget = worker_budget(runner->worker);
    size_t steps_left = MAX(runner->report.progress.open_cells, 1);
    do {
        advance(runner, 1, &budget);
        read_board[board](runner->search, runner->values);
    } while (--steps_left > 0 && !budget.exhausted &&
             memcmp(runner->values, runner->report.boards[board].values,
                    runner->live->puzzle->cell_count) == 0);
    look(runner, GLOW_FRAMES);
}

/* Waits for a frame to fall due or a step to be ordered, and runs it. False once stopped. */
static bool obey(struct runner *runner)
{
    struct live *live = runner->live;
    struct budget budget = worker_budget(runner->worker);
    worker_lock(runner->worker);
    while (live->steps_ordered == 0) {
        double delay = live->orders.paused ? INFINITY : runner->next_frame - clock_now();
        if (delay <= 0 || !worker_wait(runner->worker, delay))
            break;
    }
    struct live_orders orders = live->orders;
    bool stepping = live->steps_ordered > 0;
    live->steps_ordered -= stepping;
    worker_unlock(runner->worker);

    if (!budget_check(&budget))
        return false;
    if (stepping)
        run_to_next_change(runner, orders.board);
    else
        run_frame(runner, orders.speed);
    publish(runner);
    return true;
}

/* Runs the same seed unseen, to learn where it gains and how long it is. */
static void rehearse(struct runner *runner, const struct grid *start)
{
    struct budget budget = worker_budget(runner->worker);
    budget.limit = REHEARSAL_EVALUATIONS;
    if (!budget_check(&budget))
        return;

    struct search *search = search_start(start, &runner->live->settings, &runner->report.error);
    struct search_progress progress = search_progress(search);
    while (progress.state == SEARCH_RUNNING && !budget.exhausted) {
        size_t cost_before = progress.best_cost;
        search_advance(search, trace_gap(progress.steps), &budget);
        progress = search_progress(search);
        pace_add(&runner->pace, progress.best_cost < cost_before);
    }
    runner->pace.complete = progress.state != SEARCH_RUNNING;
    search_free(search);
}

static void prepare(struct runner *runner)
{
    const struct live *live = runner->live;
    struct live_report *report = &runner->report;
    struct budget budget = worker_budget(runner->worker);
    struct grid start = grid_new(live->puzzle);
    head_start(&start, &live->settings, &budget);

    runner->search = search_start(&start, &live->settings, &report->error);
    report->stage = runner->search ? LIVE_STARTED : LIVE_REFUSED;
    if (runner->search) {
        report->progress = search_progress(runner->search);
        runner->next_sample = report->progress.steps + 1;
        add_samples(report);
        look(runner, GLOW_FRAMES);
    }
    publish(runner);
    if (!live_has_ended(report))
        rehearse(runner, &start);
    grid_free(&start);
}

static void run(struct worker *worker, void *data)
{
    struct runner *runner = xcalloc(1, sizeof *runner);
    runner->worker = worker;
    runner->live = data;
    runner->values = xcalloc(runner->live->puzzle->cell_count, 1);
    report_init(&runner->report, runner->live->puzzle);

    prepare(runner);
    while (!live_has_ended(&runner->report) && obey(runner))
        continue;

    search_free(runner->search);
    report_free(&runner->report);
    free(runner->values);
    free(runner);
}

struct live *live_start(const struct puzzle *puzzle, const struct search_settings *settings,
                        struct live_orders orders, int wake_fd)
{
    struct live *live = xcalloc(1, sizeof *live);
    live->puzzle = puzzle_copy(puzzle);
    live->settings = *settings;
    live->orders = orders;
    report_init(&live->seen, puzzle);
    report_init(&live->latest, puzzle);
    live->worker = worker_start(run, live, wake_fd);
    return live;
}

void live_stop(struct live *live)
{
    if (!live)
        return;
    worker_stop(live->worker);
    report_free(&live->latest);
    report_free(&live->seen);
    puzzle_free(live->puzzle);
    free(live);
}

void live_order(struct live *live, struct live_orders orders)
{
    worker_lock(live->worker);
    live->orders = orders;
    worker_unlock(live->worker);
    worker_nudge(live->worker);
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
        report_copy(&live->seen, &live->latest, live->puzzle->cell_count);
    live->unread = false;
    worker_unlock(live->worker);
    return &live->seen;
}
