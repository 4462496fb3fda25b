#include "board/compact.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "board/board.h"
#include "board/paint.h"
#include "puzzle/check.h"
#include "puzzle/names.h"

#define CELL(width, height) .cell_width = (width), .cell_height = (height), .unlabelled = true
#define RULED(ruling) .column_ruling = RULING_##ruling, .row_ruling = RULING_##ruling

static const struct layout layouts[] = {
    {"large", FAMILY_BOXES, CELL(7, 3), RULED(CELLS)},
    {"wide", FAMILY_BOXES, CELL(5, 1), RULED(CELLS)},
    {"ruled", FAMILY_BOXES, CELL(3, 1), RULED(CELLS)},
    {"compact", FAMILY_BOXES, CELL(3, 1), RULED(BOXES), .open_cages = true},
    {"dense", FAMILY_BOXES, CELL(2, 1), RULED(BOXES), .open_cages = true},

    {"large", FAMILY_CAGES, CELL(7, 3), RULED(CELLS)},
    {"wide", FAMILY_CAGES, CELL(5, 1), RULED(CELLS), .open_cages = true},
    {"compact", FAMILY_CAGES, CELL(4, 1), RULED(CELLS), .open_cages = true},

    {"large", FAMILY_RUNS, CELL(7, 3), RULED(NONE)},
    {"wide", FAMILY_RUNS, CELL(5, 2), RULED(NONE)},
    {"compact", FAMILY_RUNS, CELL(4, 2), RULED(NONE)},
    {"flat", FAMILY_RUNS, CELL(5, 1), RULED(NONE)},
};

static const struct style mark_styles[MARK_COUNT] = {
    [MARK_TRIAL] = {INK_VALUE, PAPER_NONE, EMPHASIS_NONE},
    [MARK_GIVEN] = {INK_GIVEN, PAPER_NONE, EMPHASIS_BOLD},
    [MARK_PLAYED] = {INK_CLUE, PAPER_NONE, EMPHASIS_UNDERLINE},
    [MARK_CHANGED] = {INK_GIVEN, PAPER_CURSOR, EMPHASIS_BOLD},
    [MARK_CLASH] = {INK_BAD, PAPER_REMOVAL, EMPHASIS_BOLD},
    [MARK_GIVEN_CLASH] = {INK_GIVEN, PAPER_NONE, EMPHASIS_BOLD | EMPHASIS_UNDERLINE},
    [MARK_SOLVED] = {INK_GOOD, PAPER_NONE, EMPHASIS_NONE},
};

const struct layout *compact_next_layout(const struct puzzle *puzzle, const struct layout *previous)
{
    enum layout_family family = layout_next(puzzle, NULL)->family;
    struct needs needs = needs_of(puzzle);
    for (const struct layout *layout = previous ? previous + 1 : layouts;
         layout < layouts + COUNT_OF(layouts); layout++) {
        if (layout->family == family && needs_are_met(&needs, layout))
            return layout;
    }
    return NULL;
}

static void fit_and_scroll(struct axis *axis, int room, int first)
{
    axis_fit(axis, room);
    axis->first = CLAMP(first, 0, axis->total - axis->count);
}

struct geometry compact_fit(const struct puzzle *puzzle, const struct layout *layout,
                            struct rect area, struct point first)
{
    struct geometry geometry = geometry_new(puzzle, layout, area.x, area.y);
    fit_and_scroll(&geometry.columns, area.width, first.x);
    fit_and_scroll(&geometry.rows, area.height, first.y);
    return geometry;
}

struct geometry compact_fit_labelled(const struct puzzle *puzzle, const struct layout *layout,
                                     struct rect area, struct point first)
{
    int margin = (int)strlen(name_of_row(puzzle, puzzle->height - 1).text);
    struct geometry geometry = geometry_new(puzzle, layout, area.x + margin, area.y + 1);
    if (geometry.rows.gutter) /* the row holds only down clues, which take one line */
        geometry.rows.trim = layout->cell_height - 1;
    geometry.rows.count = geometry.rows.total;
    bool one_line_over = axis_limit(&geometry.rows) == area.y + area.height + 1;
    if (one_line_over && layout->family == FAMILY_BOXES) /* the numbers go in the top rule */
        geometry.rows.origin = area.y;
    fit_and_scroll(&geometry.columns, area.width - margin, first.x);
    fit_and_scroll(&geometry.rows, area.y + area.height - geometry.rows.origin, first.y);
    return geometry;
}

struct rect compact_extent(const struct geometry *geometry)
{
    const struct axis *columns = &geometry->columns, *rows = &geometry->rows;
    return (struct rect){columns->origin, rows->origin, axis_reach(columns) - columns->origin,
                         axis_reach(rows) - rows->origin};
}

void compact_tint(struct canvas *canvas, struct rect square, enum paper paper)
{
    for (int i = 0; i < square.width * square.height; i++) {
        struct glyph *glyph =
            canvas_at(canvas, square.x + i % square.width, square.y + i / square.width);
        if (glyph)
            glyph->style.paper = paper;
    }
}

void compact_draw_value(struct canvas *canvas, struct rect square, int digit, enum mark mark)
{
    struct style style = mark_styles[mark];
    struct point at = geometry_centre(square);
    const struct glyph *under = canvas_at(canvas, at.x, at.y);
    bool in_patch = under && under->style.paper == PAPER_HINT; /* whose tint must still show */
    /* Without colour, a filled square would pass for a Kakuro's block. */
    if (canvas->colour && style.paper != PAPER_NONE && !in_patch)
        compact_tint(canvas, square, style.paper);

    canvas_put(canvas, at.x, at.y, style, digit ? (uint32_t)digit_char(digit) : U'·');
    if (mark == MARK_CLASH)
        canvas_put(canvas, at.x + 1, at.y, style, '!');
}

void compact_draw_patch(struct canvas *canvas, struct rect square)
{
    canvas_fill(canvas, square, PAPER_HINT);
    for (int x = square.x; !canvas->colour && x < square.x + square.width; x++)
        canvas_put(canvas, x, square.y, PLAIN(INK_TEXT), canvas->unicode ? U'░' : ':');
}

void compact_draw_brackets(struct canvas *canvas, struct rect square)
{
    struct point at = geometry_centre(square);
    canvas_put(canvas, at.x - 1, at.y, BOLD(INK_CLUE), '[');
    canvas_put(canvas, at.x + 1, at.y, BOLD(INK_CLUE), ']');
}

void compact_draw_agreement(struct canvas *canvas, struct rect square, int digit, int percent)
{
    static const struct grade {
        int least;
        uint32_t gauge, ascii;
        enum ink ink;
    } grades[] = {{95, U'▇', '#', INK_GOOD},
                  {75, U'▅', '*', INK_ACCENT},
                  {50, U'▃', '+', INK_CLUE},
                  {25, U'▂', ':', INK_BAD},
                  {0, U'▁', '.', INK_BAD}};

    const struct grade *grade = grades;
    while (percent < grade->least)
        grade++;
    struct point at = geometry_centre(square);
    at.x = MIN(at.x, square.x + square.width - 2);
    canvas_put(canvas, at.x, at.y, PLAIN(grade->ink), (uint32_t)digit_char(digit));
    canvas_put(canvas, at.x + 1, at.y, PLAIN(grade->ink),
               canvas->unicode ? grade->gauge : grade->ascii);
}

static enum mark mark_of(const struct compact_board *board, size_t cell, bool clashes)
{
    if (board->puzzle->givens[cell])
        return clashes ? MARK_GIVEN_CLASH : MARK_GIVEN;
    if (board->played && board->played[cell] && !clashes)
        return MARK_PLAYED;
    if (board->solved)
        return MARK_SOLVED;
    if (clashes)
        return MARK_CLASH;
    return board->glow && board->glow[cell] ? MARK_CHANGED : MARK_TRIAL;
}

static void draw_values(struct canvas *canvas, const struct board *frame,
                        const struct compact_board *board)
{
    bool *clashes = xcalloc(board->puzzle->cell_count, sizeof *clashes);
    check_clashes(board->puzzle, board->values, clashes);
    FOR_EACH_SQUARE (x, y, frame->geometry) {
        size_t cell = paint_cell_at(frame, x, y);
        bool emptied = cell != NO_CELL && board->patch && board->glow && board->glow[cell];
        if (cell == NO_CELL || !(board->values[cell] || emptied))
            continue;
        struct rect square = geometry_square(frame->geometry, x, y);
        enum mark mark = mark_of(board, cell, clashes[cell] && !board->agreement);
        if (board->agreement && mark != MARK_GIVEN && mark != MARK_PLAYED)
            compact_draw_agreement(canvas, square, board->values[cell], board->agreement[cell]);
        else
            compact_draw_value(canvas, square, board->values[cell], mark);
    }
    free(clashes);
}

/* Cells this narrow would cut many a product, so such a clue takes the corners beside it too. */
static void widen_long_clues(struct canvas *canvas, const struct board *frame)
{
    const struct puzzle *puzzle = frame->puzzle;
    FOR_EACH_SQUARE (x, y, frame->geometry) {
        size_t cell = paint_cell_at(frame, x, y), next = paint_cell_at(frame, x + 1, y);
        const struct group *cage = puzzle_group_of(puzzle, cell, ROLE_CAGE);
        if (!cage || cage->cells[0] != cell ||
            (next != NO_CELL && puzzle_in_group(puzzle, next, cage)))
            continue;

        struct name clue = name_of_clue(puzzle, cage, !canvas->unicode);
        struct rect square = geometry_square(frame->geometry, x, y);
        int excess = (int)utf8_length(clue.text) - square.width;
        if (excess == 1 || excess == 2)
            canvas_text(canvas, square.x - 1, square.y - 1, BOLD(INK_CLUE), clue.text);
    }
}

static void draw_hand(struct canvas *canvas, const struct geometry *geometry,
                      const struct compact_board *board)
{
    const struct cell *hand = board->hand;
    struct rect square = geometry_square(geometry, hand->x, hand->y);
    struct point at = geometry_centre(square);
    compact_draw_brackets(canvas, square);
    if (!board->labelled)
        return;
    canvas_text(canvas, at.x, geometry->label_y, STYLE_SOUGHT,
                name_of_column(board->puzzle, hand->x).text);
    canvas_text_right(canvas, geometry->columns.origin - 1, at.y, STYLE_SOUGHT,
                      name_of_row(board->puzzle, hand->y).text);
}

void compact_draw(struct canvas *canvas, const struct geometry *geometry,
                  const struct compact_board *board)
{
    struct layout layout = *geometry->layout;
    struct geometry laid = *geometry;
    layout.unlabelled = layout.unlabelled && !board->labelled;
    laid.layout = &layout;

    struct cell_view *blanks = xcalloc(board->puzzle->cell_count, sizeof *blanks);
    for (size_t cell = 0; board->patch && cell < board->puzzle->cell_count; cell++)
        blanks[cell].lit = board->patch[cell];
    struct board frame = {.puzzle = board->puzzle,
                          .geometry = &laid,
                          .cells = blanks,
                          .cursor = NO_CELL,
                          .hinting = board->patch && !canvas->colour, /* for the stipple */
                          .solved = board->solved};
    board_draw(canvas, &frame);
    if (layout.family == FAMILY_CAGES)
        widen_long_clues(canvas, &frame);
    draw_values(canvas, &frame, board);
    if (board->hand && geometry_shows(geometry, board->hand->x, board->hand->y))
        draw_hand(canvas, geometry, board);
    free(blanks);
}
