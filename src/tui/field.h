/* A line of text being typed. A zeroed field is empty; its owner calls text_free() on `text`, and
 * says through its screen's is_typing() that letters are not commands. */
#ifndef GRIDWIT_TUI_FIELD_H
#define GRIDWIT_TUI_FIELD_H

#include "base/text.h"
#include "tui/canvas.h"
#include "tui/event.h"

struct field {
    struct text text;
    bool suggested; /* the first character typed replaces the text */
};

void field_suggest(struct field *field, const char *string);

/* Takes a character or an erasure, and returns whether the event was one. */
bool field_update(struct field *field, const struct event *event);

/* Shows as much of the end as fits on the area's first line, and puts the cursor there. */
void field_draw(const struct field *field, struct canvas *canvas, struct rect area);

#endif
