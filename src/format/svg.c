/* A pen that writes SVG, and a page of one puzzle drawn with it. */
#include "base/alloc.h"
#include "base/utf8.h"
#include "format/legend.h"
#include "format/picture.h"
#include "format/writer.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"

/* In the pen's units. */
enum {
    CELL = PICTURE_CELL,
    MARGIN = 12,
    CAPTION = 28,
    CAPTION_BASELINE = 24,
    CAPTION_SIZE = 13,
    RULES_SIZE = 11,
};

static const double cell_millimetres = 13;
static const double page_millimetres = 180;

struct svg_pen {
    struct pen pen;
    struct text *out;
};

static struct text *output_of(struct pen *pen)
{
    return ((struct svg_pen *)pen)->out;
}

static struct name colour_of(enum pen_shade shade)
{
    return shade == SHADE_NONE ? name_printf("none")
                               : name_printf("#%03x", 0x111U * (unsigned)shade);
}

static void draw_box(struct pen *pen, struct pen_box box, enum pen_shade fill, enum pen_shade edge)
{
    text_printf(output_of(pen),
                "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"%s\" stroke=\"%s\"/>\n",
                box.x, box.y, box.width, box.height, colour_of(fill).text, colour_of(edge).text);
}

static void draw_circle(struct pen *pen, struct pen_circle circle, enum pen_shade fill,
                        enum pen_shade edge)
{
    text_printf(output_of(pen),
                "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"%s\" stroke=\"%s\"/>\n", circle.x,
                circle.y, circle.radius, colour_of(fill).text, colour_of(edge).text);
}

static void draw_lines(struct pen *pen, const struct pen_line *lines, size_t count,
                       enum pen_stroke stroke)
{
    struct text *out = output_of(pen);
    if (stroke == STROKE_THIN && count == 1) {
        text_printf(out, "<path stroke=\"black\" d=\"M%g %gl%g %g\"/>\n", lines->x1, lines->y1,
                    lines->x2 - lines->x1, lines->y2 - lines->y1);
        return;
    }
    text_add(out, "<path fill=\"none\" stroke=\"black\"");
    if (stroke == STROKE_HEAVY)
        text_printf(out, " stroke-width=\"%d\" stroke-linecap=\"square\"", HEAVY_WIDTH);
    if (stroke == STROKE_BOLD)
        text_printf(out, " stroke-width=\"%d\" stroke-linecap=\"round\"", BOLD_WIDTH);
    if (stroke == STROKE_DASHED)
        text_printf(out, " stroke-dasharray=\"%d %d\"", DASH_LENGTH, DASH_LENGTH);
    text_add(out, " d=\"");
    for (const struct pen_line *line = lines; line < lines + count; line++)
        text_printf(out, "M%g %gL%g %g", line->x1, line->y1, line->x2, line->y2);
    text_add(out, "\"/>\n");
}

static void add_text(struct text *out, const struct pen_text *text, const char *attributes)
{
    static const char *const anchors[] = {
        [ANCHOR_START] = "",
        [ANCHOR_MIDDLE] = " text-anchor=\"middle\"",
        [ANCHOR_END] = " text-anchor=\"end\"",
    };
    text_printf(out, "<text x=\"%g\" y=\"%g\" font-size=\"%g\"%s%s%s", text->x, text->y, text->size,
                anchors[text->anchor], text->bold ? " font-weight=\"bold\"" : "", attributes);
    if (text->shade != SHADE_BLACK)
        text_printf(out, " fill=\"%s\"", colour_of(text->shade).text);
    text_add_char(out, '>');
    const char *words = text->words;
    while (*words) {
        const char *start = words;
        uint32_t character = utf8_next(&words);
        if (character == '<' || character == '>' || character == '&')
            text_printf(out, "&#%u;", (unsigned)character);
        else if (character != 0xFFFE && character != 0xFFFF) /* which XML forbids */
            text_add_bytes(out, start, (size_t)(words - start));
    }
    text_add(out, "</text>\n");
}

static void draw_text(struct pen *pen, const struct pen_text *text)
{
    if (text->clears)
        add_text(output_of(pen), text,
                 " stroke=\"white\" stroke-width=\"4\" stroke-linejoin=\"round\"");
    add_text(output_of(pen), text, "");
}

static void draw_caption(struct pen *pen, const struct puzzle *puzzle)
{
    struct text caption = {0};
    if (!*puzzle->name)
        statement_add_heading(&caption, puzzle);
    text_printf(&caption, "%s%s%s", *puzzle->name ? puzzle->name : name_of_shape(puzzle).text,
                *puzzle->level ? ", " : "", puzzle->level);
    pen->text(pen, &(struct pen_text){text_string(&caption),
                                      .y = puzzle->height * CELL + CAPTION_BASELINE,
                                      .size = CAPTION_SIZE});
    text_free(&caption);
}

void write_svg(struct text *out, const struct puzzle *puzzle, const uint8_t *values)
{
    int width = puzzle->width * CELL + 2 * MARGIN;
    struct pen_text rules = {.y = puzzle->height * CELL + CAPTION + CAPTION_SIZE,
                             .size = RULES_SIZE,
                             .room = puzzle->width * CELL};
    int height =
        puzzle->height * CELL + 2 * MARGIN + CAPTION + (int)legend_draw(NULL, puzzle, rules);
    double scale = MIN(cell_millimetres / CELL, page_millimetres / MAX(width, height));
    text_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.1fmm\" height=\"%.1fmm\" viewBox=\"0 "
        "0 %d %d\" font-family=\"sans-serif\">\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"white\"/>\n<g transform=\"translate(%d %d)\">\n",
        width * scale, height * scale, width, height, width, height, MARGIN, MARGIN);
    struct svg_pen svg = {
        {.box = draw_box, .circle = draw_circle, .lines = draw_lines, .text = draw_text}, out};
    picture_draw(&svg.pen, puzzle, values, PICTURE_BRIEF);
    draw_caption(&svg.pen, puzzle);
    legend_draw(&svg.pen, puzzle, rules);
    text_add(out, "</g>\n</svg>\n");
}

static void write_unsolved(struct text *out, const struct puzzle *puzzle)
{
    write_svg(out, puzzle, puzzle->givens);
}

const struct writer svg_writer = {"svg", ANY_KIND, EXTENT_DOCUMENT, write_unsolved, NULL, true};
