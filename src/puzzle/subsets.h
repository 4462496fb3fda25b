/* Filters a run, or a cage without repeats, in time that does not depend on how many arrangements
 * it has: what the first cells leave for the rest depends only on the set of values they use. */
#ifndef GRIDWIT_PUZZLE_SUBSETS_H
#define GRIDWIT_PUZZLE_SUBSETS_H

#include "puzzle/puzzle.h"

enum {
    SUBSETS_MAX_DIGIT = 9,
};

/* As arrange_filter(), for a distinct group with listed combinations of values up to 9. */
bool subsets_filter(const struct group *group, const digit_set *candidates, digit_set *kept);

#endif
