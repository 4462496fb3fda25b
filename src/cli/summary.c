#include "cli/summary.h"

void summary_count(struct summary *summary, const struct search_progress *progress,
                   double cpu_seconds)
{
    if (!summary->runs++ || progress->best_cost < summary->lowest_cost)
        summary->lowest_cost = progress->best_cost;
    summary->cpu_seconds += cpu_seconds;
    if (progress->state != SEARCH_SOLVED)
        return;
    if (!summary->solved++ || progress->evaluations < summary->least)
        summary->least = progress->evaluations;
    summary->most = MAX(summary->most, progress->evaluations);
    summary->sum += progress->evaluations;
}

void summary_add_heading(struct text *out, const char *subject)
{
    text_printf(out, "%33s%37s\n", "", "Evaluations of the solved runs");
    text_printf(out, "%4s  %-13s%6s%9s%12s%12s%12s%9s\n", "#", subject, "Runs", "Success", "least",
                "mean", "most", "CPU s");
}

static void add_evaluations(struct text *out, uint64_t count)
{
    struct text number = {0};
    text_add_count(&number, count);
    text_printf(out, " %11s", text_string(&number));
    text_free(&number);
}

void summary_add_row(struct text *out, const char *number, const char *subject,
                     const struct summary *summary)
{
    double runs = (double)summary->runs;
    text_printf(out, "%4s  %-13s%6ju%8.1f%%", number, subject, (uintmax_t)summary->runs,
                100 * (double)summary->solved / runs);
    if (summary->solved) {
        add_evaluations(out, summary->least);
        add_evaluations(out, (summary->sum + summary->solved / 2) / summary->solved);
        add_evaluations(out, summary->most);
    } else {
        text_printf(out, "%31s %4zu", "lowest cost", summary->lowest_cost);
    }
    text_printf(out, "%9.4f\n", summary->cpu_seconds / runs);
}
