/* Who leads a race, and the chart and table that show it. `reports` has one for each racer. */
#ifndef GRIDWIT_SCREENS_WATCH_RACE_H
#define GRIDWIT_SCREENS_WATCH_RACE_H

#include "base/name.h"
#include "screens/watch/chart.h"
#include "screens/watch/content.h"

/* The racers from first to last: those who have solved it, by evaluations, and then the others by
 * their best cost, and by how soon they reached it. */
void race_rank(const struct live_report *reports, size_t count, size_t *order);

/* A racer's line on the chart. */
struct series race_series(const struct live_report *reports, size_t racer);

/* Such as "DE tuned". */
struct name race_name(const struct search_settings *settings);

/* The same with the parameters that set a racer apart: "DE pure f=0.2". */
struct name race_label(const struct lineup *lineup, size_t racer);

/* The column titles go on the heading's line, above the area. Points at the racer in view. */
void race_draw_ranking(struct canvas *canvas, struct rect area, const struct watch_view *view,
                       const struct live_report *reports);

#endif
