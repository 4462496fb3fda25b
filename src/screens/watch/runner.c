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

static void take_samples(struct runner *runner)
{
    const struct search_progress *progress = &runner->report.progress;
    add_samples(&runner->report);
    trace_add(&runner->generations, progress->evaluations, (double)progress->generation);
}

/* Makes the edits that the history has for this step, and ends the run if it ended here. */
static void follow_history(struct runner *runner)
{
    struct live_report *report = &runner->report;
    const struct run_history *history = runner->history;
    while (runner->edits_made < history->edits.count &&
           history->edits.items[runner->edits_made].steps == report->progress.steps) {
        runner->settings = history->edits.items[runner->edits_made++].settings;
        search_change(runner->search, &runner->settings);
        report->progress = search_progress(runner->search);
        trace_add(&report->edits, report->progress.evaluations, 0);
    }
    if (history->timed_out && report->progress.steps == history->furthest)
        report->stage = LIVE_TIMED_OUT;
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
                  const struct search_settings *settings, struct run_history *history,
                  struct budget allowance)
{
    struct live_report *report = &runner->report;
    runner->puzzle = start->puzzle;
    runner->history = history;
    runner->settings = *settings;
    runner->allowance = allowance;
    runner->search = search_start(start, settings, &runner->allowance, &report->error);
    report->stage = runner->search ? LIVE_STARTED : LIVE_REFUSED;
    for (size_t i = 0; i < LIVE_BOARD_COUNT; i++)
        memcpy(report->boards[i].values, start->values, start->puzzle->cell_count);
    if (!runner->search)
        return;

    report->progress = search_progress(runner->search);
    runner->next_sample = report->progress.steps + 1;
    take_samples(runner);
    follow_history(runner);
    runner_read_boards(runner, GLOW_FRAMES);
    switch_to_cpu_time(runner);
}

bool runner_has_reached(const struct runner *runner, struct goal goal)
{
    const struct search_progress *progress = &runner->report.progress;
    switch (goal.type) {
    case GOAL_STEPS:
        return progress->steps >= goal.value;
    case GOAL_EVALUATIONS:
        return progress->evaluations >= goal.value;
    case GOAL_GENERATION:
        return progress->generation >= goal.value;
    case GOAL_COST:
        return progress->best_cost <= goal.value;
    default:
        return runner->operation_step >= goal.value;
    }
}

uint64_t runner_shortly_before(const struct runner *runner, struct goal goal)
{
    if (goal.type != GOAL_GENERATION && goal.type != GOAL_COST)
        return 0;
    const struct trace *trace =
        goal.type == GOAL_COST ? &runner->report.best : &runner->generations;
    for (size_t at = trace->count; at-- > 0;) {
        double value = trace->samples[at].value;
        if (goal.type == GOAL_COST ? value > (double)goal.value : value < (double)goal.value)
            return (uint64_t)trace->samples[at].evaluations;
    }
    return 0;
}

/* The step at which the runner must next look at its search. Samples fall on fixed steps, so the
 * chart too is the same at any pace. */
static uint64_t next_stop(const struct runner *runner, struct goal goal)
{
    const struct run_history *history = runner->history;
    if (runner->observing || (goal.type != GOAL_STEPS && goal.type != GOAL_EVALUATIONS))
        return runner->report.progress.steps + 1;
    uint64_t stop = goal.type == GOAL_STEPS ? goal.value : UINT64_MAX;
    if (runner->edits_made < history->edits.count)
        stop = MIN(stop, history->edits.items[runner->edits_made].steps);
    if (history->timed_out)
        stop = MIN(stop, history->furthest);
    return MIN(stop, runner->next_sample);
}

/* A replay may be slower than the run that it repeats, and must still come as far. */
static bool is_out_of_time(const struct runner *runner)
{
    const struct live_report *report = &runner->report;
    return runner->time_limit > 0 && report->cpu_seconds >= runner->time_limit &&
           report->progress.steps > runner->history->furthest && !live_has_ended(report);
}

void runner_advance(struct runner *runner, struct goal goal, uint64_t evaluations,
                    struct budget *budget)
{
    struct live_report *report = &runner->report;
    const struct search_progress *progress = &report->progress;
    if (goal.type == GOAL_EVALUATIONS)
        evaluations = MIN(evaluations, goal.value);
    while (!runner_has_reached(runner, goal) && progress->evaluations < evaluations &&
           !live_has_ended(report) && budget_check(budget)) {
        struct budget slice = {.limit = evaluations - progress->evaluations,
                               .deadline = budget->deadline,
                               .cancel = budget->cancel};
        double before = clock_thread_cpu();
        search_advance(runner->search, next_stop(runner, goal) - progress->steps, &slice);
        report->cpu_seconds += clock_thread_cpu() - before;
        report->progress = search_progress(runner->search);
        if (progress->steps == runner->next_sample) {
            take_samples(runner);
            runner->next_sample += trace_gap(runner->next_sample);
        }
        follow_history(runner);
        if (is_out_of_time(runner))
            report->stage = LIVE_TIMED_OUT;
    }
}

static void notice(void *owner, const struct operation *operation)
{
    struct runner *runner = owner;
    struct live_report *report = &runner->report;
    if (runner->operation_step) {
        if (report->verdict_count == VERDICTS_KEPT)
            memmove(report->verdicts, report->verdicts + 1,
                    --report->verdict_count * sizeof *report->verdicts);
        report->verdicts[report->verdict_count++] = report->operation.accepted;
    }
    report->operation = *operation;
    runner->operation_step = report->progress.steps + 1;
}

void runner_observe(struct runner *runner, bool on)
{
    if (runner->search)
        search_observe(runner->search, on ? &(struct observer){notice, runner} : NULL);
    runner->observing = on;
    if (on)
        return;
    runner->operation_step = 0;
    runner->report.verdict_count = 0;
    runner->report.shows_operation = false;
}

void runner_show_stage(struct runner *runner, size_t stage)
{
    struct live_report *report = &runner->report;
    report->shows_operation = true;
    report->operation_stage = MIN(stage, report->operation.stage_count - 1);
}

void runner_change(struct runner *runner, const struct search_settings *settings)
{
    struct run_history *history = runner->history;
    if (live_has_ended(&runner->report) || !settings_can_follow(settings, &runner->settings))
        return;
    history->edits.count = runner->edits_made;
    history->furthest = runner->report.progress.steps;
    history->timed_out = false;
    history->best.count = 0;
    LIST_PUSH(history->edits, (struct edit){history->furthest, *settings});
    follow_history(runner);
}

void runner_remember(const struct runner *runner)
{
    const struct live_report *report = &runner->report;
    struct run_history *history = runner->history;
    if (report->progress.steps < history->furthest)
        return;
    history->furthest = report->progress.steps;
    history->timed_out = report->stage == LIVE_TIMED_OUT;
    history->best = report->best;
    if (report->progress.evaluations)
        trace_add(&history->best, report->progress.evaluations, (double)report->progress.best_cost);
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

void live_report_copy(struct live_report *copy, const struct live_report *report)
{
    memcpy(copy, report, offsetof(struct live_report, best));
    trace_copy(&copy->best, &report->best);
    trace_copy(&copy->mean, &report->mean);
    for (size_t event = 0; event < SEARCH_EVENT_COUNT; event++)
        trace_copy(&copy->events[event], &report->events[event]);
    trace_copy(&copy->edits, &report->edits);
}

void runner_report(const struct runner *runner, struct live_report *report)
{
    live_report_copy(report, &runner->report);
    add_samples(report);
    trace_look_ahead(&report->best, &runner->history->best);
    if (report->shows_operation) {
        report->stage = LIVE_STARTED;
        report->progress.state = SEARCH_RUNNING;
    }
}
