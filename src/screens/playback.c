#include "screens/playback.h"

#include <math.h>

const struct speed speeds[SPEED_FULL + 1] = {
    {"stage", "3 s a stage", 0, 3},
    {"operator", "1 s a stage", 0, 1},
    {"verdict", "verdicts only", 0, 0.5},
    {"1/64", "speed 1/64", 1.0 / 64, 0},
    {"1/16", "speed 1/16", 1.0 / 16, 0},
    {"1/4", "speed 1/4", 1.0 / 4, 0},
    {"1/2", "speed 1/2", 1.0 / 2, 0},
    {"1x", "speed 1x", 1, 0},
    {"2x", "speed 2x", 2, 0},
    {"4x", "speed 4x", 4, 0},
    {"16x", "speed 16x", 16, 0},
    {"full", "speed full", INFINITY, 0},
};
