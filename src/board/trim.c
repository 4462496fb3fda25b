/* What a variant adds to a board: signs on the walls, diagonals through the corners, and at the
 * sides of a cell the brackets of its mark and the signs of its shading. */
#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "board/paint.h"
#include "puzzle/signs.h"

/* Text that is too long for its room ends in an ellipsis. */
static struct name cut_to(struct name name, int room)
{
    if ((int)utf8_length(name.text) <= room)
        return name;
    const char *end = name.text;
    for (int i = 1; i < room; i++)
        utf8_next(&end);
    return name_printf("%.*s…", (int)(end - name.text), name.text);
}

static int columns_beside_value(struct rect square)
{
    return (square.width - 1) / 2;
}

/* It starts on the wall, and runs on into the cell. */
static struct name sign_on_left(const struct canvas *canvas, const struct puzzle *puzzle,
                                const struct cell *cell, struct rect square)
{
    return cut_to(signs_towards(puzzle, cell->x, cell->y, -1, 0, !canvas->unicode),
                  MAX(columns_beside_value(square), 1));
}

static bool has_corners(const struct layout *layout)
{
    return layout->row_ruling == RULING_CELLS;
}

/* What stands in for the cell's shading, or "" if it has none or its corners show it. */
static struct name shading_sign(const struct cell_painter *painter)
{
    const struct puzzle *puzzle = painter->puzzle;
    const struct cell *cell = &puzzle->cells[painter->cell];
    if (puzzle_group_of(puzzle, painter->cell, ROLE_EXTRA))
        return name_printf("%s", painter->canvas->unicode ? "▒" : "%");
    if (has_corners(painter->layout) || !puzzle_group_of(puzzle, painter->cell, ROLE_DIAGONAL))
        return (struct name){""};
    bool down = rules_have(puzzle->rules, RULE_DIAGONAL_DOWN) && cell->x == cell->y;
    bool up = rules_have(puzzle->rules, RULE_DIAGONAL_UP) && cell->x + cell->y == puzzle->width - 1;
    return name_printf("%s", down && up ? "╳" : down ? "╲" : "╱");
}

/* The signs that keep the cell's last columns for themselves. */
static struct name signs_on_right(const struct cell_painter *painter)
{
    struct name letters = signs_of_extras(painter->puzzle, painter->cell);
    if (*letters.text || painter->canvas->colour)
        return cut_to(letters, columns_beside_value(painter->square));
    return shading_sign(painter);
}

/* Brackets give way to candidates that need their room and say as much. */
static bool has_brackets(const struct cell_painter *painter, struct rect room)
{
    const struct cell_view *view = painter->view;
    digit_set allowed = painter->puzzle->cells[painter->cell].allowed;
    bool crowded = digit_count(view->marks) + painter->sign > (room.width - 2) * room.height;
    return allowed != painter->puzzle->digits && room.width > 2 &&
           (view->value || !crowded || (view->marks & ~allowed));
}

static struct rect room_between_signs(const struct cell_painter *painter)
{
    struct rect room = painter->square;
    const struct cell *cell = &painter->puzzle->cells[painter->cell];
    int length = (int)utf8_length(sign_on_left(painter->canvas, painter->puzzle, cell, room).text);
    int taken = MAX(length - 1, 0);
    if (taken && !painter->small &&
        painter->puzzle->cells[painter->cell].allowed == painter->puzzle->digits)
        taken++; /* or its number would run into the candidates */
    room.x += taken;
    room.width -= taken + (int)utf8_length(signs_on_right(painter).text);
    return room;
}

struct rect trim_room(const struct cell_painter *painter)
{
    if (puzzle_is_classic(painter->puzzle))
        return painter->square;
    struct rect room = room_between_signs(painter);
    int bracket = has_brackets(painter, room);
    return (struct rect){room.x + bracket, room.y, room.width - 2 * bracket, room.height};
}

static void put_if_blank(struct canvas *canvas, int x, int y, struct style style, const char *text)
{
    const struct glyph *glyph = canvas_at(canvas, x, y);
    if (glyph && glyph->character == ' ')
        canvas_text(canvas, x, y, style, text);
}

/* Without colour it runs down both sides. With colour it shows where another paper hides it. */
static void paint_shading(const struct cell_painter *painter)
{
    struct canvas *canvas = painter->canvas;
    struct rect square = painter->square;
    struct name sign = shading_sign(painter);
    int right = square.x + square.width - 1;
    const struct glyph *last = canvas_at(canvas, right, square.y);
    if (!*sign.text || !last || (canvas->colour && last->style.paper == PAPER_REGION))
        return;
    bool both_sides = !canvas->colour && has_corners(painter->layout) && square.width > 3;
    for (int y = square.y; y < square.y + square.height; y++) {
        put_if_blank(canvas, right, y, PLAIN(INK_DIM), sign.text);
        if (both_sides)
            put_if_blank(canvas, square.x, y, PLAIN(INK_DIM), sign.text);
    }
}

void trim_paint_cell(const struct cell_painter *painter)
{
    if (puzzle_is_classic(painter->puzzle))
        return;
    struct canvas *canvas = painter->canvas;
    struct rect square = painter->square, room = room_between_signs(painter);
    int y = geometry_centre(square).y;
    if (has_brackets(painter, room)) {
        const char *brackets =
            cell_marks[puzzle_mark_of(painter->puzzle, painter->cell)].signs[!canvas->unicode];
        canvas_put(canvas, room.x, y, BOLD(INK_CLUE), utf8_next(&brackets));
        if (!painter->view->wrong || room.x + room.width > geometry_centre(square).x + 2)
            canvas_put(canvas, room.x + room.width - 1, y, BOLD(INK_CLUE), utf8_next(&brackets));
    }
    canvas_text_right(canvas, square.x + square.width, y, PLAIN(INK_DIM),
                      signs_on_right(painter).text);
    paint_shading(painter);
}

/* A sign that the values on its two sides break shares the look of their clash. */
static struct style sign_style(const struct board *board, size_t cell, size_t neighbour)
{
    FOR_EACH_SIGN (group, board->puzzle, cell, neighbour) {
        const struct cell_view *a = &board->cells[group->cells[0]];
        const struct cell_view *b = &board->cells[group->cells[1]];
        if (a->value && b->value && (a->wrong || b->wrong) &&
            !relation_holds(group->pairing->relation, a->value, b->value))
            return STYLE_REMOVAL;
    }
    return BOLD(INK_CLUE);
}

static void paint_sign_on_left(struct canvas *canvas, const struct board *board, size_t cell)
{
    const struct puzzle *puzzle = board->puzzle;
    const struct cell *at = &puzzle->cells[cell];
    struct rect square = geometry_square(board->geometry, at->x, at->y);
    struct name sign = sign_on_left(canvas, puzzle, at, square);
    if (!geometry_shows(board->geometry, at->x, at->y)) /* only its wall is in view */
        sign = cut_to(sign, 1);
    canvas_text(canvas, square.x - 1, geometry_centre(square).y,
                sign_style(board, cell, puzzle_cell_at(puzzle, at->x - 1, at->y)), sign.text);
}

/* In the middle of the wall, or after a cage's clue. Blanks part it from the wall's line. */
static void paint_sign_above(struct canvas *canvas, const struct board *board, size_t cell)
{
    const struct puzzle *puzzle = board->puzzle;
    const struct cell *at = &puzzle->cells[cell];
    struct name sign = signs_towards(puzzle, at->x, at->y, 0, -1, !canvas->unicode);
    if (!*sign.text)
        return;
    struct rect square = geometry_square(board->geometry, at->x, at->y);
    int first = square.x, end = square.x + square.width, y = square.y - 1;
    for (const struct glyph *glyph; first < end - 1 && (glyph = canvas_at(canvas, first, y)) &&
                                    glyph->style.ink == INK_CLUE && glyph->character != ' ';)
        first++;
    sign = cut_to(sign, end - first);
    int length = (int)utf8_length(sign.text);
    int x = MIN(MAX(geometry_centre(square).x - (length - 1) / 2, first + 1), end - length);
    if (square.width > 3 && x > first && x + length < end) {
        canvas_put(canvas, x - 1, y, PLAIN(INK_THIN), ' ');
        canvas_put(canvas, x + length, y, PLAIN(INK_THIN), ' ');
    }
    canvas_text(canvas, x, y, sign_style(board, cell, puzzle_cell_at(puzzle, at->x, at->y - 1)),
                sign.text);
}

static void paint_diagonals(struct canvas *canvas, const struct board *board, int x, int y)
{
    const struct puzzle *puzzle = board->puzzle;
    bool down = rules_have(puzzle->rules, RULE_DIAGONAL_DOWN) && x == y;
    bool up = rules_have(puzzle->rules, RULE_DIAGONAL_UP) && x + y == puzzle->width;
    if (down || up)
        canvas_put(canvas, axis_rule_position(&board->geometry->columns, x),
                   axis_rule_position(&board->geometry->rows, y), BOLD(INK_CLUE),
                   down && up ? U'╳'
                   : down     ? U'╲'
                              : U'╱');
}

void trim_paint_walls(struct canvas *canvas, const struct board *board)
{
    const struct axis *columns = &board->geometry->columns, *rows = &board->geometry->rows;
    if (puzzle_is_classic(board->puzzle) || !has_corners(board->geometry->layout))
        return;
    for (int y = rows->first; y <= axis_end(rows); y++) {
        for (int x = columns->first; x <= axis_end(columns); x++) {
            size_t cell = puzzle_cell_at(board->puzzle, x, y);
            paint_diagonals(canvas, board, x, y);
            if (cell != NO_CELL && y < axis_end(rows))
                paint_sign_on_left(canvas, board, cell);
            if (cell != NO_CELL && x < axis_end(columns))
                paint_sign_above(canvas, board, cell);
        }
    }
}
