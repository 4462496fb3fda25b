/* The new-game screen: a choice of kind and level among the built-in puzzles. */
#ifndef GRIDWIT_UI_CHOOSER_H
#define GRIDWIT_UI_CHOOSER_H

#include "game/game.h"
#include "ui/screen.h"

/* To push over the screen `playing`, which it closes if the player chooses. It starts at the kind
 * and level of that screen's game. */
struct screen *chooser_screen_new(struct screen *playing, const struct game *game);

/* As the program's first screen. */
struct screen *chooser_first_screen_new(void);

/* A kind's rules as one paragraph of ASCII, for canvas_paragraph(). */
const char *chooser_rules(enum kind kind);

#endif
