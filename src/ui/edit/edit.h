/* The editor: a puzzle as text that can be typed or pasted, beside the grid that it makes. It never
 * writes to a file of the player's unasked. Each screen is for app_push(). */
#ifndef GRIDWIT_UI_EDIT_EDIT_H
#define GRIDWIT_UI_EDIT_EDIT_H

#include "puzzle/puzzle.h"
#include "ui/screen.h"

/* Opens on a copy of `text`, which may hold many puzzles: the one at the cursor is shown. `source`
 * names where it came from, or is NULL. `fault`, which may be NULL, puts the cursor on its line;
 * a puzzle there that can be read is checked at once. */
struct screen *edit_screen_new(const char *text, const char *source, const struct error *fault);

/* Has such a screen set `*played` if the player goes on from it to a game. */
void edit_report_play(struct screen *screen, bool *played);

/* Offers an empty page, the templates and the drafts. A choice closes `editor`, if not NULL. */
struct screen *edit_start_screen_new(struct screen *editor);

/* Opens on a puzzle in the native format, and with `check_now` starts to count its solutions. */
struct screen *edit_puzzle_screen_new(const struct puzzle *puzzle, bool check_now);

#endif
