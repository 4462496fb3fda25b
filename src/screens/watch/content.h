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
};

#endif
