/* One search, with the record of it that the screen shows. It knows nothing of threads or pace. */
#ifndef GRIDWIT_SCREENS_WATCH_RUNNER_H
#define GRIDWIT_SCREENS_WATCH_RUNNER_H

#include "evolve/operation.h"
#include "evolve/search.h"
#include "screens/watch/trace.h"

enum {
    GLOW_FRAMES = 5,
    VERDICTS_KEPT = 16,
};

enum live_board {
    LIVE_BEST,
    LIVE_CURRENT,
    LIVE_COMMONEST, /* the value that most members give each cell */
    LIVE_BOARD_COUNT,
};

enum live_stage {
    LIVE_STARTING,
    LIVE_STARTED,   /* `progress` tells the rest */
    LIVE_TIMED_OUT, /* `progress` tells how far it came */
    LIVE_REFUSED,   /* `error` tells why */
};

struct board_snapshot {
    uint8_t values[MAX_GRID_CELLS];
    uint8_t glow[MAX_GRID_CELLS]; /* not 0 if the value has just changed */
};

/* A plain value. */
struct live_report {
    enum live_stage stage;
    struct error error;
    struct search_progress progress;
    double cpu_seconds;
    struct trace best, mean;
    struct trace events[SEARCH_EVENT_COUNT]; /* a sample wherever the count has risen */
    struct trace edits;                      /* a sample wherever a parameter was changed */
    struct board_snapshot boards[LIVE_BOARD_COUNT];
    uint8_t agreement[MAX_GRID_CELLS]; /* the percentage of members that hold the commonest value */
    double diversity;                  /* from 0 to 1 */

    /* While the pace is slow enough to follow operators, the racer in view has one to show. */
    bool shows_operation;
    struct operation operation;
    size_t operation_stage;
    size_t verdict_count;
    bool verdicts[VERDICTS_KEPT]; /* whether each operation before it was accepted, oldest first */

    bool seeking; /* the run is on its way to another moment, and this report is of the last one */
};

struct runner {
    const struct puzzle *puzzle; /* borrowed */
    struct search *search;       /* NULL if refused */
    struct budget allowance;     /* lent to the search */
    double time_limit;           /* seconds of processor time for its steps; 0 for none */
    uint64_t next_sample;        /* in steps */
    struct live_report report;
};

/* The runner must be zeroed, and must not move. The set-up and the steps share the time that
 * `allowance` has left. The caller calls search_free() on the search. */
void runner_start(struct runner *runner, const struct grid *start,
                  const struct search_settings *settings, struct budget allowance);

/* Goes on until the run has either this many steps or this many evaluations, or the budget ends.
 * Spends nothing of the budget: only its deadline and its cancel flag count. */
void runner_advance(struct runner *runner, uint64_t steps, uint64_t evaluations,
                    struct budget *budget);

/* Goes on with other parameters, if the search can. */
void runner_change(struct runner *runner, const struct search_settings *settings);

/* Reads the boards into the report. Cells that changed light up; the others fade by `frames`. */
void runner_read_boards(struct runner *runner, int frames);

/* Whether runner_read_boards() would find a change. */
bool runner_has_changed(const struct runner *runner, enum live_board board);

/* The report, with its lines brought up to the present. */
void runner_report(const struct runner *runner, struct live_report *report);

static inline bool live_has_ended(const struct live_report *report)
{
    return report->stage > LIVE_STARTED || report->progress.state != SEARCH_RUNNING;
}

#endif
