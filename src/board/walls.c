/* The lines between cells.
 *
 * The edge between two squares is open, faint, thin or a wall. Each square draws its top and left
 * edges and the junction at their corner, so the loop goes one square past the last row and column.
 * The four edges that meet at a junction make a set of arms, which picks its character; if any of
 * them is a wall, only the walls count. Clues are written last, over the top walls of their cages.
 *
 * A killer with further rules shows two sorts of wall at once. A line is heavy between boxes or
 * regions, and it is broken unless it is a cage's.
 */
#include "puzzle/walls.h"
#include "base/utf8.h"
#include "board/inset.h"
#include "board/paint.h"
#include "puzzle/names.h"
#include "puzzle/signs.h"

enum edge {
    EDGE_OPEN,
    EDGE_FAINT, /* inside a cage whose walls are light */
    EDGE_THIN,
    EDGE_WALL,
    EDGE_REGION, /* between boxes or regions, where cages have the walls */
    EDGE_BOTH,
};

enum arm {
    ARM_UP = 1,
    ARM_DOWN = 2,
    ARM_LEFT = 4,
    ARM_RIGHT = 8,
};

/* Indexed by a set of arms. */
static const uint32_t light_lines[] = U" │││─┘┐┤─└┌├─┴┬┼";
static const uint32_t heavy_lines[] = U" ┃┃┃━┛┓┫━┗┏┣━┻┳╋";

static bool is_on_board(const struct puzzle *puzzle, struct point square)
{
    return square.x >= 0 && square.x < puzzle->width && square.y >= 0 && square.y < puzzle->height;
}

static bool has_two_walls(const struct board *board)
{
    return board->geometry->layout->family == FAMILY_CAGES && !puzzle_is_classic(board->puzzle);
}

/* Whether its walls are light. */
static bool is_open(const struct board *board)
{
    return board->geometry->layout->open_cages || has_two_walls(board);
}

static enum edge double_edge(const struct puzzle *puzzle, struct point a, struct point b)
{
    bool cage = region_at(puzzle, ROLE_CAGE, a.x, a.y) != region_at(puzzle, ROLE_CAGE, b.x, b.y);
    if (wall_towards(puzzle, ROLE_BOX, a.x, a.y, b.x - a.x, b.y - a.y))
        return cage || !is_on_board(puzzle, a) || !is_on_board(puzzle, b) ? EDGE_BOTH : EDGE_REGION;
    return cage ? EDGE_WALL : EDGE_FAINT;
}

/* The edge between two neighbouring squares, either of which may be outside the puzzle. */
static enum edge edge_between(const struct board *board, struct point a, struct point b)
{
    const struct puzzle *puzzle = board->puzzle;
    const struct geometry *geometry = board->geometry;
    if (geometry->layout->family == FAMILY_RUNS)
        return is_on_board(puzzle, a) || is_on_board(puzzle, b) ? EDGE_THIN : EDGE_OPEN;
    if (!geometry_shows(geometry, a.x, a.y) && !geometry_shows(geometry, b.x, b.y))
        return EDGE_OPEN;
    if (has_two_walls(board))
        return double_edge(puzzle, a, b);

    enum role role = geometry->layout->family == FAMILY_CAGES ? ROLE_CAGE : ROLE_BOX;
    if (wall_towards(puzzle, role, a.x, a.y, b.x - a.x, b.y - a.y))
        return EDGE_WALL;
    if (!geometry->layout->open_cages)
        return EDGE_THIN;
    return geometry->layout->slots || geometry->layout->packed ? EDGE_FAINT : EDGE_OPEN;
}

static enum edge edge_left_of(const struct board *board, int x, int y)
{
    return edge_between(board, (struct point){x - 1, y}, (struct point){x, y});
}

static enum edge edge_above(const struct board *board, int x, int y)
{
    return edge_between(board, (struct point){x, y - 1}, (struct point){x, y});
}

/* Broken, so that it differs from a wall without colour too. */
static uint32_t faint_line(const struct canvas *canvas, struct point at, unsigned arms)
{
    if (arms & ARM_UP)
        return canvas->unicode ? U'┊' : ':';
    if (canvas->unicode)
        return U'╌';
    return at.x % 2 ? ' ' : U'·';
}

static uint32_t region_line(const struct canvas *canvas, struct point at, enum edge edge,
                            unsigned arms)
{
    bool upright = arms & (ARM_UP | ARM_DOWN);
    if (edge == EDGE_BOTH)
        return canvas->unicode ? heavy_lines[arms] : upright ? '#' : '=';
    if (canvas->unicode)
        return upright ? U'┇' : U'╍';
    return upright ? '!' : at.x % 2 ? ' ' : '=';
}

static void put_line(struct canvas *canvas, const struct board *board, struct point at,
                     enum edge edge, unsigned arms)
{
    bool heavy = edge == EDGE_WALL && !is_open(board);
    enum ink wall_ink = board->solved ? INK_GOOD : INK_WALL;
    if (edge == EDGE_WALL && has_two_walls(board))
        wall_ink = INK_ACCENT;
    uint32_t line = heavy ? heavy_lines[arms] : light_lines[arms];
    /* ASCII has one upright line, and irregular walls need it most. */
    bool yields = edge == EDGE_THIN && !canvas->unicode && signs_is_jigsaw(board->puzzle);
    if (edge == EDGE_FAINT || yields)
        line = yields && arms & ARM_UP && arms & (ARM_LEFT | ARM_RIGHT)
                   ? U'·'
                   : faint_line(canvas, at, arms);
    if (edge >= EDGE_REGION)
        line = region_line(canvas, at, edge, arms);
    /* The console has lines of one weight, and walls need them most. */
    bool dotted =
        canvas->console && edge == EDGE_THIN && board->geometry->layout->family != FAMILY_RUNS;
    if (edge != EDGE_OPEN && arms)
        canvas_put(canvas, at.x, at.y, PLAIN(edge >= EDGE_WALL ? wall_ink : INK_THIN),
                   dotted ? U'·' : line);
}

/* The arms with this kind of edge that meet at the top left of a square. */
static unsigned arms_at(const struct board *board, int x, int y, enum edge edge)
{
    return (edge_left_of(board, x, y - 1) == edge ? ARM_UP : 0U) |
           (edge_left_of(board, x, y) == edge ? ARM_DOWN : 0U) |
           (edge_above(board, x - 1, y) == edge ? ARM_LEFT : 0U) |
           (edge_above(board, x, y) == edge ? ARM_RIGHT : 0U);
}

/* Boxes that have no walls of their own are shaded, which takes colour. */
static bool needs_box_mark(const struct canvas *canvas, const struct board *board, int x, int y)
{
    const struct puzzle *puzzle = board->puzzle;
    return !canvas->colour && board->geometry->layout->family == FAMILY_CAGES &&
           puzzle_is_classic(puzzle) && puzzle->box_width && x % puzzle->box_width == 0 &&
           y % puzzle->box_height == 0;
}

static void paint_junction(struct canvas *canvas, const struct board *board, int x, int y)
{
    const struct geometry *geometry = board->geometry;
    struct point at = {axis_rule_position(&geometry->columns, x),
                       axis_rule_position(&geometry->rows, y)};
    unsigned walls = arms_at(board, x, y, EDGE_WALL);
    unsigned regions = has_two_walls(board)
                           ? arms_at(board, x, y, EDGE_REGION) | arms_at(board, x, y, EDGE_BOTH)
                           : 0;

    if (needs_box_mark(canvas, board, x, y))
        canvas_put(canvas, at.x, at.y, BOLD(INK_WALL), canvas->unicode ? U'■' : '#');
    else if (regions)
        put_line(canvas, board, at, EDGE_BOTH, regions);
    else if (walls)
        put_line(canvas, board, at, EDGE_WALL, walls);
    else if (is_open(board))
        canvas_put(canvas, at.x, at.y, PLAIN(INK_THIN), U'·');
    else
        put_line(canvas, board, at, EDGE_THIN, arms_at(board, x, y, EDGE_THIN));
}

static void paint_top_edge(struct canvas *canvas, const struct board *board, int x, int y)
{
    const struct axis *columns = &board->geometry->columns;
    struct point at = {axis_position(columns, x), axis_rule_position(&board->geometry->rows, y)};
    enum edge edge = edge_above(board, x, y);
    for (int i = 0; i < columns->cell_size; i++, at.x++)
        put_line(canvas, board, at, edge, ARM_LEFT | ARM_RIGHT);
}

static void paint_left_edge(struct canvas *canvas, const struct board *board, int x, int y)
{
    const struct axis *rows = &board->geometry->rows;
    struct point at = {axis_rule_position(&board->geometry->columns, x), axis_position(rows, y)};
    enum edge edge = edge_left_of(board, x, y);
    if (edge == EDGE_OPEN)
        canvas_put(canvas, at.x, at.y, PLAIN(INK_DIM), U'·');
    for (int i = 0; i < rows->cell_size; i++, at.y++)
        put_line(canvas, board, at, edge, ARM_UP | ARM_DOWN);
}

/* How many characters fit along the top of a cage, from this square rightwards. */
static int clue_room(const struct board *board, const struct group *cage, int x, int y)
{
    int squares = 0;
    for (size_t cell = paint_cell_at(board, x, y);
         cell != NO_CELL && puzzle_in_group(board->puzzle, cell, cage);
         cell = paint_cell_at(board, x + squares, y))
        squares++;
    return squares * (board->geometry->columns.cell_size + 1) - 1;
}

/* A clue that is too long loses its last digits, but keeps its operator. */
static void put_clue(struct canvas *canvas, struct point at, const char *clue, int room)
{
    int length = (int)utf8_length(clue);
    int cut = length > room ? room - 2 : length;

    for (int i = 0; i < length; i++) {
        uint32_t character = utf8_next(&clue);
        if (i == cut)
            character = U'…';
        if (i <= cut || i == length - 1)
            at.x = canvas_put(canvas, at.x, at.y, PLAIN(INK_CLUE), character);
    }
    /* A blank after the clue keeps a minus sign from looking like part of the wall. */
    if (length < room)
        canvas_put(canvas, at.x, at.y, PLAIN(INK_CLUE), ' ');
}

/* The clue goes above the first cell of the cage that is in view. */
static void paint_cage_clue(struct canvas *canvas, const struct board *board,
                            const struct group *cage)
{
    FOR_EACH_CELL (cell, cage) {
        int x = board->puzzle->cells[cell].x;
        int y = board->puzzle->cells[cell].y;
        if (!geometry_shows(board->geometry, x, y))
            continue;
        struct rect square = geometry_square(board->geometry, x, y);
        canvas_spot(canvas, (struct rect){square.x, square.y - 1, square.width, 1},
                    paint_clue_spot(board, cage));
        put_clue(canvas, (struct point){square.x, square.y - 1},
                 name_of_clue(board->puzzle, cage, !canvas->unicode).text,
                 clue_room(board, cage, x, y));
        return;
    }
}

static void paint_loose_cages(struct canvas *canvas, const struct board *board)
{
    FOR_EACH_SQUARE (x, y, board->geometry) {
        struct name label = signs_of_loose_cage(board->puzzle, paint_cell_at(board, x, y));
        struct rect square = geometry_square(board->geometry, x, y);
        if (*label.text)
            put_clue(canvas, (struct point){square.x, square.y - 1}, label.text, square.width);
    }
}

void paint_walls(struct canvas *canvas, const struct board *board)
{
    const struct axis *columns = &board->geometry->columns;
    const struct axis *rows = &board->geometry->rows;

    for (int y = rows->first; y <= axis_end(rows); y++) {
        for (int x = columns->first; x <= axis_end(columns); x++) {
            if (axis_has_rule(rows, y) && x < axis_end(columns))
                paint_top_edge(canvas, board, x, y);
            if (axis_has_rule(columns, x) && y < axis_end(rows))
                paint_left_edge(canvas, board, x, y);
            if (axis_has_rule(rows, y) && axis_has_rule(columns, x))
                paint_junction(canvas, board, x, y);
        }
    }
    if (board->geometry->layout->underlined_walls) {
        inset_paint(canvas, board);
        return;
    }
    FOR_EACH_GROUP (group, board->puzzle) {
        if (group->role == ROLE_CAGE && group_has_clue(group))
            paint_cage_clue(canvas, board, group);
    }
    if (rules_have(board->puzzle->rules, RULE_LOOSE_CAGES))
        paint_loose_cages(canvas, board);
}
