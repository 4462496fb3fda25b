/* A board is painted in layers, each over the last: the papers (background, highlights, tints and
 * cursor), what is written in the cells, the blocks and walls, and the labels. Where a terminal has
 * too few colours for a paper, its square's blanks are stippled instead. */
#include "board/board.h"

#include "base/alloc.h"
#include "board/bonds.h"
#include "board/paint.h"
#include "puzzle/names.h"
#include "puzzle/signs.h"

static bool is_tied_to_cursor(const struct board *board, size_t cell)
{
    if (board->cursor == NO_CELL || board->hinting || board->shaded)
        return false;
    const struct group *cage = puzzle_group_of(board->puzzle, board->cursor, ROLE_CAGE);
    return (cage && puzzle_in_group(board->puzzle, cell, cage)) ||
           bonds_are_unseen(board->puzzle, board->cursor, cell);
}

/* One layer of paper: what it gives a square, or PAPER_NONE. */
typedef enum paper paper_layer(const struct board *board, int x, int y);

/* For one, two and three possibilities. The stipple stands in for the paper. */
static const struct shade {
    enum paper paper;
    uint32_t stipple, ascii;
} shades[] = {
    {PAPER_ONE_LEFT, U'▓', '#'},
    {PAPER_TWO_LEFT, U'▒', '='},
    {PAPER_THREE_LEFT, U'░', '.'},
};

static const struct shade *shade_of(const struct cell_view *view)
{
    bool few = view->possibilities > 0 && view->possibilities <= (int)COUNT_OF(shades);
    return few ? &shades[view->possibilities - 1] : NULL;
}

static enum paper highlight_at(const struct board *board, int x, int y)
{
    size_t cell = paint_cell_at(board, x, y);
    if (cell == NO_CELL || !board->cells[cell].lit)
        return PAPER_NONE;
    if (board->lit_softly)
        return PAPER_PEER;
    /* Without rules, only the chequer lets the cells be counted. */
    bool chequered = board->hinting && board->geometry->layout->row_ruling == RULING_NONE;
    return chequered && (x + y) % 2 ? PAPER_HINT_B : PAPER_HINT;
}

static bool has_shading(const struct puzzle *puzzle)
{
    return (puzzle->rules & RULES_X) || signs_any_group(puzzle, ROLE_EXTRA);
}

/* A chequer stands in for missing rules, and shading for the missing walls of boxes. */
static enum paper background_at(const struct board *board, int x, int y)
{
    const struct puzzle *puzzle = board->puzzle;
    const struct layout *layout = board->geometry->layout;
    bool odd = (x + y) % 2 != 0;

    size_t cell = paint_cell_at(board, x, y);
    if (cell == NO_CELL)
        return PAPER_NONE;
    if (signs_is_shaded(puzzle, cell))
        return PAPER_REGION;
    if (layout->row_ruling == RULING_NONE)
        return odd && !board->shaded ? PAPER_CELL_B : PAPER_CELL_A;
    if (layout->family == FAMILY_RUNS)
        return PAPER_CELL_A;
    if (rules_have(puzzle->rules, RULE_LOOSE_CAGES))
        return puzzle_group_of(puzzle, cell, ROLE_CAGE) ? PAPER_SHADE : PAPER_NONE;
    if (layout->row_ruling == RULING_BOXES && !layout->open_cages && !has_shading(puzzle))
        return odd ? PAPER_SHADE : PAPER_NONE;
    if (layout->family == FAMILY_CAGES && puzzle->box_width && puzzle_is_classic(puzzle))
        return (x / puzzle->box_width + y / puzzle->box_height) % 2 ? PAPER_SHADE : PAPER_NONE;
    return PAPER_NONE;
}

/* Fills a square, and the rules between it and neighbours of the same paper. */
static void paint_paper(struct canvas *canvas, const struct board *board, paper_layer *paper_at,
                        int x, int y)
{
    const struct geometry *geometry = board->geometry;
    struct rect square = geometry_square(geometry, x, y);
    enum paper paper = paper_at(board, x, y);
    if (paper == PAPER_NONE)
        return;
    if (geometry->layout->family == FAMILY_RUNS) { /* its faint rules show only on bare ground */
        canvas_fill(canvas, square, paper);
        return;
    }

    int right = paper_at(board, x + 1, y) == paper && axis_has_rule(&geometry->columns, x + 1);
    int down = paper_at(board, x, y + 1) == paper && axis_has_rule(&geometry->rows, y + 1);
    int corner = right && paper_at(board, x + 1, y + 1) == paper;
    canvas_fill(canvas, (struct rect){square.x, square.y, square.width + right, square.height},
                paper);
    canvas_fill(canvas,
                (struct rect){square.x, square.y + square.height, square.width + corner, down},
                paper);
}

static enum paper tint_of(const struct board *board, size_t cell)
{
    const struct cell_view *view = &board->cells[cell];
    if (view->selected)
        return PAPER_SELECTED;
    if (view->colour)
        return (enum paper)(PAPER_COLOUR_1 + view->colour - 1);
    if (shade_of(view))
        return shade_of(view)->paper;
    if (view->sought)
        return PAPER_HINT;
    return is_tied_to_cursor(board, cell) && !view->lit ? PAPER_PEER : PAPER_NONE;
}

/* Unlike other papers, a tint never covers the rules between cells. */
static void paint_tint(struct canvas *canvas, const struct board *board, int x, int y)
{
    size_t cell = paint_cell_at(board, x, y);
    enum paper tint = cell == NO_CELL ? PAPER_NONE : tint_of(board, cell);
    if (tint != PAPER_NONE)
        canvas_fill(canvas, geometry_square(board->geometry, x, y), tint);
}

/* In reverse video, the cursor would hide which of its cell's digits a hint removes. */
static bool is_cursor_stippled(const struct canvas *canvas, const struct board *board)
{
    return !canvas->colour && board->lit_softly;
}

static void park_cursor(struct canvas *canvas, struct rect square)
{
    struct point centre = geometry_centre(square);
    canvas->cursor_x = centre.x;
    canvas->cursor_y = centre.y;
}

/* The selection shows on either side of the cursor. */
static void paint_cursor(struct canvas *canvas, const struct board *board)
{
    const struct cell *cell = &board->puzzle->cells[board->cursor];
    struct rect square = geometry_square(board->geometry, cell->x, cell->y);
    int margin = board->cells[board->cursor].selected && canvas->colour ? 1 : 0;
    canvas_fill(
        canvas,
        (struct rect){square.x + margin, square.y, square.width - 2 * margin, square.height},
        PAPER_CURSOR);

    /* Without colour, blocks and mistakes are in reverse video too. */
    if (!canvas->colour)
        park_cursor(canvas, square);
}

/* Underlines a tall square if neither a chequer nor a rule parts it from the one below. */
static void underline_square(struct canvas *canvas, const struct board *board, int x, int y)
{
    const struct geometry *geometry = board->geometry;
    bool chequered = canvas->colour && !board->shaded && !has_shading(board->puzzle);
    struct rect square = geometry_square(geometry, x, y);
    if (chequered || square.height == 1 || axis_has_rule(&geometry->rows, y + 1))
        return;
    int width = square.width - (geometry->columns.rule_period ? 0 : 1);
    for (int i = 0; i < width; i++) {
        struct glyph *glyph = canvas_at(canvas, square.x + i, square.y + square.height - 1);
        if (glyph)
            glyph->style.emphasis |= EMPHASIS_UNDERLINE;
    }
}

/* The place with this index in a square, in reading order, if nothing is written there. */
static struct glyph *blank_at(const struct canvas *canvas, struct rect square, int index)
{
    struct glyph *glyph =
        canvas_at(canvas, square.x + index % square.width, square.y + index / square.width);
    return glyph && glyph->character == ' ' ? glyph : NULL;
}

/* Stands in for a paper where there are too few colours. Returns false for a full square. */
static bool stipple_with(struct canvas *canvas, struct rect square, uint32_t character)
{
    bool shown = false;
    for (int i = 0; i < square.width * square.height; i++) {
        struct glyph *blank = blank_at(canvas, square, i);
        if (blank)
            blank->character = character;
        shown = shown || blank;
    }
    return shown;
}

static bool stipple(struct canvas *canvas, struct rect square)
{
    return stipple_with(canvas, square, canvas->unicode ? U'░' : ':');
}

/* The index of a square's last blank, or -1 if it is full. */
static int last_blank(const struct canvas *canvas, struct rect square)
{
    int index = square.width * square.height - 1;
    while (index >= 0 && !blank_at(canvas, square, index))
        index--;
    return index;
}

static void paint_pencil(struct canvas *canvas, struct rect square)
{
    int index = last_blank(canvas, square);
    if (index >= 0)
        blank_at(canvas, square, index)->character = canvas->unicode ? U'✎' : '/';
}

static void paint_shading_signs(struct canvas *canvas, const struct board *board, size_t cell,
                                struct rect square)
{
    const struct shade *shade = shade_of(&board->cells[cell]);
    bool unruled = board->geometry->layout->column_ruling == RULING_NONE;
    for (int line = 0; unruled && line < square.height; line++) {
        if (blank_at(canvas, square, (line + 1) * square.width - 1))
            canvas_put(canvas, square.x + square.width - 1, square.y + line, PLAIN(INK_DIM), U'│');
    }
    if (shade && !canvas->colour)
        stipple_with(canvas, square, canvas->unicode ? shade->stipple : shade->ascii);
}

/* Goes in the last blank, or in a full cell over the last digit. */
static void paint_exclamation_mark(struct canvas *canvas, struct rect square)
{
    int index = last_blank(canvas, square);
    if (index < 0)
        index = square.width * square.height - 1;
    canvas_put(canvas, square.x + index % square.width, square.y + index / square.width,
               STYLE_IMPOSSIBLE, '!');
}

static void paint_signs(struct canvas *canvas, const struct board *board, size_t cell,
                        struct rect square)
{
    const struct cell_view *view = &board->cells[cell];
    bool lit = view->lit && board->hinting && !board->lit_softly && !canvas->colour;
    if (view->impossible)
        paint_exclamation_mark(canvas, square);
    if (cell == board->cursor && board->pencil && !board->hinting)
        paint_pencil(canvas, square);
    if (view->selected && !canvas->colour)
        stipple(canvas, square);
    if (board->shaded)
        paint_shading_signs(canvas, board, cell, square);
    if (cell != board->cursor && lit)
        stipple(canvas, square);
    if (cell == board->cursor && is_cursor_stippled(canvas, board) && !stipple(canvas, square))
        park_cursor(canvas, square);
}

static void paint_labels(struct canvas *canvas, const struct board *board)
{
    const struct puzzle *puzzle = board->puzzle;
    const struct geometry *geometry = board->geometry;
    const struct axis *columns = &geometry->columns;
    const struct axis *rows = &geometry->rows;
    const struct cell *cursor = board->cursor == NO_CELL ? NULL : &puzzle->cells[board->cursor];

    for (int x = columns->first + columns->gutter; x < axis_end(columns); x++) {
        struct style style = cursor && cursor->x == x ? BOLD(INK_TEXT) : PLAIN(INK_DIM);
        struct name name = name_of_column(puzzle, x);
        int left = geometry_centre(geometry_square(geometry, x, rows->first)).x;
        if (geometry->layout->labels_in_rule)
            canvas_printf(canvas, left - 1, geometry->label_y, style, " %s ", name.text);
        else
            canvas_text(canvas, left, geometry->label_y, style, name.text);
    }
    for (int y = rows->first + rows->gutter; y < axis_end(rows); y++) {
        struct style style = cursor && cursor->y == y ? BOLD(INK_TEXT) : PLAIN(INK_DIM);
        int line = geometry_centre(geometry_square(geometry, columns->first, y)).y;
        canvas_text_right(canvas, columns->origin - 1, line, style, name_of_row(puzzle, y).text);
    }
}

/* An arrow on each side where the board goes on. */
static void paint_arrows(struct canvas *canvas, const struct geometry *geometry)
{
    const struct axis *columns = &geometry->columns;
    const struct axis *rows = &geometry->rows;
    struct style style = BOLD(INK_ACCENT);

    if (columns->first > 0)
        canvas_put(canvas, columns->origin, geometry->label_y, style, U'◂');
    if (axis_end(columns) < columns->total)
        canvas_put(canvas, axis_limit(columns) - 1, geometry->label_y, style, U'▸');
    if (rows->first > 0)
        canvas_put(canvas, columns->origin - 1, rows->origin, style, U'▴');
    if (axis_end(rows) < rows->total)
        canvas_put(canvas, columns->origin - 1, axis_limit(rows) - 1, style, U'▾');
}

void board_draw(struct canvas *canvas, const struct board *board)
{
    const struct geometry *geometry = board->geometry;

    FOR_EACH_SQUARE (x, y, geometry)
        paint_paper(canvas, board, background_at, x, y);
    FOR_EACH_SQUARE (x, y, geometry)
        paint_paper(canvas, board, highlight_at, x, y);
    FOR_EACH_SQUARE (x, y, geometry)
        paint_tint(canvas, board, x, y);
    if (board->cursor != NO_CELL && !is_cursor_stippled(canvas, board))
        paint_cursor(canvas, board);

    FOR_EACH_SQUARE (x, y, geometry) {
        size_t cell = paint_cell_at(board, x, y);
        if (cell != NO_CELL) {
            paint_cell(canvas, board, cell);
            paint_signs(canvas, board, cell, geometry_square(geometry, x, y));
            underline_square(canvas, board, x, y);
        }
    }

    if (geometry->layout->family == FAMILY_RUNS)
        paint_blocks(canvas, board);
    if (geometry->layout->row_ruling != RULING_NONE)
        paint_walls(canvas, board);
    if (!geometry->layout->unlabelled)
        paint_labels(canvas, board);
    trim_paint_walls(canvas, board);
    paint_arrows(canvas, geometry);
}
