/* Searches that run on a worker at a pace fit for watching, and report on themselves each frame.
 * In a race they keep level in evaluations. Neither the pace, the company nor any order changes
 * where a search goes. */
#ifndef GRIDWIT_SCREENS_WATCH_LIVE_H
#define GRIDWIT_SCREENS_WATCH_LIVE_H

#include "evolve/lineup.h"
#include "screens/watch/runner.h"

struct live_orders {
    bool paused;
    int speed;             /* see pace.h */
    size_t racer;          /* the one in view */
    enum live_board board; /* likewise */
};

struct live;

/* Copies its arguments, but borrows the puzzle. A byte goes to `wake_fd` with each new report. */
struct live *live_start(const struct grid *start, const struct lineup *lineup,
                        struct live_orders orders, int wake_fd);

/* Ends the searches and frees them. Accepts NULL. */
void live_stop(struct live *live);

void live_order(struct live *live, struct live_orders orders);

/* Gives a racer settings that its search can follow (see settings_can_follow()). */
void live_change(struct live *live, size_t racer, const struct search_settings *settings);

/* Goes on until the board in view changes, but by no more than a step for each open cell. */
void live_step(struct live *live);

/* The latest report of each racer: the caller's to read, without a lock, until the next call. */
const struct live_report *live_read(struct live *live);

bool live_all_ended(const struct live_report *reports, size_t count);

#endif
