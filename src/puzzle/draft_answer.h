/* Setting from the answer: a run or cage whose cells all have their digits takes its clue from
 * them. */
#ifndef GRIDWIT_PUZZLE_DRAFT_ANSWER_H
#define GRIDWIT_PUZZLE_DRAFT_ANSWER_H

#include "puzzle/draft.h"

static inline int draft_digit(const struct draft_square *square)
{
    return square->given ? square->given : square->answer;
}

/* False for NO_CAGE, and for a loose cage that has no sum, as that is meant to have none. */
bool draft_cage_takes_clue(const struct draft *draft, size_t cage);

/* Sets a cell's answer, or erases it for 0. Its given, if it has one, and its clues follow. */
void draft_set_answer(struct draft *draft, int x, int y, int digit);

/* Makes a cell's mark, and the usual signs round it, true of the digits. A rule that all signs of
 * a sort are given adds those that are missing. */
void draft_follow_signs(struct draft *draft, int x, int y);

/* After a change of shape at a square, works out afresh the clues on and beside it. */
void draft_follow_answer(struct draft *draft, int x, int y);

/* Gives a cell's cage the clue that its digits make by one of the four operators. Fails, changing
 * nothing, if that operator does not suit the kind, the cage's size or the digits. */
bool draft_follow_operator(struct draft *draft, int x, int y, enum operator_sign op);

/* Gives a cell's cage the next operator: one that suits its digits, if it has them all. Returns
 * false if the cage has no operator to change. */
bool draft_next_operator(struct draft *draft, int x, int y);

#endif
