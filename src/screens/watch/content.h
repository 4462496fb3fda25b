/* What the solver's screen shows, apart from the searches' reports. */
#ifndef GRIDWIT_SCREENS_WATCH_CONTENT_H
#define GRIDWIT_SCREENS_WATCH_CONTENT_H

#include "board/geometry.h"
#include "screens/watch/live.h"

/* Where a search starts. */
enum origin {
    FROM_PUZZLE,
    FROM_GAME,
    ORIGIN_COUNT,
};

struct watch_view {
    struct puzzle *puzzle;
    char *title;
    struct grid starts[ORIGIN_COUNT]; /* the game's is zeroed if there is none */
    enum origin origin;
    bool game_has_mistake;
    struct lineup lineup;
    struct live_orders orders;
    struct point first; /* the top left square in view; drawing keeps it within the board */
    const struct cell *followed; /* the cell in hand when drawing last brought it into view */
};

/* Whether every cost on the screen is a plain count of empty cells. */
static inline bool watch_counts_gaps(const struct watch_view *view)
{
    bool all = true;
    for (size_t i = 0; i < view->lineup.count; i++)
        all = all && view->lineup.racers[i].preset == PRESET_PURE;
    return all;
}

/* The operation to draw, or NULL if the run is too fast to follow. */
static inline const struct operation *watch_operation(const struct live_report *report)
{
    bool shown = report->shows_operation && report->operation_stage < report->operation.stage_count;
    return shown ? &report->operation : NULL;
}

#endif
