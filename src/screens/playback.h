/* How the solver's screen starts to play a run, and the speeds that it knows. */
#ifndef GRIDWIT_SCREENS_PLAYBACK_H
#define GRIDWIT_SCREENS_PLAYBACK_H

#include <stdbool.h>
#include <stddef.h>

enum {
    SPEED_SLOWEST = 0,
    SPEED_VERDICT = 2, /* only the last stage of each operation; those below show every stage */
    SPEED_NORMAL = 7,
    SPEED_FULL = 11,
};

struct speed {
    const char *name, *label;     /* for --speed, and on the screen */
    double factor, stage_seconds; /* it has one or the other */
};

extern const struct speed speeds[SPEED_FULL + 1];

struct playback {
    bool paused;
    size_t speed;
};

#endif
