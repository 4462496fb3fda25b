/* Filters a cage that is too large to search, by the least and the most that its cells can add. */
#ifndef GRIDWIT_PUZZLE_BOUNDS_H
#define GRIDWIT_PUZZLE_BOUNDS_H

#include "puzzle/puzzle.h"

/* As arrange_filter(), but weaker. */
bool bounds_filter(const struct puzzle *puzzle, const struct group *group,
                   const digit_set *candidates, digit_set *kept);

#endif
