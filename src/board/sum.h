/* What the selected cells add up to. Where they are covered in two ways, by cages and by houses or
 * by runs across and runs down, the difference falls to the cells in only one: the 45 rule. */
#ifndef GRIDWIT_BOARD_SUM_H
#define GRIDWIT_BOARD_SUM_H

#include "board/content.h"
#include "tui/flow.h"

size_t sum_selected_count(const struct board *board);

/* It works from the clues and the values placed, right or wrong, and never from the answer. */
void sum_draw(struct flow *flow, const struct board *board);

#endif
