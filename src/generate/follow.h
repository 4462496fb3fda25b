/* Clues that follow from an answer. */
#ifndef GRIDWIT_GENERATE_FOLLOW_H
#define GRIDWIT_GENERATE_FOLLOW_H

#include "puzzle/draft.h"

/* What the values make by one of the four operators, or 0 if they make nothing from 1 to 2^53. */
uint64_t follow_value(enum operator_sign op, const uint8_t *values, size_t count);

/* The caller frees `huge`, or hands the target on. */
struct target follow_target(uint64_t value);

/* Gives a cage the clue that its squares' answers make. Fails, changing nothing, if the operator
 * does not suit the kind, the cage's size or the answers. */
bool follow_cage(struct draft *draft, size_t cage, enum operator_sign op);

/* The same for the run through a Kakuro's square, if that is a cell. `role` is across or down. */
void follow_run(struct draft *draft, int x, int y, enum role role);

#endif
