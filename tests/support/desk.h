/* The editor on its grid, at 80x24, without a terminal. */
#ifndef GRIDWIT_TESTS_SUPPORT_DESK_H
#define GRIDWIT_TESTS_SUPPORT_DESK_H

#include "screens/app.h"
#include "screens/edit/state.h"
#include "support/scratch.h"

#define BLANK_SUDOKU "sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\n"

struct desk {
    struct scratch *state;
    struct app *app;
    struct editor *editor;
    struct canvas canvas;
};

/* The caller calls desk_close(). */
struct desk desk_open_with(const char *text, struct action_set allowed);
struct desk desk_open(const char *text);
void desk_close(struct desk *desk);

/* Words are the names of keys, or else typed a character at a time. */
void desk_press(struct desk *desk, const char *words);

/* At the centre of a square. */
void desk_point(struct desk *desk, enum mouse_button button, int x, int y);

/* Until no work goes on in the background. */
void desk_await(struct desk *desk);
const char *desk_text(const struct desk *desk);

/* The keys turn one text into the other, and undo and redo go between the two. */
void desk_assert_edit(const char *before, const char *keys, const char *after);

#endif
