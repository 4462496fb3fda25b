/* The screen that walks through a game's solution, step by step. Dismissing it closes it. */
#ifndef GRIDWIT_UI_PLAY_WALK_H
#define GRIDWIT_UI_PLAY_WALK_H

#include "game/game.h"
#include "ui/board/layout.h"
#include "ui/screen.h"

/* Starts from the game's position, or from the givens if that is solved or has mistakes. It only
 * reads the game, which must outlive it. `layout` may be NULL. The result is for app_push(). */
struct screen *walk_screen_new(const struct game *game, const struct layout *layout, int wake_fd);

#endif
