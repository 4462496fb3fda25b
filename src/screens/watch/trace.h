/* The history of one figure of a run. Samples thin out as the run goes on, evenly on a logarithmic
 * axis, so that a fixed array holds a run of any length. A zeroed trace is empty. */
#ifndef GRIDWIT_SCREENS_WATCH_TRACE_H
#define GRIDWIT_SCREENS_WATCH_TRACE_H

#include <stddef.h>
#include <stdint.h>

enum {
    TRACE_CAPACITY = 1400, /* trace_gap() leads from 0 to UINT64_MAX in fewer samples */
};

struct trace_point {
    double evaluations, value;
};

struct trace {
    size_t count;
    size_t ahead; /* further samples after those, where the run had come before it went back */
    struct trace_point samples[TRACE_CAPACITY];
};

/* How many steps after a sample taken at `steps` the next is due. */
uint64_t trace_gap(uint64_t steps);

/* In a full trace, the sample replaces the last. */
void trace_add(struct trace *trace, uint64_t evaluations, double value);

void trace_copy(struct trace *copy, const struct trace *trace);

/* Takes for its samples ahead those of `whole` that lie beyond its own. */
void trace_look_ahead(struct trace *trace, const struct trace *whole);

#endif
