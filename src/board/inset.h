/* Cages on a board so low that most rows have no rule between them. */
#ifndef GRIDWIT_BOARD_INSET_H
#define GRIDWIT_BOARD_INSET_H

#include "board/content.h"

/* Underlines the cells that have a wall below them, and writes each clue in the left wall of its
 * cage. It goes over the cells and the other walls. */
void inset_paint(struct canvas *canvas, const struct board *board);

#endif
