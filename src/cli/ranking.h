/* The results of `rate --sort`, held back until the last is known. */
#ifndef GRIDWIT_CLI_RANKING_H
#define GRIDWIT_CLI_RANKING_H

#include "cli/options.h"
#include "cli/report.h"

struct ranking {
    enum sort_key key;
    LIST(struct ranked) results;
};

/* Takes over the text and leaves it empty. `rating` is NULL for a puzzle that has none. */
void ranking_hold(struct ranking *ranking, struct text *result, const struct rating *rating);

/* Adds the results, easiest first and unrated last, and frees them. Ties go by effort, and then by
 * the order in which they came. */
void ranking_release(struct ranking *ranking, struct text *out);

#endif
