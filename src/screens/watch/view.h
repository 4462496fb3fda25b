/* Draws the reports on a search or a race: everything on the solver's screen but the key bar.
 * `reports` has one for each racer, and the canvas must have the minimum size of panes.h. */
#ifndef GRIDWIT_SCREENS_WATCH_VIEW_H
#define GRIDWIT_SCREENS_WATCH_VIEW_H

#include "screens/watch/content.h"

void watch_view_draw(struct watch_view *view, const struct live_report *reports,
                     struct canvas *canvas);

/* Only the top line. */
void watch_view_draw_status(const struct watch_view *view, const struct live_report *reports,
                            struct canvas *canvas);

/* Only the chart and the figures, in the columns from `left` on. */
void watch_view_draw_beside(const struct watch_view *view, const struct live_report *reports,
                            int left, struct canvas *canvas);

#endif
