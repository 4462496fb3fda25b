/* After a run has given up, looks on a worker for the nearest settings that solve its puzzle. What
 * it offers has been tried, with the run's own seed. */
#ifndef GRIDWIT_SCREENS_WATCH_REMEDY_H
#define GRIDWIT_SCREENS_WATCH_REMEDY_H

#include "base/name.h"
#include "evolve/settings.h"
#include "puzzle/grid.h"

struct remedy {
    struct search_settings settings;
    struct name label; /* such as "solve with DE pure" */
};

struct remedy_hunt;

/* Copies its arguments, but borrows the puzzle. `time_limit` is the run's, or 0. A byte goes to
 * `wake_fd` when the hunt ends. */
struct remedy_hunt *remedy_hunt_start(const struct grid *start,
                                      const struct search_settings *failed, double time_limit,
                                      int wake_fd);

/* Accepts NULL. */
void remedy_hunt_stop(struct remedy_hunt *hunt);

/* NULL until one is found, or if the hunt is NULL. */
const struct remedy *remedy_found(struct remedy_hunt *hunt);

#endif
