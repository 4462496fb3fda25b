/* The screen of a host's tables. It has a tab for each kind's daily puzzle, and one of totals. */
#ifndef GRIDWIT_SCREENS_TABLES_STATE_H
#define GRIDWIT_SCREENS_TABLES_STATE_H

#include "screens/page.h"
#include "store/standings.h"
#include "tui/field.h"

enum {
    TAB_TOTALS = KIND_COUNT,
};

struct tables_screen {
    struct page page; /* for its message and its question */
    size_t tab;
    uint64_t day;
    enum ranked_by totals_by;

    struct standings standings;
    size_t tab_read; /* the tab that they are of; a click changes `tab` without a word */
    int top, height; /* the first line in view, and how many were when last drawn */

    struct membership own;
    bool naming;
    struct field nickname;
};

/* joining.c. joining_update() returns whether the tables have changed. */
void joining_ask(struct tables_screen *tables);
bool joining_update(struct tables_screen *tables, const struct event *event);

/* rows.c. A line is a row of the standings, or the heading of the aided ones. */
int rows_line_of(const struct standings *standings, size_t row);
void rows_draw(struct tables_screen *tables, struct canvas *canvas, struct rect area);

#endif
