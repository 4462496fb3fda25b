#include "screens/playback.h"

#include <math.h>

const struct speed speeds[SPEED_FULL + 1] = {
    {"stage", 0, 3},       {"operator", 0, 1},  {"verdict", 0, 0.5}, {"1/64", 1.0 / 64, 0},
    {"1/16", 1.0 / 16, 0}, {"1/4", 1.0 / 4, 0}, {"1/2", 1.0 / 2, 0}, {"1x", 1, 0},
    {"2x", 2, 0},          {"4x", 4, 0},        {"16x", 16, 0},      {"full", INFINITY, 0},
};
