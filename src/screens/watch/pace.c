#include "screens/watch/pace.h"

#include <math.h>

#include "base/alloc.h"

#define SHARE_OF_GAINS 0.7
#define LONGEST_STRETCH 0.7 /* seconds; a very short run had better end early than crawl */

enum {
    UNKNOWN_STRETCHES = 100, /* a guess at the rest of a run whose end is not known */
};

static const struct {
    double factor;
    const char *name;
} speeds[SPEED_FULL + 1] = {
    {0, "1 step/s"}, {1.0 / 64, "1/64"}, {1.0 / 16, "1/16"}, {1.0 / 4, "1/4"}, {1.0 / 2, "1/2"},
    {1, "1x"},       {2, "2x"},          {4, "4x"},          {16, "16x"},      {INFINITY, "full"},
};

void pace_add(struct pace *pace, bool gain)
{
    if (pace->count < TRACE_CAPACITY) {
        pace->gains[pace->count++] = gain;
        pace->gain_count += gain;
    }
}

/* No stretch lasts longer than one with a gain. */
static double stretch_seconds(const struct pace *pace, size_t stretch)
{
    double all = (double)MAX(pace->count + (pace->complete ? 0 : UNKNOWN_STRETCHES), 1);
    double gains = (double)pace->gain_count;
    double gain = fmax(SHARE_OF_GAINS * PACE_SECONDS / fmax(gains, 1), PACE_SECONDS / all);
    gain = fmin(gain, LONGEST_STRETCH);
    if (stretch < pace->count && pace->gains[stretch])
        return gain;
    return all > gains ? fmin(gain, (PACE_SECONDS - gain * gains) / (all - gains)) : gain;
}

double pace_advance(const struct pace *pace, double steps, double seconds, int speed)
{
    if (speed == SPEED_FULL)
        return INFINITY;

    double least = steps + seconds, left = seconds * speeds[speed].factor;
    uint64_t start = 0;
    for (size_t stretch = 0; left > 0 && start < UINT64_MAX - trace_gap(start); stretch++) {
        double rate = (double)trace_gap(start) / stretch_seconds(pace, stretch);
        start += trace_gap(start);
        if ((double)start > steps) {
            double needed = ((double)start - steps) / rate;
            steps += fmin(left, needed) * rate;
            left -= needed;
        }
    }
    return fmax(steps, least);
}

const char *pace_speed_name(int speed)
{
    return speeds[speed].name;
}
