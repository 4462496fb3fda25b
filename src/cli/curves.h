/* The chart under the summary: each racer's share of runs solved, against evaluations. */
#ifndef GRIDWIT_CLI_CURVES_H
#define GRIDWIT_CLI_CURVES_H

#include "base/name.h"
#include "cli/summary.h"

/* Takes a summary and a label for each racer. Adds nothing if no run needed a search to succeed. */
void curves_add(struct text *out, const struct summary *summaries, const struct name *labels,
                size_t count, bool unicode);

#endif
