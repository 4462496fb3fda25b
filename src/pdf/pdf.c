#include "pdf/pdf.h"

#include <cairo-pdf.h>
#include <math.h>
#include <pango/pangocairo.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "print/pages.h"

enum {
    FONT_SIZE = 64, /* all text is set in this size and scaled, so that each font is loaded once */
    CLEARANCE = 2,
};

static const double thinnest_line = 0.25; /* in points; a printer may lose anything finer */
static const double least_shrink = 0.75;
static const double digit_height = 0.75; /* of the size */

struct pdf_pen {
    struct pen pen;
    cairo_t *cairo;
    PangoLayout *layouts[2]; /* plain and bold */
    double scale;
    bool lacks_glyphs;
};

static void set_shade(cairo_t *cairo, enum pen_shade shade)
{
    double grey = (double)shade / SHADE_WHITE;
    cairo_set_source_rgb(cairo, grey, grey, grey);
}

static void stroke_path(const struct pdf_pen *pdf, enum pen_stroke stroke, enum pen_shade shade)
{
    bool heavy = stroke == STROKE_HEAVY, bold = stroke == STROKE_BOLD;
    set_shade(pdf->cairo, shade);
    cairo_set_line_width(pdf->cairo, fmax(1, thinnest_line / pdf->scale) * (heavy  ? HEAVY_WIDTH
                                                                            : bold ? BOLD_WIDTH
                                                                                   : 1));
    cairo_set_line_cap(pdf->cairo, heavy  ? CAIRO_LINE_CAP_SQUARE
                                   : bold ? CAIRO_LINE_CAP_ROUND
                                          : CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(pdf->cairo, &(double){DASH_LENGTH}, stroke == STROKE_DASHED, 0);
    cairo_stroke(pdf->cairo);
}

static void paint_path(const struct pdf_pen *pdf, enum pen_shade fill, enum pen_shade edge)
{
    if (fill != SHADE_NONE) {
        set_shade(pdf->cairo, fill);
        cairo_fill_preserve(pdf->cairo);
    }
    if (edge != SHADE_NONE)
        stroke_path(pdf, STROKE_THIN, edge);
    cairo_new_path(pdf->cairo);
}

static void draw_box(struct pen *pen, struct pen_box box, enum pen_shade fill, enum pen_shade edge)
{
    const struct pdf_pen *pdf = (struct pdf_pen *)pen;
    cairo_rectangle(pdf->cairo, box.x, box.y, box.width, box.height);
    paint_path(pdf, fill, edge);
}

static void draw_circle(struct pen *pen, struct pen_circle circle, enum pen_shade fill,
                        enum pen_shade edge)
{
    const struct pdf_pen *pdf = (struct pdf_pen *)pen;
    cairo_arc(pdf->cairo, circle.x, circle.y, circle.radius, 0, 2 * G_PI);
    paint_path(pdf, fill, edge);
}

static void draw_lines(struct pen *pen, const struct pen_line *lines, size_t count,
                       enum pen_stroke stroke)
{
    const struct pdf_pen *pdf = (struct pdf_pen *)pen;
    for (const struct pen_line *line = lines; line < lines + count; line++) {
        cairo_move_to(pdf->cairo, line->x1, line->y1);
        cairo_line_to(pdf->cairo, line->x2, line->y2);
    }
    stroke_path(pdf, stroke, SHADE_BLACK);
}

/* A copy, for free(), without Unicode's noncharacters, for which cairo gives up the whole file. */
static char *acceptable(const char *words)
{
    struct text kept = {0};
    while (*words) {
        const char *start = words;
        uint32_t character = utf8_next(&words);
        if ((character & 0xFFFE) != 0xFFFE && (character < 0xFDD0 || character > 0xFDEF))
            text_add_bytes(&kept, start, (size_t)(words - start));
    }
    return kept.bytes ? kept.bytes : xstrdup("");
}

/* Fits the text to its room. Returns the pen's units for one of the layout's. */
static double set_text(PangoLayout *layout, const struct pen_text *text)
{
    char *words = acceptable(text->words);
    pango_layout_set_width(layout, -1);
    pango_layout_set_text(layout, words, -1);
    free(words);

    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    double scale = text->size / FONT_SIZE;
    if (text->room <= 0 || width * scale <= text->room)
        return scale;
    if (width * scale * least_shrink <= text->room)
        return text->room / width;
    scale *= least_shrink;
    pango_layout_set_width(layout, pango_units_from_double(text->room / scale));
    pango_layout_set_height(layout, text->wraps ? -2 : -1); /* in lines, if negative */
    return scale;
}

static void draw_text(struct pen *pen, const struct pen_text *text)
{
    static const double shares[] = {[ANCHOR_START] = 0, [ANCHOR_MIDDLE] = 0.5, [ANCHOR_END] = 1};
    struct pdf_pen *pdf = (struct pdf_pen *)pen;
    PangoLayout *layout = pdf->layouts[text->bold];
    double scale = set_text(layout, text);
    pdf->lacks_glyphs |= pango_layout_get_unknown_glyphs_count(layout) > 0;

    /* Line by line, as fonts for other scripts would space them too widely for their room. */
    for (int row = 0; row < pango_layout_get_line_count(layout); row++) {
        PangoLayoutLine *line = pango_layout_get_line_readonly(layout, row);
        PangoRectangle extent;
        pango_layout_line_get_extents(line, NULL, &extent);
        double width = pango_units_to_double(extent.width) * scale;
        double x = text->x - width * shares[text->anchor];
        double y = text->y + row * text->size;
        double rise = text->size * digit_height + CLEARANCE;
        if (text->clears)
            draw_box(pen,
                     (struct pen_box){x - 1, y - rise, width + 1 + CLEARANCE, rise + CLEARANCE},
                     SHADE_WHITE, SHADE_NONE);
        cairo_save(pdf->cairo);
        set_shade(pdf->cairo, text->shade);
        cairo_move_to(pdf->cairo, x, y);
        cairo_scale(pdf->cairo, scale, scale);
        pango_cairo_show_layout_line(pdf->cairo, line);
        cairo_restore(pdf->cairo);
    }
    cairo_new_path(pdf->cairo);
}

static void place(struct pen *pen, double x, double y, double scale)
{
    struct pdf_pen *pdf = (struct pdf_pen *)pen;
    cairo_set_matrix(pdf->cairo, &(cairo_matrix_t){.xx = scale, .yy = scale, .x0 = x, .y0 = y});
    pdf->scale = scale;
}

static void end_page(struct pen *pen)
{
    cairo_show_page(((struct pdf_pen *)pen)->cairo);
}

/* Paper has no pixels to fit the letters to. */
static PangoContext *unhinted_context(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    return context;
}

static PangoLayout *layout_new(PangoContext *context, const char *font)
{
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *description = pango_font_description_from_string(font);
    pango_font_description_set_absolute_size(description, FONT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static cairo_status_t write_bytes(void *file, const unsigned char *bytes, unsigned count)
{
    return fwrite(bytes, 1, count, file) == count ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

bool pdf_write(FILE *file, const struct book *book, bool *lacks_glyphs, struct error *error)
{
    const struct paper_info *paper = &papers[book->paper];
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(write_bytes, file, paper->width, paper->height);
    char *title = acceptable(book->title);
    if (*title)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, PACKAGE_STRING);
    free(title);

    PangoContext *context = unhinted_context();
    struct pdf_pen pdf = {
        .pen = {draw_box, draw_circle, draw_lines, draw_text, place, end_page},
        .cairo = cairo_create(surface),
        .layouts = {layout_new(context, "sans-serif"), layout_new(context, "sans-serif bold")},
    };
    pango_layout_set_text(pdf.layouts[0], "0123456789", -1);
    bool has_font = pango_layout_get_unknown_glyphs_count(pdf.layouts[0]) == 0;
    if (has_font)
        pages_draw(&pdf.pen, book);
    *lacks_glyphs = pdf.lacks_glyphs;

    cairo_status_t status = cairo_status(pdf.cairo);
    cairo_destroy(pdf.cairo);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    g_object_unref(pdf.layouts[0]);
    g_object_unref(pdf.layouts[1]);
    g_object_unref(context);
    if (!has_font)
        return error_set(error, 0, "no font is installed (Debian package: fonts-dejavu-core)");
    return status == CAIRO_STATUS_SUCCESS ||
           error_set(error, 0, "cannot make the PDF: %s", cairo_status_to_string(status));
}
