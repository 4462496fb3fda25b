/* Lists the combinations that meet a group's clue, once, when the puzzle is built. */
#ifndef GRIDWIT_PUZZLE_COMBO_LIST_H
#define GRIDWIT_PUZZLE_COMBO_LIST_H

#include "puzzle/puzzle.h"

/* The caller frees `items`. */
struct combo_list combo_list_for(const struct puzzle *puzzle, const struct group *group);

#endif
