/* Where the cursor goes. It passes over blocks, and round the edges of the board. */
#ifndef GRIDWIT_SCREENS_PLAY_CURSOR_H
#define GRIDWIT_SCREENS_PLAY_CURSOR_H

#include "board/geometry.h"
#include "game/game.h"
#include "tui/action.h"

/* Moves the game's cursor and returns true, if the action is a movement. `page` is the number of
 * rows in view. */
bool cursor_move(struct game *game, enum action action, int page);

/* The cell to which a turn of the wheel takes the cursor, so that the view follows it: up or down
 * if rows are out of view, or else sideways. It stops at the edges. */
size_t cursor_scroll(const struct puzzle *puzzle, const struct geometry *geometry, size_t cursor,
                     int direction);

#endif
