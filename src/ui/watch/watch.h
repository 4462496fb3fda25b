/* The screen on which a metaheuristic is seen at work. Dismissing it closes it. Both constructors
 * copy their arguments, but for the preferences, and return a screen for app_push(). */
#ifndef GRIDWIT_UI_WATCH_WATCH_H
#define GRIDWIT_UI_WATCH_WATCH_H

#include "evolve/preferences.h"
#include "game/game.h"
#include "ui/screen.h"
#include "ui/watch/lineup.h"

struct screen *watch_screen(const struct puzzle *puzzle, const char *title,
                            const struct lineup *lineup);

/* The preferred search with a fresh seed, from the player's position if the game is under way. */
struct screen *watch_screen_for_game(const struct game *game, const char *title,
                                     const struct preferences *preferences);

#endif
