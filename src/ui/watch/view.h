/* Draws a report on a search: everything on the solver's screen but the key bar. */
#ifndef GRIDWIT_UI_WATCH_VIEW_H
#define GRIDWIT_UI_WATCH_VIEW_H

#include "ui/board/geometry.h"
#include "ui/watch/live.h"

struct watch_view {
    struct puzzle *puzzle;
    char *title;
    struct search_settings settings;
    struct live_orders orders;
    struct point first; /* the top left square in view; drawing keeps it within the board */
};

/* The canvas must have the minimum size of panes.h. */
void watch_view_draw(struct watch_view *view, const struct live_report *report,
                     struct canvas *canvas);

#endif
