/* How fast to let a search run, so that a person can follow it.
 *
 * A run opens with a few operations, shown stage by stage. After that, a search gains often at
 * first and then ever more rarely. So the rest is cut into stretches that grow with the work done,
 * as the gaps between a trace's samples do, and most of the time goes to those that bring a gain.
 * A zeroed pace knows of no opening and no stretch. */
#ifndef GRIDWIT_SCREENS_WATCH_PACE_H
#define GRIDWIT_SCREENS_WATCH_PACE_H

#include <stdbool.h>

#include "screens/playback.h"
#include "screens/watch/trace.h"

enum {
    PACE_SECONDS = 30, /* what a run should last at normal speed, with its opening */
    OPENING_OPERATIONS = 4,
};

struct pace {
    uint64_t opening[OPENING_OPERATIONS]; /* the step that ends each of its operations */
    size_t opening_count;
    double opening_seconds;
    uint64_t start;             /* of the first stretch */
    bool gains[TRACE_CAPACITY]; /* for each stretch that is known */
    size_t count, gain_count;
    bool complete; /* the run ends in the last of them */
};

/* Notes the next operation of the opening. Returns whether there is time for another. */
bool pace_open_with(struct pace *pace, uint64_t step, size_t stages);

/* Notes the next stretch of a run. */
void pace_add(struct pace *pace, bool gain);

/* How long to show a stage of the operation that this step belongs to; 0 for not at all. */
double pace_stage_seconds(const struct pace *pace, uint64_t step, int speed);

/* How many steps, and fractions of one, should have been taken `seconds` after `steps` were, while
 * no operation is shown. That is at least one more a second, and INFINITY at SPEED_FULL. */
double pace_advance(const struct pace *pace, double steps, double seconds, int speed);

#endif
