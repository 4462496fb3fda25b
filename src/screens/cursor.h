/* Where the cursor goes. It passes over blocks, and round the edges of the board. */
#ifndef GRIDWIT_SCREENS_CURSOR_H
#define GRIDWIT_SCREENS_CURSOR_H

#include "game/game.h"
#include "tui/action.h"

bool cursor_is_moved_by(enum action action);

/* Moves the game's cursor and returns true, if the action is a movement. `page` is the number of
 * rows in view. */
bool cursor_move(struct game *game, enum action action, int page);

#endif
