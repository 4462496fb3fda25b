/* Draws a board from a description of what each cell shows. It knows nothing of games. */
#ifndef GRIDWIT_BOARD_BOARD_H
#define GRIDWIT_BOARD_BOARD_H

#include "board/content.h"

void board_draw(struct canvas *canvas, const struct board *board);

#endif
