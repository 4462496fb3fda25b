/* The new-game screen. Each function returns a screen for app_push(). */
#ifndef GRIDWIT_UI_CHOOSE_CHOOSER_H
#define GRIDWIT_UI_CHOOSE_CHOOSER_H

#include "game/game.h"
#include "ui/screen.h"

/* As the program's first screen. */
struct screen *chooser_first_screen_new(void);

/* Over the screen `playing`, which it closes if the player chooses another game. It starts at the
 * kind of that screen's game, and with `by_number`, ready for a number. */
struct screen *chooser_screen_new(struct screen *playing, struct game *game, bool by_number);

#endif
