#include "screens/watch/pace.h"

#include <math.h>

#include "base/alloc.h"

#define SHARE_OF_GAINS 0.7
#define LONGEST_STRETCH 0.7  /* seconds; a very short run had better end early than crawl */
#define LONGEST_OPENING 15.0 /* seconds, after which no further operation is begun */
#define SHORTEST_REST 8.0    /* seconds for what follows the opening */
#define FASTEST_OPENING 2.0  /* at a higher factor it is left out */

enum {
    UNKNOWN_STRETCHES = 150, /* a guess at the rest of a run whose end is not known */
};

/* For a stage of each operation: the first has to be read, and the later ones only recognised. */
static const double opening_stage_seconds[OPENING_OPERATIONS] = {2, 1.5, 1, 0.75};

bool pace_open_with(struct pace *pace, uint64_t step, size_t stages)
{
    pace->opening_seconds += (double)stages * opening_stage_seconds[pace->opening_count];
    pace->opening[pace->opening_count++] = step;
    return pace->opening_count < OPENING_OPERATIONS && pace->opening_seconds < LONGEST_OPENING;
}

double pace_stage_seconds(const struct pace *pace, uint64_t step, int speed)
{
    double factor = speeds[speed].factor;
    if (speed <= SPEED_VERDICT)
        return speeds[speed].stage_seconds;
    for (size_t i = 0; i < pace->opening_count && factor <= FASTEST_OPENING; i++)
        if (step <= pace->opening[i])
            return fmin(opening_stage_seconds[i] / factor, speeds[SPEED_SLOWEST].stage_seconds);
    return 0;
}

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
    double seconds = fmax(PACE_SECONDS - pace->opening_seconds, SHORTEST_REST);
    double gain = fmax(SHARE_OF_GAINS * seconds / fmax(gains, 1), seconds / all);
    gain = fmin(gain, LONGEST_STRETCH);
    if (stretch < pace->count && pace->gains[stretch])
        return gain;
    return all > gains ? fmin(gain, (seconds - gain * gains) / (all - gains)) : gain;
}

double pace_advance(const struct pace *pace, double steps, double seconds, int speed)
{
    if (speed == SPEED_FULL)
        return INFINITY;

    double least = steps + seconds, left = seconds * speeds[speed].factor;
    uint64_t start = pace->start;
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
