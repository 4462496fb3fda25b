#include "screens/watch/trace.h"

#include <string.h>

#include "base/alloc.h"

enum {
    GAP_DIVISOR = 32, /* some 75 samples to each power of ten */
};

uint64_t trace_gap(uint64_t steps)
{
    return steps / GAP_DIVISOR + 1;
}

void trace_add(struct trace *trace, uint64_t evaluations, double value)
{
    trace->count = MIN(trace->count + 1, TRACE_CAPACITY);
    trace->samples[trace->count - 1] = (struct trace_point){(double)evaluations, value};
}

void trace_copy(struct trace *copy, const struct trace *trace)
{
    copy->count = trace->count;
    copy->ahead = trace->ahead;
    memcpy(copy->samples, trace->samples, (trace->count + trace->ahead) * sizeof *trace->samples);
}

void trace_look_ahead(struct trace *trace, const struct trace *whole)
{
    double reached = trace->count ? trace->samples[trace->count - 1].evaluations : 0;
    trace->ahead = 0;
    for (size_t at = 0; at < whole->count && trace->count + trace->ahead < TRACE_CAPACITY; at++)
        if (whole->samples[at].evaluations > reached)
            trace->samples[trace->count + trace->ahead++] = whole->samples[at];
}
