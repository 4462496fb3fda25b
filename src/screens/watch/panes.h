/* How the solver's screen is shared between the board, the workings, the chart and the counters. */
#ifndef GRIDWIT_SCREENS_WATCH_PANES_H
#define GRIDWIT_SCREENS_WATCH_PANES_H

#include "board/compact.h"

enum {
    PANES_MIN_WIDTH = 48,
    PANES_MIN_HEIGHT = 14,
    PANE_GAP = 3,
    COUNTER_WIDTH = 24,
};

/* Each pane has its heading on the line above it. One that is left out has no height. */
struct panes {
    struct geometry geometry;
    struct rect board; /* with its labels, which begin in the column before it */
    struct rect members, workings, chart, counters;
};

/* The roomiest board that leaves a useful chart, on a screen of at least the minimum size. The top
 * line and the last two are left free, but a tall board may put its heading on the top line. A
 * board that must scroll starts as near to the square `first` as it can. */
struct panes panes_arrange(const struct puzzle *puzzle, int width, int height, struct point first);

/* Shares out anew what panes_arrange() left beside the board, which stays where it is. */
void panes_add_workings(struct panes *panes, int width, int height);

/* Gives the top of the chart to the members, if it can spare the room. */
void panes_add_members(struct panes *panes);

/* Like panes_arrange() for a race, with so many lines of ranking in the place of the counters. The
 * chart comes first: if no whole board leaves it room, the board has no width. */
struct panes panes_for_race(const struct puzzle *puzzle, int width, int height, int lines);

/* No board: only a chart over so many lines of counters, in the columns from `left` on. */
struct panes panes_without_board(int left, int width, int height, int lines);

#endif
