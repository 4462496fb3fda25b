/* The figures of a run, as a table. */
#ifndef GRIDWIT_SCREENS_WATCH_COUNTERS_H
#define GRIDWIT_SCREENS_WATCH_COUNTERS_H

#include "screens/watch/live.h"
#include "tui/canvas.h"

/* Draws as many as fit, the most useful first. `gaps` tells that the cost is their count. */
void counters_draw(struct canvas *canvas, struct rect area, const struct live_report *report,
                   bool gaps);

/* Whether any racer has a local search, and a line that tells how much of the work it does. */
bool counters_have_local_search(const struct lineup *lineup);
void counters_draw_local_search(struct canvas *canvas, struct rect line,
                                const struct lineup *lineup, const struct live_report *reports);

/* In milliseconds or seconds, with the unit. */
void counters_add_time(struct text *out, double seconds);

#endif
