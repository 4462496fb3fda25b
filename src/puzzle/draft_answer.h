/* Setting from the answer: a run or cage whose cells all have their digits takes its clue from
 * them. */
#ifndef GRIDWIT_PUZZLE_DRAFT_ANSWER_H
#define GRIDWIT_PUZZLE_DRAFT_ANSWER_H

#include "puzzle/draft.h"

static inline int draft_digit(const struct draft_square *square)
{
    return square->given ? square->given : square->answer;
}

/* Sets a cell's answer, or erases it for 0. Its given, if it has one, and its clues follow. */
void draft_set_answer(struct draft *draft, int x, int y, int digit);

/* After a change of shape at a square, works out afresh the clues on and beside it. */
void draft_follow_answer(struct draft *draft, int x, int y);

/* Gives a cell's cage the clue that its digits make by one of the four operators. Fails, changing
 * nothing, if that operator does not suit the kind, the cage's size or the digits. */
bool draft_follow_operator(struct draft *draft, int x, int y, enum operator_sign op);

/* Gives a cell's cage the next operator: one that suits its digits, if it has them all. Returns
 * false if the cage has no operator to change. */
bool draft_next_operator(struct draft *draft, int x, int y);

#endif
