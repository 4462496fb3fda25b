/* Changes to a draft's cages and blocks, as a setter makes them. None leaves a sum without a run,
 * or a cage in pieces unless the cages are loose. */
#ifndef GRIDWIT_PUZZLE_DRAFT_SHAPE_H
#define GRIDWIT_PUZZLE_DRAFT_SHAPE_H

#include "puzzle/draft.h"

/* The squares of one run or cage, as indices in reading order. */
struct draft_group {
    size_t count;
    size_t squares[MAX_DIGIT * MAX_DIGIT];
};

static inline bool draft_cages_are_loose(const struct draft *draft)
{
    return rules_have(draft->rules, RULE_LOOSE_CAGES);
}

/* All empty cells, but for a Kakuro's border. The caller calls draft_free(). */
struct draft *draft_blank(enum kind kind, int width, int height);

/* As draft_resize(), but the new squares are as in draft_blank(). */
void draft_reshape(struct draft *draft, int width, int height);

/* The run or cage through a square. It is empty for a block, or for a cell that is in no cage. */
struct draft_group draft_group_at(const struct draft *draft, int x, int y, enum role role);

/* Where the sum of the run through a cell is kept. NULL if there is no such run. */
int *draft_sum_at(const struct draft *draft, int x, int y, enum role role);

/* A number that no cage has, with no clue. There is one unless every cell is a cage. */
size_t draft_new_cage(struct draft *draft);

/* The cage of a cell. A cell that is in none becomes a cage by itself. */
size_t draft_cage_at(struct draft *draft, int x, int y);

/* Moves a cell into a cage beside it, or into NO_CAGE. If that cuts its old cage in pieces, the
 * first of them keeps the clue. */
void draft_move_to_cage(struct draft *draft, int x, int y, size_t cage);

/* Leaves the cage's cells in none. */
void draft_remove_cage(struct draft *draft, size_t cage);

/* Makes a square inside a Kakuro's border a block or a cell. */
void draft_set_block(struct draft *draft, int x, int y, bool block);

/* How many runs of two cells or more have no sum, or how many cells lack the cage with a clue that
 * they need. */
size_t draft_count_gaps(const struct draft *draft);

#endif
