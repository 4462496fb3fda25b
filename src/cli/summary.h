/* The table that sums up many runs, as the papers give it. */
#ifndef GRIDWIT_CLI_SUMMARY_H
#define GRIDWIT_CLI_SUMMARY_H

#include "base/text.h"
#include "evolve/search.h"

/* A zeroed one holds no runs. Evaluations are those of the runs that succeeded. */
struct summary {
    uint64_t runs, solved;
    uint64_t least, most, sum;
    size_t lowest_cost;
    double cpu_seconds;
};

void summary_count(struct summary *summary, const struct search_progress *progress,
                   double cpu_seconds);
void summary_add_heading(struct text *out, const char *subject);

/* The puzzle's number and the subject, a shape or a racer, then the summary's columns. */
void summary_add_row(struct text *out, const char *number, const char *subject,
                     const struct summary *summary);

#endif
