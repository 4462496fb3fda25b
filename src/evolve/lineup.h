/* Who runs: one search, or several in a race. A plain value. */
#ifndef GRIDWIT_EVOLVE_LINEUP_H
#define GRIDWIT_EVOLVE_LINEUP_H

#include "base/name.h"
#include "evolve/settings.h"

enum {
    MAX_RACERS = 8,
};

struct lineup {
    size_t count;
    struct search_settings racers[MAX_RACERS]; /* all with one seed */
    double time_limit; /* seconds of processor time for each; 0 for no limit */
};

static inline bool lineup_is_race(const struct lineup *lineup)
{
    return lineup->count > 1;
}

/* Just what tells a racer from the others: "DE", "DE paper", "DE f=0.2". */
struct name lineup_label(const struct lineup *lineup, size_t racer);

/* Adds " NAME=VALUE" for each parameter that a rival of the same method and preset has otherwise.
 */
void lineup_add_differences(struct text *out, const struct search_settings *racer,
                            const struct search_settings *rivals, size_t count);

#endif
