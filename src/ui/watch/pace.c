#include "ui/watch/pace.h"

#include <math.h>

#include "base/alloc.h"

enum {
    SECONDS_TO_FILL = 6, /* at the opening pace, a step for each open cell takes this long */
    GENTLEST_OPENING = 2,
    STEEPEST_GROWTH = 4,
    HALVINGS = 30,
};

static const struct {
    double factor;
    const char *name;
} speeds[SPEED_FULL + 1] = {
    {0, "1 step/s"}, {1.0 / 64, "1/64"}, {1.0 / 16, "1/16"}, {1.0 / 4, "1/4"}, {1.0 / 2, "1/2"},
    {1, "1x"},       {2, "2x"},          {4, "4x"},          {16, "16x"},      {INFINITY, "full"},
};

static double seconds_taken(struct pace pace, double length)
{
    return log1p(pace.growth * length / pace.opening) / pace.growth;
}

struct pace pace_for(uint64_t length, size_t open_cells)
{
    double opening = MIN((double)open_cells / SECONDS_TO_FILL, (double)length / PACE_SECONDS);
    struct pace pace = {.opening = MAX(opening, GENTLEST_OPENING)};

    double low = 0, high = STEEPEST_GROWTH;
    for (int i = 0; i < HALVINGS; i++) {
        pace.growth = (low + high) / 2;
        if (seconds_taken(pace, (double)length) > PACE_SECONDS)
            low = pace.growth;
        else
            high = pace.growth;
    }
    return pace;
}

double pace_rate(struct pace pace, uint64_t steps, int speed)
{
    return fmax(1, (pace.opening + pace.growth * (double)steps) * speeds[speed].factor);
}

const char *pace_speed_name(int speed)
{
    return speeds[speed].name;
}
