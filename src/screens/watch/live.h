/* Searches that run on a worker at a pace fit for watching, and report on themselves each frame.
 * In a race they keep level in evaluations. Neither the pace, the company nor any order changes
 * where a search goes. Going back is a replay from the seed, with the same edits. */
#ifndef GRIDWIT_SCREENS_WATCH_LIVE_H
#define GRIDWIT_SCREENS_WATCH_LIVE_H

#include "evolve/lineup.h"
#include "screens/watch/orders.h"

struct live;

/* Copies its arguments, but borrows the puzzle. A byte goes to `wake_fd` with each new report. */
struct live *live_start(const struct grid *start, const struct lineup *lineup,
                        struct live_orders orders, int wake_fd);

/* Ends the searches and frees them. Accepts NULL. */
void live_stop(struct live *live);

void live_order(struct live *live, struct live_orders orders);

/* Gives a racer settings that its search can follow (see settings_can_follow()). */
void live_change(struct live *live, size_t racer, const struct search_settings *settings);

/* The settings that a racer has at the present moment, which going back may have changed. */
struct search_settings live_settings(struct live *live, size_t racer);

/* These return at once. Moves are made in turn, but a jump or a halt calls off those not done. */
void live_move(struct live *live, enum live_move move);
void live_jump(struct live *live, struct goal goal);
void live_halt(struct live *live);

/* The latest report of each racer: the caller's to read, without a lock, until the next call. */
const struct live_report *live_read(struct live *live);

bool live_all_ended(const struct live_report *reports, size_t count);

#endif
