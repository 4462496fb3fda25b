#include "support/snapshot.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/scratch.h"
#include "support/test.h"

struct canvas snapshot_canvas(int width, int height)
{
    struct canvas canvas = {.unicode = true, .subscripts = true, .colour = true};
    canvas_reset(&canvas, width, height);
    return canvas;
}

static uint32_t shown_at(const struct canvas *canvas, int x, int y)
{
    const struct glyph *glyph = canvas_at(canvas, x, y);
    return glyph->character == ' ' && glyph->style.paper == PAPER_BLOCK ? U'░' : glyph->character;
}

char *snapshot_text(const struct canvas *canvas)
{
    struct text text = {0};
    for (int y = 0; y < canvas->height; y++) {
        int end = canvas->width;
        while (end > 0 && shown_at(canvas, end - 1, y) == ' ')
            end--;
        for (int x = 0; x < end; x++) {
            char bytes[UTF8_MAX_BYTES];
            if (shown_at(canvas, x, y) != WIDE_TAIL)
                text_add_bytes(&text, bytes, utf8_encode(shown_at(canvas, x, y), bytes));
        }
        text_add_char(&text, '\n');
    }
    return text.bytes ? text.bytes : xstrdup("");
}

static bool write_file(const char *path, const char *contents)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    bool written = fputs(contents, file) != EOF;
    return fclose(file) == 0 && written;
}

static bool file_holds(const char *path, const char *contents)
{
    char *held = file_contents(path);
    bool same = held && strcmp(held, contents) == 0;
    free(held);
    return same;
}

void assert_snapshot_at(const struct canvas *canvas, const char *name, const char *file, int line)
{
    const char *tests = getenv("TESTS_DIR");
    struct text path = {0};
    text_printf(&path, "%s/screens/snapshots/%s.txt", tests ? tests : "tests", name);

    char *drawn = snapshot_text(canvas);
    bool passed = getenv("UPDATE_SNAPSHOTS") ? write_file(text_string(&path), drawn)
                                             : file_holds(text_string(&path), drawn);
    if (!passed)
        fprintf(stderr, "%s does not hold this (UPDATE_SNAPSHOTS=1 writes it):\n%s",
                text_string(&path), drawn);
    free(drawn);
    text_free(&path);
    if (!passed)
        _fail(file, line);
}

void assert_canvas_shows_at(const struct canvas *canvas, const char *text, const char *file,
                            int line)
{
    char *drawn = snapshot_text(canvas);
    assert_contains_at(drawn, text, file, line);
    free(drawn);
}
