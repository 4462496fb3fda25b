/* One search, with the record of it that the screen shows. It knows nothing of threads or pace. */
#ifndef GRIDWIT_SCREENS_WATCH_RUNNER_H
#define GRIDWIT_SCREENS_WATCH_RUNNER_H

#include "base/list.h"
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

    /* These come last, for live_report_copy(). */
    struct trace best, mean;
    struct trace events[SEARCH_EVENT_COUNT]; /* a sample wherever the count has risen */
    struct trace edits;                      /* a sample wherever a parameter was changed */
};

/* Leaves the unused part of each trace untouched, so that it costs no memory. */
void live_report_copy(struct live_report *copy, const struct live_report *report);

struct edit {
    uint64_t steps; /* that had been taken when it was made */
    struct search_settings settings;
};

/* What it takes, besides the seed, to make a run again. A zeroed one is of a run not yet begun. Its
 * owner calls free() on `edits.items`. */
struct run_history {
    LIST(struct edit) edits;
    uint64_t furthest; /* in steps */
    bool timed_out;    /* there */
    struct trace best; /* up to there */
};

/* A moment of a run: the first at which a figure has come to `value`. */
struct goal {
    enum goal_type {
        GOAL_STEPS,
        GOAL_EVALUATIONS,
        GOAL_GENERATION,
        GOAL_COST,      /* the best */
        GOAL_OPERATION, /* the step that ended the last one observed */
    } type;
    uint64_t value;
};

struct runner {
    const struct puzzle *puzzle;     /* borrowed */
    struct run_history *history;     /* borrowed */
    struct search *search;           /* NULL if refused */
    struct search_settings settings; /* those in force */
    size_t edits_made;               /* of those in the history */
    struct budget allowance;         /* lent to the search */
    double time_limit;               /* seconds of processor time for its steps; 0 for none */
    uint64_t next_sample;            /* in steps */
    struct trace generations;        /* sampled with the costs */
    bool observing;
    uint64_t operation_step; /* that ended the report's operation; 0 if there is none */
    struct live_report report;
};

/* The runner must be zeroed, and must not move. The set-up and the steps share the time that
 * `allowance` has left. It repeats the history, and adds its own edits to it. The caller calls
 * search_free() on the search. */
void runner_start(struct runner *runner, const struct grid *start,
                  const struct search_settings *settings, struct run_history *history,
                  struct budget allowance);

/* Goes on until the run has reached the goal or has this many evaluations, or the budget ends.
 * Spends nothing of the budget: only its deadline and its cancel flag count. */
void runner_advance(struct runner *runner, struct goal goal, uint64_t evaluations,
                    struct budget *budget);

bool runner_has_reached(const struct runner *runner, struct goal goal);

/* Evaluations that this run had made at some moment shortly before it reached a generation or a
 * cost; 0 for another goal. A replay can hurry that far, and need look at each step only then. */
uint64_t runner_shortly_before(const struct runner *runner, struct goal goal);

/* Whether to keep the operations that begin from now on. Stopping hides the one in view. */
void runner_observe(struct runner *runner, bool on);

/* Shows a stage of the last operation observed, or its last stage if it has fewer. */
void runner_show_stage(struct runner *runner, size_t stage);

/* Goes on with other parameters, if the search can. Whatever the history had from here on is gone.
 */
void runner_change(struct runner *runner, const struct search_settings *settings);

/* Notes in the history how far the run has come, before another runner repeats it. */
void runner_remember(const struct runner *runner);

/* Reads the boards into the report. Cells that changed light up; the others fade by `frames`. */
void runner_read_boards(struct runner *runner, int frames);

/* Whether runner_read_boards() would find a change. */
bool runner_has_changed(const struct runner *runner, enum live_board board);

/* The report, with its lines brought up to the present. A run has not ended there while its last
 * operation is still in view. */
void runner_report(const struct runner *runner, struct live_report *report);

static inline bool live_has_ended(const struct live_report *report)
{
    return report->stage > LIVE_STARTED || report->progress.state != SEARCH_RUNNING;
}

#endif
