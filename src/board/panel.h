/* The panel beside or below the board: the cursor's cell, a note, the sum of the selection or else
 * the combinations of the cursor's runs or cage, and the values still to place, as far as there is
 * room. */
#ifndef GRIDWIT_BOARD_PANEL_H
#define GRIDWIT_BOARD_PANEL_H

#include "board/board.h"
#include "board/combos.h"
#include "board/note.h"

/* The least window for a board and its panel. */
enum {
    PANEL_MIN_WIDTH = 40,
    PANEL_MIN_HEIGHT = 12,
};

/* What the panel needs besides the board, whose cells tell it the marks and the selection. It
 * borrows all that it points to. */
struct panel {
    struct combos_view combos;
    struct note *note;
    const char *mode; /* names the cursor's cell, as in "Notes E4"; NULL for "Cell" or "Pencil" */
};

/* The board needs a cursor unless it is solved. */
void panel_draw(struct canvas *canvas, const struct board *board, const struct panel *panel);

#endif
