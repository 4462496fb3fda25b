/* Text being edited, with a cursor and undo. Places are byte offsets, and lines count from 1. A
 * zeroed buffer is empty; its owner calls buffer_free(). */
#ifndef GRIDWIT_SCREENS_EDIT_BUFFER_H
#define GRIDWIT_SCREENS_EDIT_BUFFER_H

#include "base/list.h"
#include "base/text.h"

struct span {
    size_t start, end;
};

struct buffer_change {
    size_t start;
    size_t length;     /* of what stands in the text */
    struct text other; /* what undoing, or redoing, puts in its place */
    bool joined;       /* it is undone with the change before */
};

struct buffer {
    struct text text;
    size_t cursor;
    size_t revision; /* grows whenever the text changes */
    LIST(struct buffer_change) changes;
    size_t applied; /* how many of the changes are not undone */
};

/* Starts on a copy of `text`, with its line ends made newlines. */
void buffer_init(struct buffer *buffer, const char *text);
void buffer_free(struct buffer *buffer);

/* Puts `text` in place of a span, and the cursor after it. */
void buffer_replace(struct buffer *buffer, struct span span, const char *text, bool joined);

/* Each returns false if there is nothing to do. */
bool buffer_undo(struct buffer *buffer);
bool buffer_redo(struct buffer *buffer);

/* The place a character further on, or back; at either end, the same place. */
size_t buffer_after(const struct buffer *buffer, size_t place);
size_t buffer_before(const struct buffer *buffer, size_t place);

/* The line around a place, without its newline. */
struct span buffer_line_at(const struct buffer *buffer, size_t place);
size_t buffer_line_number(const struct buffer *buffer, size_t place);

/* How many characters of its line come before a place. */
size_t buffer_column(const struct buffer *buffer, size_t place);

/* The nearest place to a line and column. */
size_t buffer_place(const struct buffer *buffer, size_t line, size_t column);

#endif
