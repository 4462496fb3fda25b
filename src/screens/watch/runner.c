#include "screens/watch/runner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/units.h"

static void read_board(const struct search *search, enum live_board board, uint8_t *values)
{
    if (board == LIVE_BEST)
        search_best(search, values);
    else if (board == LIVE_CURRENT)
        search_current(search, values);
    else
        search_agreement(search, values, NULL);
}

static void add_samples(struct live_report *report)
{
    const struct search_progress *progress = &report->progress;
    if (progress->evaluations == 0)
        return;
    trace_add(&report->best, progress->evaluations, (double)progress->best_cost);
    trace_add(&report->mean, progress->evaluations, progress->mean_cost);
    for (size_t event = 0; event < SEARCH_EVENT_COUNT; event++) {
        struct trace *trace = &report->events[event];
        double count = (double)progress->events[event];
        if (count > (trace->count ? trace->samples[trace->count - 1].value : 0))
            trace_add(trace, progress->evaluations, count);
    }
}

/* From here on only processor time counts, since a run may be slowed or paused. */
static void switch_to_cpu_time(struct runner *runner)
{
    if (runner->allowance.deadline <= 0)
        return;
    runner->time_limit = runner->allowance.deadline - clock_now();
    runner->allowance.deadline = 0;
    if (runner->time_limit <= 0 && !live_has_ended(&runner->report))
        runner->report.stage = LIVE_TIMED_OUT;
}

void runner_start(struct runner *runner, const struct grid *start,
                  const struct search_settings *settings, struct budget allowance)
{
    struct live_report *report = &runner->report;
    runner->puzzle = start->puzzle;
    runner->allowance = allowance;
    runner->search = search_start(start, settings, &runner->allowance, &report->error);
    report->stage = runner->search ? LIVE_STARTED : LIVE_REFUSED;
    for (size_t i = 0; i < LIVE_BOARD_COUNT; i++)
        memcpy(report->boards[i].values, start->values, start->puzzle->cell_count);
    if (!runner->search)
        return;

    report->progress = search_progress(runner->search);
    runner->next_sample = report->progress.steps + 1;
    add_samples(report);
    runner_read_boards(runner, GLOW_FRAMES);
    switch_to_cpu_time(runner);
}

/* Samples fall on fixed steps, so the chart too is the same at any pace. */
void runner_advance(struct runner *runner, uint64_t steps, uint64_t evaluations,
                    struct budget *budget)
{
    struct live_report *report = &runner->report;
    const struct search_progress *progress = &report->progress;
    while (progress->steps < steps && progress->evaluations < evaluations &&
           !live_has_ended(report) && budget_check(budget)) {
        struct budget slice = {.limit = evaluations - progress->evaluations,
                               .deadline = budget->deadline,
                               .cancel = budget->cancel};
        double before = clock_thread_cpu();
        search_advance(runner->search, MIN(steps, runner->next_sample) - progress->steps, &slice);
        report->cpu_seconds += clock_thread_cpu() - before;
        report->progress = search_progress(runner->search);
        if (progress->steps == runner->next_sample) {
            add_samples(report);
            runner->next_sample += trace_gap(runner->next_sample);
        }
        if (runner->time_limit > 0 && report->cpu_seconds >= runner->time_limit &&
            !live_has_ended(report))
            report->stage = LIVE_TIMED_OUT;
    }
}

void runner_change(struct runner *runner, const struct search_settings *settings)
{
    struct live_report *report = &runner->report;
    if (live_has_ended(report) || !search_change(runner->search, settings))
        return;
    report->progress = search_progress(runner->search);
    trace_add(&report->edits, report->progress.evaluations, 0);
}

static void read_agreement(struct runner *runner)
{
    double *shares = xcalloc(runner->puzzle->cell_count, sizeof *shares);
    runner->report.diversity = search_agreement(runner->search, NULL, shares);
    for (size_t cell = 0; cell < runner->puzzle->cell_count; cell++)
        runner->report.agreement[cell] = (uint8_t)lround(shares[cell] * PERCENT);
    free(shares);
}

void runner_read_boards(struct runner *runner, int frames)
{
    if (!runner->search)
        return;
    read_agreement(runner);
    for (enum live_board i = 0; i < LIVE_BOARD_COUNT; i++) {
        struct board_snapshot *board = &runner->report.boards[i];
        uint8_t values[MAX_GRID_CELLS];
        read_board(runner->search, i, values);
        for (size_t cell = 0; cell < runner->puzzle->cell_count; cell++) {
            bool changed = board->values[cell] != values[cell];
            board->glow[cell] =
                (uint8_t)(changed ? GLOW_FRAMES : MAX(board->glow[cell] - frames, 0));
            board->values[cell] = values[cell];
        }
    }
}

bool runner_has_changed(const struct runner *runner, enum live_board board)
{
    if (!runner->search)
        return false;
    uint8_t values[MAX_GRID_CELLS];
    read_board(runner->search, board, values);
    return memcmp(values, runner->report.boards[board].values, runner->puzzle->cell_count) != 0;
}

void runner_report(const struct runner *runner, struct live_report *report)
{
    *report = runner->report;
    add_samples(report);
}
