/* Most drafts with a second answer get it by a swap between two rows, two columns or two values.
 * Such swaps are found in the answer itself, far faster than by solving. */
#ifndef GRIDWIT_GENERATE_CAGES_SWAPS_H
#define GRIDWIT_GENERATE_CAGES_SWAPS_H

#include "generate/cages_draft.h"

/* Cuts again wherever a swap would keep every clue, and fails if that does not end. Boxes are not
 * minded: a needless cut does no harm. */
bool cages_prevent_swaps(struct cages_draft *draft, enum grain grain, struct rng *rng);

#endif
