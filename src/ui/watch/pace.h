/* How fast to let a search run, so that a person can follow it.
 *
 * A search gains most in its first few steps and then spends far longer on the last cells, so the
 * pace starts slow and grows in step with the work already done. */
#ifndef GRIDWIT_UI_WATCH_PACE_H
#define GRIDWIT_UI_WATCH_PACE_H

#include <stddef.h>
#include <stdint.h>

enum {
    PACE_SECONDS = 15, /* what a run should last at normal speed */
    SPEED_SLOWEST = 0,
    SPEED_NORMAL = 5,
    SPEED_FULL = 9,
};

struct pace {
    double opening; /* steps a second at the start */
    double growth;  /* further steps a second, for each step taken */
};

/* For a run of about `length` steps. One that is longer goes on gathering speed. */
struct pace pace_for(uint64_t length, size_t open_cells);

/* Steps a second after `steps` steps: at least one, and INFINITY at SPEED_FULL. */
double pace_rate(struct pace pace, uint64_t steps, int speed);

const char *pace_speed_name(int speed);

#endif
