/* The screen on which a metaheuristic is seen at work. Dismissing it closes it. Both constructors
 * copy their arguments, and return a screen for app_push(). */
#ifndef GRIDWIT_UI_WATCH_WATCH_H
#define GRIDWIT_UI_WATCH_WATCH_H

#include "evolve/settings.h"
#include "puzzle/puzzle.h"
#include "ui/screen.h"

struct screen *watch_screen(const struct puzzle *puzzle, const char *title,
                            const struct search_settings *settings);

/* The default search with a fresh seed, from the givens. */
struct screen *watch_screen_for_game(const struct puzzle *puzzle, const char *title);

#endif
