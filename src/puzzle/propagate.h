/* Bare propagation: narrows candidates until no single group can narrow them more, keeping no
 * reasons. It can be undone, for a search or a trial. A cell with one candidate counts
 * as filled. */
#ifndef GRIDWIT_PUZZLE_PROPAGATE_H
#define GRIDWIT_PUZZLE_PROPAGATE_H

#include "base/budget.h"
#include "base/list.h"
#include "puzzle/puzzle.h"

struct narrowing {
    size_t cell;
    digit_set before;
};

enum group_cost {
    COST_LOW,
    COST_SEARCH,   /* a cage with repeats, whose combinations must be dealt out */
    COST_UNLISTED, /* a cage too large to list them */
    COST_COUNT,
};

struct group_queue {
    size_t *ring;
    size_t head, count;
};

struct propagator {
    const struct puzzle *puzzle;
    digit_set *candidates;
    LIST(struct narrowing) trail; /* every change, oldest first */
    const struct group *failed;   /* the group that found the latest contradiction */
    uint64_t work;                /* groups looked at */
    struct budget *budget;        /* may interrupt a run, but is not charged for it; or NULL */

    size_t settled; /* the changes on the trail whose groups have been queued */
    struct group_queue queues[COST_COUNT]; /* a group waits until the cheaper ones are at rest */
    bool *queued;
};

/* Copies the candidates, and has every group still to look at. The caller
 * calls propagator_free(). */
struct propagator propagator_new(const struct puzzle *puzzle, const digit_set *candidates);
void propagator_free(struct propagator *propagator);

/* Keeps only these of the cell's candidates, of which there must be one at least. */
void propagator_keep(struct propagator *propagator, size_t cell, digit_set digits);

/* Draws the consequences of the changes so far; false on a contradiction, which must be undone.
 * A run that the budget interrupts is false too, and proves nothing. */
bool propagator_run(struct propagator *propagator);

/* Goes back to when the trail had this length, just after a run that succeeded. */
void propagator_undo(struct propagator *propagator, size_t trail_length);

#endif
