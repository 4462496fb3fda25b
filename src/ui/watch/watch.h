/* The screen on which a metaheuristic is seen at work. Dismissing it closes it. */
#ifndef GRIDWIT_UI_WATCH_WATCH_H
#define GRIDWIT_UI_WATCH_WATCH_H

#include "puzzle/puzzle.h"
#include "ui/screen.h"

/* The default search, from the givens. The screen copies its arguments; give it to app_push(). */
struct screen *watch_screen_for_game(const struct puzzle *puzzle, const char *title);

#endif
