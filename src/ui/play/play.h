/* The screen on which a puzzle is played. */
#ifndef GRIDWIT_UI_PLAY_PLAY_H
#define GRIDWIT_UI_PLAY_PLAY_H

#include "game/game.h"
#include "ui/screen.h"

/* Takes over the game, and keeps it saved. The result is for app_push(). */
struct screen *play_screen_new(struct game *game);

/* The same, for a game that stands where a technique is needed. It says what to look for. */
struct screen *play_practice_screen_new(struct game *game, enum technique technique);

/* A time as the clock shows it. */
void play_add_clock(struct text *text, double seconds);

#endif
