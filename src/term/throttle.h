/* Keeps an animation from running ahead of a slow link, where frames would pile up in buffers that
 * we cannot see and a key's answer would wait behind them all.
 *
 * After a frame of an animation the terminal is asked for its status. Its answer is a receipt for
 * all that came before, and frames are dropped while too many receipts are owed. */
#ifndef GRIDWIT_TERM_THROTTLE_H
#define GRIDWIT_TERM_THROTTLE_H

#include <stdbool.h>
#include <stddef.h>

/* A zeroed one has asked for nothing. */
struct throttle {
    size_t owed;
    bool answers; /* some terminals never do; ask once at the start to find out */
    double last_frame, last_asked;
};

/* Whether a frame that no key called for should be shown now. */
bool throttle_allows(struct throttle *throttle, double now);

/* Call after showing such a frame. If it returns true, call throttle_ask(). */
bool throttle_note_frame(struct throttle *throttle, double now);

/* Asks the terminal for a receipt. */
void throttle_ask(void);
void throttle_note_receipts(struct throttle *throttle, size_t count);

/* Reads away the receipts that are on their way, which would otherwise reach the shell. */
void throttle_settle(struct throttle *throttle, int keyboard);

#endif
