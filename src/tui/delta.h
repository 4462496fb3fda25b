/* The bytes that turn one frame into the next on a terminal with xterm's 256 colours.
 *
 * Curses writes in reading order and resets every attribute at each change of colour, so on a
 * board most of its bytes are colours. This writes all that has one look before taking the next. */
#ifndef GRIDWIT_TUI_DELTA_H
#define GRIDWIT_TUI_DELTA_H

#include "base/text.h"
#include "tui/theme.h"

struct tile {
    uint32_t character; /* one column wide, unless WIDE_TAIL follows with the same look */
    struct look look;
};

struct frame {
    int width, height;
    struct tile *tiles;     /* in reading order */
    int cursor_x, cursor_y; /* -1 if the cursor is hidden */
};

/* The frames are of one size. The terminal has no attributes set, before or after.
 * `erases_in_colour` is terminfo's bce: what it erases takes the present background. */
void delta_write(struct text *bytes, const struct frame *shown, const struct frame *wanted,
                 bool erases_in_colour);

#endif
