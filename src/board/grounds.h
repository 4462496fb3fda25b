/* The values already on the board that a step rests on. */
#ifndef GRIDWIT_BOARD_GROUNDS_H
#define GRIDWIT_BOARD_GROUNDS_H

#include "board/content.h"
#include "rules/step.h"

/* Picks them out as reasons. `grid` is the position before the step. */
void grounds_mark(const struct grid *grid, const struct step *step, struct cell_view *cells);

#endif
