#include "tui/plot.h"

#include <math.h>

#include "base/alloc.h"

enum {
    BRAILLE_BLANK = 0x2800,
    BRAILLE_FULL = 0x28FF,
    DECADE = 10,
};

double plot_next_round(double number)
{
    double unit = 1;
    while (unit * DECADE <= number)
        unit *= DECADE;
    if (number < 1)
        return 1;
    return number < 2 * unit            ? 2 * unit
           : number < unit * DECADE / 2 ? unit * DECADE / 2
                                        : unit * DECADE;
}

struct dot plot_place(struct rect area, double across, double up)
{
    return (struct dot){(int)lround(across * (area.width * DOTS_ACROSS - 1)),
                        (int)ceil(up * (area.height * DOTS_DOWN - 1))};
}

int plot_column(struct rect area, struct dot dot)
{
    return area.x + dot.x / DOTS_ACROSS;
}

int plot_row(struct rect area, struct dot dot)
{
    return area.y + area.height - 1 - dot.y / DOTS_DOWN;
}

void plot_dot(struct canvas *canvas, struct rect area, struct dot dot, enum ink ink, char mark)
{
    static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {
        {0x40, 0x80}, {0x04, 0x20}, {0x02, 0x10}, {0x01, 0x08}};

    int x = plot_column(area, dot), y = plot_row(area, dot);
    const struct glyph *under = canvas_at(canvas, x, y);
    uint32_t character = (uint32_t)mark;
    if (under && canvas->unicode) {
        bool dotted = under->character >= BRAILLE_BLANK && under->character <= BRAILLE_FULL;
        character = (dotted ? under->character : BRAILLE_BLANK) |
                    bits[dot.y % DOTS_DOWN][dot.x % DOTS_ACROSS];
    }
    canvas_put(canvas, x, y, PLAIN(ink), character);
}

void plot_upright(struct canvas *canvas, struct rect area, struct dot dot, int y, enum ink ink,
                  char mark)
{
    for (int at = MIN(y, dot.y); at <= MAX(y, dot.y); at++)
        plot_dot(canvas, area, (struct dot){dot.x, at}, ink, mark);
}

void plot_axes(struct canvas *canvas, struct rect area)
{
    int bottom = area.y + area.height;
    for (int y = area.y; y < bottom; y++)
        canvas_put(canvas, area.x - 1, y, PLAIN(INK_DIM), U'│');
    canvas_put(canvas, area.x - 1, bottom, PLAIN(INK_DIM), U'└');
    for (int x = area.x; x < area.x + area.width; x++)
        canvas_put(canvas, x, bottom, PLAIN(INK_DIM), U'─');
}

void plot_label(struct canvas *canvas, struct rect area, int row, const char *label)
{
    canvas_text_right(canvas, area.x - 1, row, PLAIN(INK_DIM), label);
    canvas_put(canvas, area.x - 1, row, PLAIN(INK_DIM), U'┤');
}
