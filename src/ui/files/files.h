/* The screens of what is stored. Each is for app_push(). */
#ifndef GRIDWIT_UI_FILES_FILES_H
#define GRIDWIT_UI_FILES_FILES_H

#include "ui/screen.h"

/* The unfinished games, to resume or delete. */
struct screen *files_games_screen_new(void);

struct screen *files_times_screen_new(void);

/* A file picker over `owner`, which opens a saved game or a file of puzzles. */
struct screen *files_open_screen_new(struct screen *owner);

#endif
