/* A search that runs on a worker at a pace fit for watching, and reports on itself each frame.
 * Neither the pace nor any order changes where the search goes. */
#ifndef GRIDWIT_UI_WATCH_LIVE_H
#define GRIDWIT_UI_WATCH_LIVE_H

#include "evolve/search.h"
#include "ui/watch/trace.h"

enum live_board {
    LIVE_BEST,
    LIVE_CURRENT,
    LIVE_BOARD_COUNT,
};

enum live_stage {
    LIVE_STARTING,
    LIVE_STARTED, /* `progress` tells the rest */
    LIVE_REFUSED, /* `error` tells why */
};

struct live_orders {
    bool paused;
    int speed;             /* see pace.h */
    enum live_board board; /* the one in view */
};

/* Each array has an item for each cell. */
struct sighting {
    uint8_t *values;
    uint8_t *glow; /* not 0 if the value has just changed */
};

struct live_report {
    enum live_stage stage;
    struct error error;
    struct search_progress progress;
    double cpu_seconds;
    struct trace best, mean;
    struct sighting boards[LIVE_BOARD_COUNT];
};

struct live;

/* Copies its arguments. A byte goes to `wake_fd` with each new report. */
struct live *live_start(const struct puzzle *puzzle, const struct search_settings *settings,
                        struct live_orders orders, int wake_fd);

/* Ends the search and frees it. Accepts NULL. */
void live_stop(struct live *live);

void live_order(struct live *live, struct live_orders orders);

/* Goes on until the board in view changes, but by no more than a step for each open cell. */
void live_step(struct live *live);

/* The latest report. It is the caller's to read, without a lock, until the next call. */
const struct live_report *live_read(struct live *live);

static inline bool live_has_ended(const struct live_report *report)
{
    return report->stage == LIVE_REFUSED || report->progress.state != SEARCH_RUNNING;
}

#endif
