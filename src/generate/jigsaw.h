/* The regions of a new jigsaw. */
#ifndef GRIDWIT_GENERATE_JIGSAW_H
#define GRIDWIT_GENERATE_JIGSAW_H

#include "base/budget.h"
#include "puzzle/draft.h"

/* Bends the boxes of a draft without givens into regions, each in one piece. `solution` fits the
 * draft before and after, and changes on the way. False if some region is still a rectangle. */
bool jigsaw_carve(struct draft *draft, uint8_t *solution, struct rng *rng, struct budget *budget);

#endif
