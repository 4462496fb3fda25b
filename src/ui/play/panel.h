/* The panel beside or below the board: the cursor's cell, a note, the combinations of the cursor's
 * runs or cage, and the values still to place, as far as there is room. */
#ifndef GRIDWIT_UI_PLAY_PANEL_H
#define GRIDWIT_UI_PLAY_PANEL_H

#include "game/game.h"
#include "ui/board/board.h"
#include "ui/play/note.h"

void panel_draw(struct canvas *canvas, const struct board *board, const struct game *game,
                struct note *note);

#endif
