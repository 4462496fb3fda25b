/* The one place that answers requests: for each, the function that makes its screen. Only routes.c
 * calls these functions, and make lint checks that. */
#ifndef GRIDWIT_SCREENS_ROUTES_H
#define GRIDWIT_SCREENS_ROUTES_H

#include "screens/screen.h"

extern const struct route routes[REQUEST_COUNT];

screen_maker chooser_screen_new, contents_screen_new, drilling_screen_new, edit_screen_new,
    edit_start_screen_new, games_screen_new, help_screen_new, file_screen_new, puzzles_screen_new,
    play_screen_new, settings_screen_new, solver_options_screen_new, solver_race_screen_new,
    progress_screen_new, walk_screen_new, watch_screen_new, lesson_screen_new, tables_screen_new;

#endif
