/* The board of the editor's grid, with the cursor, what is in hand, and the places to click. */
#include <stdlib.h>

#include "board/paint.h"
#include "puzzle/draft_answer.h"
#include "screens/edit/state.h"

static struct draft_group group_in_hand(const struct editor *editor)
{
    const struct easel *easel = &editor->easel;
    return easel->tool->holds ? easel->tool->holds(&easel->hand, editor->reading.draft)
                              : (struct draft_group){0};
}

/* The caller frees the result. */
static struct cell_view *describe_cells(const struct editor *editor)
{
    const struct puzzle *outline = editor->reading.outline;
    const struct draft *draft = editor->reading.draft;
    struct cell_view *cells = xcalloc(outline->cell_count, sizeof *cells);
    for (size_t cell = 0; cell < outline->cell_count; cell++)
        cells[cell].value =
            draft_digit(draft_at(draft, outline->cells[cell].x, outline->cells[cell].y));
    struct draft_group held = group_in_hand(editor);
    for (size_t i = 0; i < held.count; i++) {
        struct point at = square_point(draft, held.squares[i]);
        size_t cell = puzzle_cell_at(outline, at.x, at.y);
        if (cell != NO_CELL)
            cells[cell].selected = true;
    }
    findings_decorate(editor, cells);
    return cells;
}

/* The board knows only cells and the clues that there are. Here any square can be clicked, and a
 * block's lower line or left half stands for its sum down. */
static void mark_square(struct canvas *canvas, const struct editor *editor, int x, int y)
{
    const struct draft *draft = editor->reading.draft;
    const struct geometry *geometry = &editor->easel.geometry;
    struct rect square = geometry_square(geometry, x, y);
    bool across = draft_is_cell(draft, x + 1, y), down = draft_is_cell(draft, x, y + 1);
    struct spot spot = {.type = SPOT_CELL, .id = square_at(draft, x, y)};
    if (x > 0 && y > 0 && !geometry_shows(geometry, x, y))
        spot.type = SPOT_NONE;
    if (!draft_is_cell(draft, x, y))
        spot.digit = across ? SPOT_OF_ACROSS : SPOT_OF_DOWN;
    int rule = axis_has_rule(&geometry->rows, y); /* a cage's clue is there */
    canvas_spot(canvas,
                (struct rect){square.x, square.y - rule, square.width, square.height + rule}, spot);
    if (!spot.digit || !across || !down)
        return;
    spot.digit = SPOT_OF_DOWN;
    if (square.height > 1)
        canvas_spot(canvas, (struct rect){square.x, square.y + square.height - 1, square.width, 1},
                    spot);
    else
        canvas_spot(canvas, (struct rect){square.x, square.y, square.width / 2, 1}, spot);
}

/* The outline draws the cells that are in no cage as if they were one, so under any tool they have
 * the label of the cages' tool. */
static void label_cell(struct canvas *canvas, const struct editor *editor, int x, int y)
{
    const struct draft *draft = editor->reading.draft;
    const struct draft_square *square = draft_at(draft, x, y);
    struct point centre = geometry_centre(geometry_square(&editor->easel.geometry, x, y));
    const struct tool *tool = editor->easel.tool;
    if (!tool->label && kinds[draft->kind].has_cages && !draft_cages_are_loose(draft))
        tool = &cages_tool;
    bool in_doubt = checkup_is_done(&editor->checkup) && editor->checkup.found.doubt_count > 0;
    if (tool->label && tool->label(square) && !draft_digit(square) && !in_doubt)
        canvas_put(canvas, centre.x, centre.y, PLAIN(INK_DIM), tool->label(square));
}

/* The rule after a square, or the square's own edge in a layout that has no rule there. */
static struct rect wall_after(const struct geometry *geometry, struct point at, bool down)
{
    struct rect wall = geometry_square(geometry, at.x, at.y);
    if (down)
        return (struct rect){wall.x,
                             wall.y + wall.height - !axis_has_rule(&geometry->rows, at.y + 1),
                             wall.width, 1};
    return (struct rect){wall.x + wall.width - !axis_has_rule(&geometry->columns, at.x + 1), wall.y,
                         1, wall.height};
}

static void mark_walls(struct canvas *canvas, const struct editor *editor, int x, int y)
{
    const struct draft *draft = editor->reading.draft;
    for (int down = 1; down >= 0; down--) {
        struct rect wall = wall_after(&editor->easel.geometry, (struct point){x, y}, down);
        struct spot spot = {.type = SPOT_CELL,
                            .digit = down ? SPOT_OF_DOWN : SPOT_OF_ACROSS,
                            .id = square_at(draft, x, y)};
        if (draft_holds(draft, x + !down, y + down))
            canvas_spot(canvas, wall, spot);
    }
}

/* Brackets stand on each side of the wall's sign. */
static void mark_cursor_on_wall(struct canvas *canvas, const struct editor *editor)
{
    const struct easel *easel = &editor->easel;
    const struct draft *draft = editor->reading.draft;
    struct point first = square_point(draft, hand_wall(&easel->hand, draft).cells[0]);
    struct point at = geometry_centre(wall_after(&easel->geometry, first, easel->hand.down));
    struct style style = {INK_TEXT, PAPER_CURSOR, EMPHASIS_BOLD};
    canvas_put(canvas, at.x - 1, at.y, style, '[');
    canvas_put(canvas, at.x + 1, at.y, style, ']');
    struct glyph *sign = canvas_at(canvas, at.x, at.y);
    if (sign)
        sign->style = style;
}

static void mark_cursor_on_block(struct canvas *canvas, const struct easel *easel)
{
    struct rect square = geometry_square(&easel->geometry, easel->hand.at.x, easel->hand.at.y);
    for (int y = square.y; y < square.y + square.height; y++) {
        const int sides[] = {square.x, square.x + square.width - 1};
        for (size_t i = 0; i < COUNT_OF(sides); i++)
            canvas_put(canvas, sides[i], y, (struct style){INK_TEXT, PAPER_CURSOR, EMPHASIS_BOLD},
                       i ? ']' : '[');
    }
}

/* Lights the sum of the run in hand, or the place for it. */
static void mark_sum_in_hand(struct canvas *canvas, const struct editor *editor)
{
    const struct draft *draft = editor->reading.draft;
    const struct geometry *geometry = &editor->easel.geometry;
    struct draft_group run = group_in_hand(editor);
    if (kinds[draft->kind].has_lines || !run.count)
        return;
    bool down = editor->easel.hand.down;
    struct point first = square_point(draft, run.squares[0]);
    const int *sum = draft_sum_at(draft, first.x, first.y, down ? ROLE_DOWN : ROLE_ACROSS);
    struct rect block = geometry_square(geometry, MAX(first.x - !down, geometry->columns.first),
                                        MAX(first.y - down, geometry->rows.first));
    struct point centre = geometry_centre(block);
    struct name shown = sum && *sum ? name_printf("%d", *sum) : name_printf("?");
    bool tall = geometry->layout->cell_height > 1;
    if (down && tall)
        canvas_text(canvas, centre.x - 1, block.y + block.height - 1, STYLE_SOUGHT, shown.text);
    else if (down || tall)
        canvas_text_right(canvas, tall ? block.x + block.width - 1 : centre.x, centre.y,
                          STYLE_SOUGHT, shown.text);
    else
        canvas_text(canvas, centre.x + 1, centre.y, STYLE_SOUGHT, shown.text);
}

/* The tools need the panel beside the board more than the cells need room for candidates. */
static void arrange(struct easel *easel, const struct puzzle *outline)
{
    geometry_arrange_at(&easel->geometry, outline, easel->layout, easel->area, easel->hand.at);
    const struct layout *smaller = easel->geometry.layout;
    while (!easel->layout && !easel->geometry.panel_beside &&
           (smaller = layout_next(outline, smaller))) {
        struct geometry other = {0};
        geometry_arrange_at(&other, outline, smaller, easel->area, easel->hand.at);
        if (other.panel_beside && !geometry_scrolls(&other) && !smaller->optional)
            easel->geometry = other;
    }
}

void easel_draw_board(struct editor *editor, struct canvas *canvas)
{
    struct easel *easel = &editor->easel;
    const struct puzzle *outline = editor->reading.outline;
    bool on_walls = easel->tool->move_on_walls != NULL;
    arrange(easel, outline);
    struct cell_view *cells = describe_cells(editor);
    struct board board = {
        .puzzle = outline,
        .geometry = &easel->geometry,
        .cells = cells,
        .cursor = on_walls ? NO_CELL : puzzle_cell_at(outline, easel->hand.at.x, easel->hand.at.y),
        .hinting = true,
        .lit_softly = canvas->colour && checkup_is_done(&editor->checkup),
    };
    board_draw(canvas, &board);
    free(cells);
    FOR_EACH_SQUARE (x, y, &easel->geometry) {
        mark_square(canvas, editor, x, y);
        label_cell(canvas, editor, x, y);
    }
    FOR_EACH_SQUARE (x, y, &easel->geometry) {
        if (on_walls)
            mark_walls(canvas, editor, x, y);
    }
    if (on_walls)
        mark_cursor_on_wall(canvas, editor);
    else if (board.cursor == NO_CELL)
        mark_cursor_on_block(canvas, easel);
    mark_sum_in_hand(canvas, editor);
}
