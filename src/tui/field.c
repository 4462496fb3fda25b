#include "tui/field.h"

#include <string.h>

#include "base/utf8.h"

void field_suggest(struct field *field, const char *string)
{
    text_clear(&field->text);
    text_add(&field->text, string);
    field->suggested = true;
}

static void erase_last(struct text *text)
{
    const char *last = text_string(text);
    for (const char *next = last; *next; utf8_next(&next))
        last = next;
    if (*last) {
        text->length -= strlen(last);
        text->bytes[text->length] = '\0';
    }
}

bool field_update(struct field *field, const struct event *event)
{
    if (event->type != EVENT_KEY)
        return false;
    if (event->character && !utf8_is_control(event->character)) {
        char bytes[UTF8_MAX_BYTES];
        if (field->suggested)
            text_clear(&field->text);
        text_add_bytes(&field->text, bytes, utf8_encode(event->character, bytes));
    } else if (event->action == ACTION_PANEL_ERASE) {
        erase_last(&field->text);
    } else {
        return false;
    }
    field->suggested = false;
    return true;
}

void field_draw(const struct field *field, struct canvas *canvas, struct rect area)
{
    const char *shown = text_string(&field->text);
    for (int length = (int)utf8_length(shown); length > 0 && length >= area.width; length--)
        utf8_next(&shown);
    while (*shown && canvas_wide_columns(shown) >= area.width)
        utf8_next(&shown);
    struct style style = {INK_GIVEN, PAPER_NONE,
                          field->suggested ? EMPHASIS_REVERSE : EMPHASIS_BOLD};
    canvas_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, PAPER_BAR);
    canvas->cursor_x = canvas_wide_text(canvas, area.x, area.y, style, shown);
    canvas->cursor_y = area.y;
}
