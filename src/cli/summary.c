#include "cli/summary.h"

#include <stdlib.h>

enum {
    SUBJECT_WIDTH = 12, /* at least */
    MILLION = 1000000,
};

static int compare_counts(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

static void add_sample(struct summary *summary, uint64_t evaluations)
{
    if (summary->solved % ((uint64_t)1 << summary->halvings) == 0)
        LIST_PUSH(summary->samples, evaluations);
    if (summary->samples.count < MAX_SAMPLES)
        return;
    uint64_t *samples = summary->samples.items;
    qsort(samples, MAX_SAMPLES, sizeof *samples, compare_counts);
    summary->samples.count /= 2;
    for (size_t i = 0; i < summary->samples.count; i++)
        samples[i] = samples[2 * i];
    summary->halvings++;
}

void summary_count(struct summary *summary, const struct search_progress *progress,
                   double cpu_seconds)
{
    if (!summary->runs++ || progress->best_cost < summary->lowest_cost)
        summary->lowest_cost = progress->best_cost;
    summary->cpu_seconds += cpu_seconds;
    summary->spent += progress->evaluations;
    if (progress->state != SEARCH_SOLVED)
        return;
    if (!summary->solved++ || progress->evaluations < summary->least)
        summary->least = progress->evaluations;
    summary->most = MAX(summary->most, progress->evaluations);
    summary->sum += progress->evaluations;
    add_sample(summary, progress->evaluations);
}

void summary_free(struct summary *summary)
{
    free(summary->samples.items);
    *summary = (struct summary){0};
}

double summary_share_within(const struct summary *summary, double evaluations)
{
    if (!summary->solved)
        return 0;
    size_t within = 0;
    LIST_EACH (sample, summary->samples)
        within += (double)*sample <= evaluations;
    return (double)within / (double)summary->samples.count * (double)summary->solved /
           (double)summary->runs;
}

static uint64_t median_of(const struct summary *summary)
{
    size_t count = summary->samples.count;
    uint64_t *sorted = xmemdup(summary->samples.items, count, sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_counts);
    uint64_t median = (sorted[(count - 1) / 2] + sorted[count / 2] + 1) / 2;
    free(sorted);
    return median;
}

void summary_add_heading(struct text *out, const char *subject, int width)
{
    width = MAX(width, SUBJECT_WIDTH);
    text_printf(out, "%*s%51s\n", width, "", "Evaluations of the solved runs");
    text_printf(out, "%4s  %-*s%5s%8s%8s%8s%8s%8s%8s%8s\n", "#", width, subject, "Runs", "Success",
                "least", "median", "mean", "most", "ERT", "CPU s");
}

/* In eight columns: "999,999", and then "1.23M". */
static void add_evaluations(struct text *out, uint64_t count)
{
    struct text number = {0};
    double millions = (double)count / MILLION;
    if (count < MILLION)
        text_add_count(&number, count);
    else
        text_printf(&number, "%.*fM", millions < 100 ? 2 : 0, millions);
    text_printf(out, " %7s", text_string(&number));
    text_free(&number);
}

static uint64_t per_success(const struct summary *summary, uint64_t evaluations)
{
    return (evaluations + summary->solved / 2) / summary->solved;
}

void summary_add_row(struct text *out, const char *number, const char *subject, int width,
                     const struct summary *summary)
{
    double runs = (double)summary->runs;
    text_printf(out, "%4s  %-*s %4ju%7.1f%%", number, MAX(width, SUBJECT_WIDTH), subject,
                (uintmax_t)summary->runs, 100 * (double)summary->solved / runs);
    if (summary->solved) {
        add_evaluations(out, summary->least);
        add_evaluations(out, median_of(summary));
        add_evaluations(out, per_success(summary, summary->sum));
        add_evaluations(out, summary->most);
        add_evaluations(out, per_success(summary, summary->spent));
    } else {
        text_printf(out, "%27s %4zu%8s", "lowest cost", summary->lowest_cost, "-");
    }
    text_printf(out, " %7.4f\n", summary->cpu_seconds / runs);
}

void summary_add_footnote(struct text *out)
{
    text_add(out,
             "ERT, expected running time: evaluations of all runs, failed too, per success.\n");
}
