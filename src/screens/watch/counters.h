/* The figures of a run, as a table. */
#ifndef GRIDWIT_SCREENS_WATCH_COUNTERS_H
#define GRIDWIT_SCREENS_WATCH_COUNTERS_H

#include "screens/watch/live.h"
#include "tui/canvas.h"

/* Draws as many as fit, the most useful first. */
void counters_draw(struct canvas *canvas, struct rect area, const struct live_report *report);

/* In milliseconds or seconds, with the unit. */
void counters_add_time(struct text *out, double seconds);

#endif
