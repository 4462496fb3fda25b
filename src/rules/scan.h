/* What a technique works with while it searches a position: it builds a step and offers it. */
#ifndef GRIDWIT_RULES_SCAN_H
#define GRIDWIT_RULES_SCAN_H

#include "base/budget.h"
#include "rules/step.h"

/* Sees a step, which it may copy but not keep; returns true to stop the search. */
typedef bool step_visitor(const struct step *step, void *context);

struct scan {
    const struct puzzle *puzzle;
    const struct grid *grid;
    bool unique; /* the puzzle is known to have one solution */
    struct budget *budget;
    int size, variant; /* from the technique's row in the table */
    struct step step;
    struct pattern_board *board; /* see board_of() in find/board.h; the scan's owner frees it */
    struct fillings *fillings;   /* see find/cages.h; the scan's owner frees them */
    struct region_list *regions; /* see region.h; the scan's owner frees them */
    uint64_t nested_work;        /* spent on nested trials so far; see find/nested.c */

    /* If not NULL, only steps like this one are wanted, and a finder may pass over the rest. */
    const struct step *sought;
    step_visitor *visit;
    void *context;
    size_t offers;
};

/* The candidates of an empty cell; none for a filled one. */
static inline digit_set scan_digits(const struct scan *scan, size_t cell)
{
    return grid_open_digits(scan->grid, cell);
}

/* False if a step is sought and it does not name this group. */
bool scan_wants_group(const struct scan *scan, const struct group *group);

void scan_place(struct scan *scan, size_t cell, int digit);

/* Both pass over the digits that the cell does not have. A filled cell may be cited. */
void scan_remove(struct scan *scan, size_t cell, digit_set digits);
void scan_cite(struct scan *scan, size_t cell, digit_set digits);

void scan_cite_group(struct scan *scan, const struct group *group);

/* Offers the step if it changes anything, and starts a new one. True if the search should stop. */
bool scan_offer(struct scan *scan);

#endif
