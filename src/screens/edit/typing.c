/* What keys, clicks and pastes do to the editor's text and cursor. */
#include <string.h>

#include "base/utf8.h"
#include "format/lines.h"
#include "screens/edit/state.h"

enum {
    WHEEL_LINES = 3,
};

static void move_by_lines(struct editor *editor, int lines)
{
    struct buffer *buffer = &editor->buffer;
    long line = (long)buffer_line_number(buffer, buffer->cursor) + lines;
    buffer->cursor = buffer_place(buffer, (size_t)MAX(line, 1), editor->goal_column);
}

static void place_cursor(struct editor *editor, size_t place)
{
    editor->buffer.cursor = place;
    editor->goal_column = buffer_column(&editor->buffer, place);
}

static void follow_mouse(struct editor *editor, const struct event *event)
{
    if (mouse_wheel(event->button))
        move_by_lines(editor, mouse_wheel(event->button) * WHEEL_LINES);
    else if (event->button == MOUSE_LEFT && event->spot.type == SPOT_OTHER)
        place_cursor(editor, MIN(event->spot.id, editor->buffer.text.length));
}

bool editor_move(struct editor *editor, const struct event *event)
{
    const struct buffer *buffer = &editor->buffer;
    enum action action = event->action;
    if (event->type == EVENT_MOUSE)
        follow_mouse(editor, event);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        move_by_lines(editor, action == ACTION_UP ? -1 : 1);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        move_by_lines(editor, action == ACTION_PAGE_UP ? -editor->page : editor->page);
    else if (action == ACTION_LEFT)
        place_cursor(editor, buffer_before(buffer, buffer->cursor));
    else if (action == ACTION_RIGHT)
        place_cursor(editor, buffer_after(buffer, buffer->cursor));
    else if (action == ACTION_ROW_START)
        place_cursor(editor, buffer_line_at(buffer, buffer->cursor).start);
    else if (action == ACTION_ROW_END)
        place_cursor(editor, buffer_line_at(buffer, buffer->cursor).end);
    else if (action == ACTION_EDITOR_FAULT && editor->reading.fault.line && !editor->reading.puzzle)
        place_cursor(editor, reading_fault_place(&editor->reading, buffer));
    else
        return false;
    editor->typed_to = 0;
    return true;
}

static bool is_gap(char character)
{
    return !character || strchr(" \t\n", character);
}

bool editor_has_room(struct editor *editor, const char *text)
{
    bool fits = editor->buffer.text.length + strlen(text) <= MAX_PUZZLE_BYTES;
    if (!fits)
        text_add(&editor->message, "The editor holds at most 1 MiB, so that was left out.");
    return fits;
}

static void insert(struct editor *editor, struct span span, const char *text, bool joined)
{
    if (editor_has_room(editor, text))
        buffer_replace(&editor->buffer, span, text, joined);
}

/* Typing over steps past a gap that is already there, and replaces a field of one character. */
static void type(struct editor *editor, uint32_t character, bool joined)
{
    struct buffer *buffer = &editor->buffer;
    const char *text = text_string(&buffer->text);
    struct span span = {buffer->cursor, buffer->cursor};
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    utf8_encode(character, bytes);

    bool gap = is_gap(bytes[0]);
    if (editor->typing_over && gap && text[span.start] == bytes[0] &&
        !is_gap(text[span.start + 1])) {
        buffer->cursor++;
        return;
    }
    if (editor->typing_over && !gap && (!span.start || is_gap(text[span.start - 1])) &&
        !is_gap(text[span.start]) && is_gap(text[span.start + 1]))
        span.end++;
    insert(editor, span, bytes, joined);
    if (!gap)
        editor->typed_to = buffer->cursor;
}

static void erase(struct buffer *buffer, size_t start, size_t end)
{
    buffer_replace(buffer, (struct span){start, end}, "", false);
}

bool editor_type(struct editor *editor, const struct event *event)
{
    struct buffer *buffer = &editor->buffer;
    struct span line = buffer_line_at(buffer, buffer->cursor);
    bool in_word = editor->typed_to && editor->typed_to == buffer->cursor;
    enum action action = event->action;
    editor->typed_to = 0;

    if (event->character && !utf8_is_control(event->character))
        type(editor, event->character, in_word);
    else if (action == ACTION_EDITOR_NEWLINE)
        type(editor, '\n', in_word);
    else if (action == ACTION_EDITOR_BACKSPACE)
        erase(buffer, buffer_before(buffer, buffer->cursor), buffer->cursor);
    else if (action == ACTION_EDITOR_DELETE)
        erase(buffer, buffer->cursor, buffer_after(buffer, buffer->cursor));
    else if (action == ACTION_EDITOR_DELETE_LINE)
        erase(buffer, line.start, buffer_after(buffer, line.end));
    else if (action == ACTION_EDITOR_UNDO)
        text_add(&editor->message, buffer_undo(buffer) ? "" : "Nothing to undo.");
    else if (action == ACTION_EDITOR_REDO)
        text_add(&editor->message, buffer_redo(buffer) ? "" : "Nothing to redo.");
    else
        return false;
    place_cursor(editor, buffer->cursor);
    return true;
}

void editor_paste(struct editor *editor, const char *text)
{
    struct buffer *buffer = &editor->buffer;
    editor->typed_to = 0;
    insert(editor, (struct span){buffer->cursor, buffer->cursor}, text, false);
    place_cursor(editor, buffer->cursor);
}
