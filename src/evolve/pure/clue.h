/* Whether a run or cage can still meet its clue with one more value in it.
 *
 * A clue lists its ways: combinations where no value repeats, and otherwise whole arrangements.
 * A board keeps a bit for each way that its values have left alive. A cage with too many ways to
 * list goes by the least and the most that its empty cells can add, and is exact at the last. */
#ifndef GRIDWIT_EVOLVE_PURE_CLUE_H
#define GRIDWIT_EVOLVE_PURE_CLUE_H

#include "base/budget.h"
#include "puzzle/grid.h"

struct decoder_clue {
    const struct group *group;
    bool listed;
    size_t words;   /* in a set of its ways; 0 if it has none, or they are not listed */
    uint64_t *ways; /* see clue_ways_with() */
};

/* For a group that has a clue. Once `patience` has ended, no arrangements are listed. */
struct decoder_clue clue_new(const struct grid *start, const struct group *group,
                             struct budget *patience);
void clue_free(struct decoder_clue *clue);

/* The set of the listed ways that allow the digit in this cell of the group. */
const uint64_t *clue_ways_with(const struct decoder_clue *clue, size_t cell, int digit);

/* For a clue that is not listed: whether the empty cell may take the digit. */
bool clue_is_reachable(const struct group *group, const struct grid *board, size_t cell, int digit);

#endif
