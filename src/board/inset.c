#include "board/inset.h"

#include <string.h>

#include "board/paint.h"
#include "puzzle/names.h"
#include "puzzle/walls.h"

static void underline_wall(struct canvas *canvas, const struct board *board, int x, int y)
{
    const struct puzzle *puzzle = board->puzzle;
    enum role role = board->geometry->layout->family == FAMILY_CAGES ? ROLE_CAGE : ROLE_BOX;
    if (axis_has_rule(&board->geometry->rows, y + 1) || !wall_towards(puzzle, role, x, y, 0, 1))
        return;
    struct rect square = geometry_square(board->geometry, x, y);
    bool goes_on = x + 1 < puzzle->width && wall_towards(puzzle, role, x + 1, y, 0, 1);
    for (int i = 0; i < square.width + goes_on; i++) {
        struct glyph *glyph = canvas_at(canvas, square.x + i, square.y + square.height - 1);
        if (!glyph)
            continue;
        glyph->style.emphasis |= EMPHASIS_UNDERLINE;
        if (glyph->character == ' ')
            glyph->style.ink = INK_WALL;
    }
}

/* The clue ends in the cell's first column, so the cell's marks are left to the panel. */
static void put_clue(struct canvas *canvas, const struct board *board, const struct group *cage)
{
    static const uint32_t superscripts[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    const struct cell *first = &board->puzzle->cells[cage->cells[0]];
    const struct cell_view *view = &board->cells[cage->cells[0]];
    struct rect square = geometry_square(board->geometry, first->x, first->y);
    if (!view->value && (view->marks || view->notes)) {
        canvas_text(canvas, square.x + 1, square.y, PLAIN(INK_CANDIDATE), "… ");
        if (view->reasons | view->removals) {
            int digit = lowest_digit(view->reasons ? view->reasons : view->removals);
            canvas_put(canvas, square.x + 2, square.y,
                       board_digit_style(view, digit, PLAIN(INK_CANDIDATE)),
                       (uint32_t)digit_char(digit));
        }
    }

    /* A clue of full size needs something other than colour to part it from the value. */
    bool small = canvas->unicode && canvas->subscripts;
    struct style style = {INK_CLUE, PAPER_NONE, small ? EMPHASIS_NONE : EMPHASIS_REVERSE};
    struct name clue = name_of_clue(board->puzzle, cage, true);
    int length = (int)strlen(clue.text);
    struct rect place = {square.x + 1 - length, square.y, length, 1};
    for (int i = 0; i < length; i++)
        canvas_put(canvas, place.x + i, place.y, style,
                   small && clue.text[i] != '.' ? superscripts[clue.text[i] - '0']
                                                : (uint32_t)clue.text[i]);
    /* The cell is too narrow to give up a column to the clue's spot. */
    canvas_spot(canvas, (struct rect){square.x - 1, square.y, 1, 1}, paint_clue_spot(board, cage));
}

void inset_paint(struct canvas *canvas, const struct board *board)
{
    FOR_EACH_SQUARE (x, y, board->geometry) {
        size_t cell = paint_cell_at(board, x, y);
        const struct group *cage = puzzle_group_of(board->puzzle, cell, ROLE_CAGE);
        if (cage && cage->cells[0] == cell && group_has_clue(cage))
            put_clue(canvas, board, cage);
    }
    FOR_EACH_SQUARE (x, y, board->geometry)
        underline_wall(canvas, board, x, y);
}
