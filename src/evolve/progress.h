/* How a search stands: what its solver reports, and its caller shows. */
#ifndef GRIDWIT_EVOLVE_PROGRESS_H
#define GRIDWIT_EVOLVE_PROGRESS_H

#include <stddef.h>
#include <stdint.h>

#include "evolve/operation.h"

enum search_state {
    SEARCH_RUNNING,
    SEARCH_SOLVED, /* confirmed by check_solved() */
    SEARCH_SPENT,  /* its evaluations, or a paper's generations, ran out */
};

enum search_event {
    SEARCH_RESTART,
    SEARCH_REHEAT,
    SEARCH_EVENT_COUNT,
};

enum {
    MAX_FIGURES = 8,
    NEWS_SIZE = 64,
};

/* Something that only this method has to show, such as its temperature. */
struct figure {
    const char *label; /* static; lower case but for symbols, and at most 13 characters */
    double value;
    int decimals;
};

/* A plain value, which may be copied to another thread. A cost is 0 for a solution. */
struct search_progress {
    enum search_state state;
    uint64_t steps, evaluations;
    uint64_t generation; /* completed; for a method with one board, a move for each gene */
    uint64_t stale;      /* generations since the last gain or restart */
    uint64_t events[SEARCH_EVENT_COUNT];    /* how many so far */
    size_t best_cost;                       /* of the whole run, so it never rises */
    double mean_cost;                       /* of the present population, or of the one board */
    size_t population, distinct;            /* members, and how many of them differ */
    size_t member_costs[MAX_MEMBERS_SHOWN]; /* of the first members, if there are several */
    size_t open_cells;                      /* empty when the search began */
    uint64_t local_evaluations;             /* those of `evaluations` that local search made */
    size_t gain, local_gain; /* the fall in `best_cost` so far, and local search's part of it */
    size_t figure_count;
    struct figure figures[MAX_FIGURES];
    char news[NEWS_SIZE]; /* what the method did lately, in ASCII and lower case; may be empty */
};

/* Local search's share of the evaluations: from 0 to 1, and 0 if there are none. */
static inline double progress_local_work(const struct search_progress *progress)
{
    return progress->evaluations
               ? (double)progress->local_evaluations / (double)progress->evaluations
               : 0;
}

#endif
