#include "tui/canvas.h"

#include <stdarg.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"
#include "tui/ascii.h"

void canvas_reset(struct canvas *canvas, int width, int height)
{
    free(canvas->glyphs);
    free(canvas->spots);
    canvas->width = MAX(width, 0);
    canvas->height = MAX(height, 0);
    canvas->cursor_x = canvas->cursor_y = -1;
    canvas->glyphs = xcalloc((size_t)canvas->width * (size_t)canvas->height, sizeof(struct glyph));
    canvas->spots = xcalloc((size_t)canvas->width * (size_t)canvas->height, sizeof(struct spot));
    canvas_fill(canvas, (struct rect){0, 0, width, height}, PAPER_NONE);
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->glyphs);
    free(canvas->spots);
    *canvas = (struct canvas){0};
}

struct glyph *canvas_at(const struct canvas *canvas, int x, int y)
{
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return NULL;
    return &canvas->glyphs[(size_t)y * (size_t)canvas->width + (size_t)x];
}

int canvas_put(struct canvas *canvas, int x, int y, struct style style, uint32_t character)
{
    int columns = wcwidth((wchar_t)character);
    if (utf8_is_control(character) || columns > 1)
        character = '?';
    else if (columns == 0)
        return x;

    if (!canvas->unicode)
        character = canvas->console ? ascii_console_likeness(character) : ascii_likeness(character);

    struct glyph *glyph = canvas_at(canvas, x, y);
    if (glyph) {
        if (style.paper == PAPER_NONE)
            style.paper = glyph->style.paper;
        *glyph = (struct glyph){character, style};
    }
    return x + 1;
}

int canvas_text(struct canvas *canvas, int x, int y, struct style style, const char *text)
{
    while (*text)
        x = canvas_put(canvas, x, y, style, utf8_next(&text));
    return x;
}

int canvas_wide_text(struct canvas *canvas, int x, int y, struct style style, const char *text)
{
    while (*text) {
        uint32_t character = utf8_next(&text);
        struct glyph *head = canvas_at(canvas, x, y);
        x = canvas_put(canvas, x, y, style, character);
        if (wcwidth((wchar_t)character) != 2)
            continue;
        struct glyph *tail = canvas_at(canvas, x, y);
        x = canvas_put(canvas, x, y, style, '?');
        if (head && tail && canvas->unicode) {
            head->character = character;
            tail->character = WIDE_TAIL;
        }
    }
    return x;
}

int canvas_wide_columns(const char *text)
{
    return canvas_wide_text(&(struct canvas){0}, 0, 0, PLAIN(INK_TEXT), text);
}

int canvas_printf(struct canvas *canvas, int x, int y, struct style style, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    x = canvas_text(canvas, x, y, style, text_string(&text));
    text_free(&text);
    return x;
}

int canvas_text_right(struct canvas *canvas, int right, int y, struct style style, const char *text)
{
    int x = right - (int)utf8_length(text);
    canvas_text(canvas, x, y, style, text);
    return x;
}

void canvas_fill(struct canvas *canvas, struct rect area, enum paper paper)
{
    for (int y = MAX(area.y, 0); y < MIN(area.y + area.height, canvas->height); y++) {
        for (int x = MAX(area.x, 0); x < MIN(area.x + area.width, canvas->width); x++)
            *canvas_at(canvas, x, y) = (struct glyph){' ', {INK_TEXT, paper, EMPHASIS_NONE}};
    }
    canvas_spot(canvas, area, (struct spot){.type = SPOT_NONE});
}

void canvas_spot(struct canvas *canvas, struct rect area, struct spot spot)
{
    for (int y = MAX(area.y, 0); y < MIN(area.y + area.height, canvas->height); y++) {
        for (int x = MAX(area.x, 0); x < MIN(area.x + area.width, canvas->width); x++)
            canvas->spots[canvas_at(canvas, x, y) - canvas->glyphs] = spot;
    }
}

struct spot canvas_spot_at(const struct canvas *canvas, int x, int y)
{
    const struct glyph *glyph = canvas_at(canvas, x, y);
    return glyph ? canvas->spots[glyph - canvas->glyphs] : (struct spot){.type = SPOT_NONE};
}

int canvas_paragraph(struct canvas *canvas, struct rect area, struct style style, const char *text)
{
    int used = 0;
    for (; *text && used < area.height && area.width > 0; used++) {
        const char *line = text;
        const char *end = line + text_fit_line(line, (size_t)area.width, &text);
        int x = area.x;
        while (line < end)
            x = canvas_put(canvas, x, area.y + used, style, utf8_next(&line));
        if (*text && used + 1 == area.height)
            canvas_put(canvas, MIN(x, area.x + area.width - 1), area.y + used, style, U'…');
    }
    return used;
}

int canvas_paragraph_height(const char *text, int width)
{
    int height = 0;
    for (; *text && width > 0; height++)
        text_fit_line(text, (size_t)width, &text);
    return height;
}
