/* The table that sums up many runs, as the papers give it. */
#ifndef GRIDWIT_CLI_SUMMARY_H
#define GRIDWIT_CLI_SUMMARY_H

#include "base/list.h"
#include "base/text.h"
#include "evolve/search.h"

enum {
    MAX_SAMPLES = 1 << 16,
};

/* A zeroed one holds no runs. */
struct summary {
    uint64_t runs, solved;
    uint64_t least, most, sum; /* evaluations of the runs that succeeded */
    uint64_t spent;            /* evaluations of all runs */
    size_t lowest_cost;
    double cpu_seconds;

    /* The evaluations of each solved run, in no order. So that memory has a bound, each time that
     * they number MAX_SAMPLES half are dropped, and half as many are taken from then on. */
    LIST(uint64_t) samples;
    unsigned halvings;
};

void summary_count(struct summary *summary, const struct search_progress *progress,
                   double cpu_seconds);

/* Leaves it zeroed. */
void summary_free(struct summary *summary);

/* Of all runs, from 0 to 1. */
double summary_share_within(const struct summary *summary, double evaluations);

/* `width` is that of the longest subject. */
void summary_add_heading(struct text *out, const char *subject, int width);

/* The puzzle's number and the subject, a shape or a racer, then the summary's columns. */
void summary_add_row(struct text *out, const char *number, const char *subject, int width,
                     const struct summary *summary);
void summary_add_footnote(struct text *out);

#endif
