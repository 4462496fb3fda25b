/* The panel beside or below the board: the cursor's cell, a note, the combinations of the cursor's
 * runs or cage, and the values still to place, as far as there is room. */
#ifndef GRIDWIT_BOARD_PANEL_H
#define GRIDWIT_BOARD_PANEL_H

#include "board/board.h"
#include "board/note.h"
#include "puzzle/grid.h"

/* The least window for a board and its panel. */
enum {
    PANEL_MIN_WIDTH = 40,
    PANEL_MIN_HEIGHT = 12,
};

/* The board needs a cursor unless it is solved. */
void panel_draw(struct canvas *canvas, const struct board *board, const struct grid *grid,
                struct note *note);

#endif
