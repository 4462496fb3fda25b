/* What the screen asks of searches that it is showing. */
#ifndef GRIDWIT_SCREENS_WATCH_ORDERS_H
#define GRIDWIT_SCREENS_WATCH_ORDERS_H

#include "screens/watch/runner.h"

struct live_orders {
    bool paused;
    int speed;             /* see playback.h */
    size_t racer;          /* the one in view */
    enum live_board board; /* likewise */
};

/* In a race, each is measured by the racer in view, and the others keep level with it. */
enum live_move {
    /* The next stage, if operations are being shown. Otherwise on until the board in view changes,
     * but by no more than a step for each open cell. */
    MOVE_STEP,
    MOVE_BACK, /* undoes such a step, or else shows the stage before */
    MOVE_STAGE,
    MOVE_NEXT_GENERATION,
    MOVE_PREVIOUS_GENERATION,
    MOVE_NEXT_GAIN,
    MOVE_PREVIOUS_GAIN,
};

#endif
