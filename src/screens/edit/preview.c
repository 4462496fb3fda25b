#include "screens/edit/preview.h"

#include "board/compact.h"
#include "board/paint.h"

enum {
    LABEL_WIDTH = 3,
    ROOM_FOR_TWO_VALUES = 3,
};

/* The roomiest of the layouts that show the most squares. */
static const struct layout *choose_layout(const struct puzzle *puzzle, struct rect area)
{
    const struct layout *best = compact_next_layout(puzzle, NULL);
    int most = 0;
    for (const struct layout *layout = best; layout; layout = compact_next_layout(puzzle, layout)) {
        struct geometry fit = compact_fit(puzzle, layout, area, (struct point){0});
        if (fit.columns.count * fit.rows.count > most) {
            most = fit.columns.count * fit.rows.count;
            best = layout;
        }
    }
    return best;
}

static struct span field_at(const struct preview *preview, int x, int y)
{
    return preview->reading->fields[y * preview->reading->draft->width + x];
}

static bool has_cursor(const struct preview *preview, int x, int y)
{
    struct span field = field_at(preview, x, y);
    return field.end && field.start <= preview->cursor && preview->cursor <= field.end;
}

static bool is_in_doubt(const struct preview *preview, int x, int y)
{
    size_t cell = puzzle_cell_at(preview->reading->outline, x, y);
    return preview->first && cell != NO_CELL && preview->first[cell] != preview->second[cell];
}

/* The cursor's square, or else the first that is marked. */
static bool find_focus(const struct preview *preview, struct point *focus)
{
    const struct puzzle *puzzle = preview->reading->outline;
    bool found = false;
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++) {
            bool marked =
                draft_at(preview->reading->draft, x, y)->wrong || is_in_doubt(preview, x, y);
            if (has_cursor(preview, x, y) || (marked && !found)) {
                *focus = (struct point){x, y};
                found = true;
            }
        }
    }
    return found;
}

static int scroll_to(const struct axis *axis, int index)
{
    return MIN(MAX(axis->first, index - axis->count + 1), index - axis->gutter);
}

static void arrange(struct geometry *geometry, const struct preview *preview, struct rect area)
{
    const struct puzzle *puzzle = preview->reading->outline;
    const struct layout *layout = choose_layout(puzzle, area);
    struct point first = {geometry->columns.first, geometry->rows.first};
    *geometry = compact_fit(puzzle, layout, area, first);
    struct point focus = {0};
    if (find_focus(preview, &focus))
        first = (struct point){scroll_to(&geometry->columns, focus.x),
                               scroll_to(&geometry->rows, focus.y)};
    area.x += area.width - compact_extent(geometry).width;
    *geometry = compact_fit(puzzle, layout, area, first);
}

static void mark_wrong(struct canvas *canvas, struct rect square)
{
    compact_tint(canvas, square, PAPER_REMOVAL);
    int y = geometry_centre(square).y;
    for (int x = square.x + square.width - 1; x >= square.x; x--) {
        const struct glyph *glyph = canvas_at(canvas, x, y);
        if (glyph && glyph->character == ' ') {
            canvas_put(canvas, x, y, STYLE_REMOVAL, '!');
            return;
        }
    }
}

static void mark_doubt(struct canvas *canvas, struct rect square, int first, int second)
{
    struct point at = geometry_centre(square);
    compact_tint(canvas, square, PAPER_REMOVAL);
    if (square.width < ROOM_FOR_TWO_VALUES)
        canvas_put(canvas, at.x, at.y, STYLE_REMOVAL, '?');
    else
        canvas_printf(canvas, MAX(at.x - 1, square.x), at.y, STYLE_REMOVAL, "%c/%c",
                      digit_char(first), digit_char(second));
}

static void mark_square(struct canvas *canvas, const struct preview *preview, struct rect square,
                        int x, int y)
{
    size_t cell = puzzle_cell_at(preview->reading->outline, x, y);
    struct span field = field_at(preview, x, y);
    canvas_spot(canvas, square,
                (struct spot){.type = field.end ? SPOT_OTHER : SPOT_NONE, .id = field.start});
    if (draft_at(preview->reading->draft, x, y)->wrong)
        mark_wrong(canvas, square);
    else if (is_in_doubt(preview, x, y))
        mark_doubt(canvas, square, preview->first[cell], preview->second[cell]);
    else if (has_cursor(preview, x, y))
        compact_tint(canvas, square, PAPER_CURSOR);
}

/* In a scrolled grid the gutter shows the clues of other squares. */
static bool shows_own_square(const struct geometry *geometry, int x, int y)
{
    const struct axis *columns = &geometry->columns, *rows = &geometry->rows;
    return (!columns->first || x >= columns->first + columns->gutter) &&
           (!rows->first || y >= rows->first + rows->gutter);
}

int edit_preview_draw(struct canvas *canvas, struct rect area, const struct preview *preview,
                      struct geometry *geometry)
{
    const struct puzzle *puzzle = preview->reading->outline;
    arrange(
        geometry, preview,
        (struct rect){area.x + LABEL_WIDTH, area.y + 1, area.width - LABEL_WIDTH, area.height - 1});

    /* Messages name cells, so this board has the labels that compact ones do without. */
    struct layout layout = *geometry->layout;
    layout.unlabelled = false;
    struct geometry labelled = *geometry;
    labelled.layout = &layout;
    compact_draw(canvas, &labelled,
                 &(struct compact_board){.puzzle = puzzle, .values = puzzle->givens});
    FOR_EACH_SQUARE (x, y, geometry) {
        if (shows_own_square(geometry, x, y))
            mark_square(canvas, preview, geometry_square(geometry, x, y), x, y);
    }
    return compact_extent(geometry).width + LABEL_WIDTH;
}
