/* The line that tells others how a day's puzzles went, and nothing of what was in them. */
#ifndef GRIDWIT_SCREENS_SHARE_H
#define GRIDWIT_SCREENS_SHARE_H

#include "game/game.h"
#include "screens/screen.h"

/* Copies the line, and shows it too, for terminals without a clipboard. `solved` is
 * a game of that day which counts even if its time could not be kept; or NULL. */
void share_day(struct app *app, uint64_t day, const struct game *solved);

#endif
