/* What --set does to a racer: it gives parameters their values, and a list of values multiplies
 * the racer. */
#ifndef GRIDWIT_CLI_SWEEP_H
#define GRIDWIT_CLI_SWEEP_H

#include "base/list.h"
#include "evolve/settings.h"

/* Like a lineup, but of any length. Its owner calls free() on `items`. */
struct racers {
    struct search_settings *items;
    size_t count, capacity;
};

/* Finds the parameter that "NAME=VALUE" names. */
bool sweep_find(const struct search_settings *settings, const char *assignment, size_t *index);

/* Replaces each racer from `first` on by one for each value of "NAME=VALUE,VALUE...". Fails on a
 * bad name or value, or if there would be more than `most` racers. */
bool sweep_apply(struct racers *racers, size_t first, const char *assignment, size_t most,
                 struct error *error);

/* Whether the parameter exists and can have all the values. */
bool sweep_suits(const struct search_settings *settings, const char *assignment);

#endif
