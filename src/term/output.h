/* Shows canvases on standard output. Curses sets the terminal's modes and paints whole screens; the
 * changes between frames go as deltas (tui/delta.h) where the terminal is known to take them. */
#ifndef GRIDWIT_TERM_OUTPUT_H
#define GRIDWIT_TERM_OUTPUT_H

#include "base/text.h"
#include "tui/theme.h"

struct term_output;

/* Whether TERM names a terminal that is known and can move its cursor. */
bool output_check(struct error *error);

/* Takes over the terminal; NULL on failure. Closing gives it back. It uses no more of the window
 * than `most_columns` and `most_rows`, unless they are 0. */
struct term_output *output_open(const struct theme *theme, unsigned most_columns,
                                unsigned most_rows, struct error *error);
void output_close(struct term_output *output);

/* Takes the terminal again, or gives it back for a while. Either does nothing if it is already
 * done. */
void output_enter(struct term_output *output);
void output_leave(struct term_output *output);

/* The bytes that give the screen back, for when curses can no longer be trusted to. */
void output_describe_leaving(const struct term_output *output, struct text *bytes);

/* Asks the terminal for its background, if it has 256 colours or is an xterm. The answer comes as
 * input. */
void output_ask_background(const struct term_output *output);
void output_set_background(struct term_output *output, bool light);

/* Whether the terminal is to report the mouse while it is ours. */
void output_set_mouse(struct term_output *output, bool wanted);

/* Asks the terminal to put text on its clipboard. It gives no answer. */
void output_copy(struct term_output *output, const char *text);

/* Tells a canvas the window's present size, and whether papers have colours. */
void output_fit(struct term_output *output, struct canvas *canvas);
bool output_is_cropped(const struct term_output *output);
void output_show(struct term_output *output, const struct canvas *canvas);

/* Makes the next output_show() paint everything, and not only what has changed. */
void output_forget(struct term_output *output);

#endif
