/* Who runs: one search, or several in a race. A plain value. */
#ifndef GRIDWIT_EVOLVE_LINEUP_H
#define GRIDWIT_EVOLVE_LINEUP_H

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

#endif
