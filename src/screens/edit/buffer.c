#include "screens/edit/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static void add_with_newlines(struct text *out, const char *text)
{
    for (; *text; text++) {
        if (*text != '\r')
            text_add_char(out, *text);
        else if (text[1] != '\n')
            text_add_char(out, '\n');
    }
}

void buffer_init(struct buffer *buffer, const char *text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    *buffer = (struct buffer){0};
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        text += strlen(byte_order_mark);
    add_with_newlines(&buffer->text, text);
}

static void forget_undone(struct buffer *buffer)
{
    while (buffer->changes.count > buffer->applied)
        text_free(&buffer->changes.items[--buffer->changes.count].other);
}

void buffer_free(struct buffer *buffer)
{
    buffer->applied = 0;
    forget_undone(buffer);
    free(buffer->changes.items);
    text_free(&buffer->text);
}

/* Swaps a change's span of the text with its `other`. Doing so again undoes it, so one function
 * serves for editing, undo and redo. */
static void exchange(struct buffer *buffer, struct buffer_change *change)
{
    const char *old = text_string(&buffer->text);
    struct text taken = {0};
    text_add_bytes(&taken, old + change->start, change->length);

    struct text changed = {0};
    text_add_bytes(&changed, old, change->start);
    text_add(&changed, text_string(&change->other));
    buffer->cursor = changed.length;
    text_add(&changed, old + change->start + change->length);

    change->length = change->other.length;
    text_free(&change->other);
    change->other = taken;
    text_free(&buffer->text);
    buffer->text = changed;
    buffer->revision++;
}

void buffer_replace(struct buffer *buffer, struct span span, const char *text, bool joined)
{
    if (span.start == span.end && !*text)
        return;
    struct buffer_change change = {
        span.start, span.end - span.start, {0}, joined && buffer->applied};
    add_with_newlines(&change.other, text);
    exchange(buffer, &change);
    forget_undone(buffer);
    LIST_PUSH(buffer->changes, change);
    buffer->applied++;
}

bool buffer_undo(struct buffer *buffer)
{
    if (!buffer->applied)
        return false;
    do
        exchange(buffer, &buffer->changes.items[--buffer->applied]);
    while (buffer->changes.items[buffer->applied].joined);
    return true;
}

bool buffer_redo(struct buffer *buffer)
{
    if (buffer->applied == buffer->changes.count)
        return false;
    do
        exchange(buffer, &buffer->changes.items[buffer->applied++]);
    while (buffer->applied < buffer->changes.count &&
           buffer->changes.items[buffer->applied].joined);
    return true;
}

size_t buffer_after(const struct buffer *buffer, size_t place)
{
    const char *text = text_string(&buffer->text);
    const char *next = text + place;
    if (*next)
        utf8_next(&next);
    return (size_t)(next - text);
}

/* Only decoding forwards tells a malformed byte from the tail of a character. */
size_t buffer_before(const struct buffer *buffer, size_t place)
{
    for (size_t length = MIN(place, UTF8_MAX_BYTES); length > 0; length--) {
        if (buffer_after(buffer, place - length) == place)
            return place - length;
    }
    return place ? place - 1 : 0;
}

struct span buffer_line_at(const struct buffer *buffer, size_t place)
{
    const char *text = text_string(&buffer->text);
    struct span line = {place, place + strcspn(text + place, "\n")};
    while (line.start > 0 && text[line.start - 1] != '\n')
        line.start--;
    return line;
}

size_t buffer_line_number(const struct buffer *buffer, size_t place)
{
    const char *text = text_string(&buffer->text);
    size_t number = 1;
    for (size_t i = 0; i < place; i++)
        number += text[i] == '\n';
    return number;
}

size_t buffer_column(const struct buffer *buffer, size_t place)
{
    size_t column = 0;
    for (size_t at = buffer_line_at(buffer, place).start; at < place; at = buffer_after(buffer, at))
        column++;
    return column;
}

size_t buffer_place(const struct buffer *buffer, size_t line, size_t column)
{
    const char *text = text_string(&buffer->text);
    size_t place = 0;
    for (const char *end; line > 1 && (end = strchr(text + place, '\n')); line--)
        place = (size_t)(end - text) + 1;
    for (; column > 0 && text[place] && text[place] != '\n'; column--)
        place = buffer_after(buffer, place);
    return place;
}
