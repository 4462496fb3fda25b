/* What one look at a group shows. */
#ifndef GRIDWIT_RULES_SURVEY_H
#define GRIDWIT_RULES_SURVEY_H

#include "puzzle/grid.h"

struct survey {
    size_t open_count;
    size_t last_open;    /* a cell, or NO_CELL */
    struct combo placed; /* the values of its filled cells */
    digit_set offered;   /* candidates of its empty cells */
    digit_set repeated;  /* those in more than one of them */
};

struct survey survey_group(const struct grid *grid, const struct group *group);

/* Whether a combination holds the placed values, and the empty cells offer the rest of it. */
static inline bool survey_is_live(const struct survey *survey, struct combo combo,
                                  struct combo *rest)
{
    return combo_subtract(combo, survey->placed, rest) && !(rest->digits & ~survey->offered);
}

/* The values left to place by the live combinations that have yet to place all of `needed`. */
digit_set survey_usable(const struct survey *survey, const struct group *group, digit_set needed);

/* The values that the empty cells must supply, whichever live combination is the right one. */
digit_set survey_required(const struct survey *survey, const struct grid *grid,
                          const struct group *group);

#endif
