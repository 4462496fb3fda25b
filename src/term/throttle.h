/* Keeps an animation from running ahead of a slow link, where frames would pile up in buffers that
 * we cannot see and a key's answer would wait behind them all.
 *
 * After a frame of an animation the terminal is asked for its status. Its answer is a receipt for
 * all that came before, and frames are dropped while too many receipts are owed. */
#ifndef GRIDWIT_TERM_THROTTLE_H
#define GRIDWIT_TERM_THROTTLE_H

#include <stdbool.h>
#include <stddef.h>

#define THROTTLE_REQUEST "\033[5n"

/* A zeroed one has asked for nothing. */
struct throttle {
    size_t owed;
    bool answers; /* some terminals never do; send one request at the start to find out */
    double last_frame, last_asked;
};

/* Whether a frame that no key called for should be shown now. */
bool throttle_allows(struct throttle *throttle, double now);

/* Call after showing such a frame. If it returns true, send THROTTLE_REQUEST. */
bool throttle_note_frame(struct throttle *throttle, double now);
void throttle_note_receipts(struct throttle *throttle, size_t count);

/* Reads away the receipts that are on their way, which would otherwise reach the shell. */
void throttle_settle(struct throttle *throttle, int keyboard);

#endif
