/* How fast to let a search run, so that a person can follow it.
 *
 * A search gains often in its first steps and then ever more rarely. So a run is cut into stretches
 * that grow with the work done, the gaps between a trace's samples, and most of the time goes to
 * those that bring a gain. A zeroed pace knows of no stretch. */
#ifndef GRIDWIT_SCREENS_WATCH_PACE_H
#define GRIDWIT_SCREENS_WATCH_PACE_H

#include <stdbool.h>

#include "screens/watch/trace.h"

enum {
    PACE_SECONDS = 15, /* what a run should last at normal speed */
    SPEED_SLOWEST = 0,
    SPEED_NORMAL = 5,
    SPEED_FULL = 9,
};

struct pace {
    bool gains[TRACE_CAPACITY]; /* for each stretch that is known */
    size_t count, gain_count;
    bool complete; /* the run ends in the last of them */
};

/* Notes the next stretch of a run. */
void pace_add(struct pace *pace, bool gain);

/* How many steps, and fractions of one, should have been taken `seconds` after `steps` were. That
 * is at least one more a second, and INFINITY at SPEED_FULL. */
double pace_advance(const struct pace *pace, double steps, double seconds, int speed);

const char *pace_speed_name(int speed);

#endif
