#include <stdarg.h>

#include "base/excerpt.h"
#include "evolve/run.h"

void run_reassess(struct run *run)
{
    uint64_t age = run->progress.generation - run->restarted_at;
    double progress = run->first_cost ? 1 - (double)run->lowest / (double)run->first_cost : 0;
    for (size_t i = 0; run->parameters[i]; i++)
        run->values[i] = parameter_value_at(run->settings.values[i], age, progress);
}

void run_end_generation(struct run *run)
{
    run->progress.generation++;
    run->progress.stale = run->gained ? 0 : run->progress.stale + 1;
    run->gained = false;
    run_reassess(run);
}

void run_restart(struct run *run)
{
    run->progress.events[SEARCH_RESTART]++;
    run->progress.stale = 0;
    run->restarted_at = run->progress.generation;
    run->lowest = SIZE_MAX;
    run->first_cost = 0;
    run_reassess(run);
}

struct operation *run_begin_operation(struct run *run)
{
    *run->draft = (struct operation){.cell = NO_CELL, .heat = -1};
    run->operation = run->draft;
    return run->operation;
}

void run_report_operation(struct run *run)
{
    run->operation = NULL;
    run->observer->notice(run->observer->owner, run->draft);
}

void progress_add_figure(struct search_progress *progress, const char *label, double value,
                         int decimals)
{
    if (progress->figure_count < MAX_FIGURES)
        progress->figures[progress->figure_count++] = (struct figure){label, value, decimals};
}

void progress_set_news(struct search_progress *progress, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    excerpt_vprintf(progress->news, sizeof progress->news, format, arguments);
    va_end(arguments);
}
