/* What is written inside a cell. */
#include "base/alloc.h"
#include "board/paint.h"

enum {
    HIGHEST_SMALL_DIGIT = 9,
    BLOCK_DIGIT_SIZE = 3, /* in lines, and in columns */
};

struct style board_colour_style(int colour)
{
    return (struct style){INK_TEXT, (enum paper)(PAPER_MARK_1 + colour - 1), EMPHASIS_NONE};
}

uint32_t board_colour_sign(const struct canvas *canvas, int colour)
{
    static const uint32_t shapes[BOARD_COLOURS] = {U'●', U'▲', U'◆', U'★'};
    static const uint32_t ascii[BOARD_COLOURS] = {'o', '^', '%', '*'};
    return canvas->unicode ? shapes[colour - 1] : ascii[colour - 1];
}

struct style board_digit_style(const struct cell_view *view, int digit, struct style usual)
{
    if (has_digit(view->removals, digit))
        return STYLE_REMOVAL;
    if (has_digit(view->denials, digit))
        return STYLE_DENIAL;

    struct style style = has_digit(view->reasons, digit) ? STYLE_REASON : usual;
    if (has_digit(view->sought, digit))
        style = STYLE_SOUGHT;
    if (view->mark_colours[digit] && !view->value)
        style.paper = board_colour_style(view->mark_colours[digit]).paper;
    return style;
}

/* Centred on `at`. */
static void put_block_digit(struct canvas *canvas, struct point at, struct style style, int digit)
{
    static const char *const font[HIGHEST_SMALL_DIGIT][BLOCK_DIGIT_SIZE] = {
        {" ▄ ", "▀█ ", "▄█▄"}, {"▄▄▄", "▄▄█", "█▄▄"}, {"▄▄▄", " ▄█", "▄▄█"},
        {"▄ ▄", "█▄█", "  █"}, {"▄▄▄", "█▄▄", "▄▄█"}, {"▄▄▄", "█▄▄", "█▄█"},
        {"▄▄▄", "  █", "  █"}, {"▄▄▄", "█▄█", "█▄█"}, {"▄▄▄", "█▄█", "▄▄█"},
    };
    for (int line = 0; line < BLOCK_DIGIT_SIZE; line++)
        canvas_text(canvas, at.x - 1, at.y - 1 + line, style, font[digit - 1][line]);
}

/* A slot answers the mouse whether or not its candidate is there. */
static void mark_spots(const struct cell_painter *painter, size_t cell)
{
    const struct layout *layout = painter->layout;
    struct spot spot = {.type = SPOT_CELL, .in_grid = true, .id = cell};
    canvas_spot(painter->canvas, painter->square, spot);
    if (painter->view->value || !paint_uses_slots(painter))
        return;
    for (spot.digit = 1; spot.digit <= painter->puzzle->max_digit; spot.digit++) {
        struct point at = geometry_slot(layout, painter->puzzle, painter->square, spot.digit);
        int reach = (layout->slot_step - 1) / 2;
        canvas_spot(painter->canvas, (struct rect){at.x - reach, at.y, 1 + 2 * reach, 1}, spot);
    }
}

static void paint_value(const struct cell_painter *painter, bool given, bool solved)
{
    struct canvas *canvas = painter->canvas;
    const struct cell_view *view = painter->view;
    struct point at = geometry_centre(painter->square);
    enum ink own_ink = view->tentative ? INK_TENTATIVE : INK_VALUE;
    if (solved)
        own_ink = INK_GOOD;
    struct style style = board_digit_style(view, view->value, BOLD(given ? INK_GIVEN : own_ink));

    /* Brackets tell a value from a full-size candidate, and a given where colour cannot. */
    bool like_candidate = !painter->blocks && (!canvas->unicode || !canvas->subscripts);
    const char *brackets = "  ";
    if (given && (like_candidate || !canvas->colour))
        brackets = "[]";
    else if (like_candidate || (!painter->small && !painter->blocks && !canvas->colour))
        brackets = "()";

    struct style beside = view->wrong ? STYLE_REMOVAL : PLAIN(INK_DIM);
    int reach = painter->blocks ? BLOCK_DIGIT_SIZE : 1;
    if (view->wrong) {
        style = STYLE_REMOVAL;
        if (painter->blocks)
            canvas_fill(canvas,
                        (struct rect){at.x - reach, at.y - 1, 2 * reach + 1, BLOCK_DIGIT_SIZE},
                        style.paper);
    }
    canvas_put(canvas, at.x - reach, at.y, beside, (uint32_t)brackets[0]);
    if (view->tentative && !view->wrong && !solved)
        canvas_put(canvas, at.x + reach, at.y, PLAIN(INK_TENTATIVE), '?');
    else
        canvas_put(canvas, at.x + reach, at.y, beside, view->wrong ? '!' : (uint32_t)brackets[1]);
    if (painter->blocks)
        put_block_digit(canvas, at, style, view->value);
    else
        canvas_put(canvas, at.x, at.y, style, (uint32_t)digit_char(view->value));
}

void paint_cell(struct canvas *canvas, const struct board *board, size_t cell)
{
    const struct puzzle *puzzle = board->puzzle;
    bool blocks = canvas->unicode && board->geometry->layout->block_digits;
    struct cell_view shown = board->cells[cell];
    const struct cell_view *view = &shown;
    bool has_marks = board->geometry->layout->slots || board->geometry->layout->packed;
    bool listed =
        has_marks && puzzle_mark_of(puzzle, cell) == MARK_LISTED && !view->marks && !view->notes;
    if (listed)
        shown.marks = puzzle->cells[cell].allowed;
    bool tint_is_covered = cell == board->cursor || view->selected;
    struct cell_painter painter = {
        .canvas = canvas,
        .puzzle = puzzle,
        .layout = board->geometry->layout,
        .view = view,
        .cell = cell,
        .listed = listed,
        .square = geometry_square(board->geometry, puzzle->cells[cell].x, puzzle->cells[cell].y),
        .blocks = blocks,
        .small = !blocks && canvas->unicode && canvas->subscripts &&
                 puzzle->max_digit <= HIGHEST_SMALL_DIGIT,
        .sign = view->colour &&
                (paint_needs_signs(canvas) || tint_is_covered || (view->label && !view->value)),
    };
    painter.room = trim_room(&painter);
    bool unruled = painter.layout->column_ruling != RULING_CELLS ||
                   (painter.layout->underlined_walls && !painter.layout->inset_clues);

    mark_spots(&painter, cell);
    if (view->value) {
        paint_value(&painter, puzzle->givens[cell] != 0, board->solved);
    } else if (view->marks || view->notes) {
        paint_marks(&painter);
    } else if (unruled && (!canvas->colour || painter.square.height == 1)) {
        struct point centre = geometry_centre(painter.square);
        canvas_put(canvas, centre.x, centre.y, PLAIN(INK_DIM), U'·');
    }
    trim_paint_cell(&painter);
    /* In the narrowest cells it takes the place of a bracket, and not of the value. */
    int sign_x = MIN(painter.room.x, geometry_centre(painter.square).x - 1);
    if (painter.sign)
        canvas_put(canvas, sign_x, painter.square.y + painter.square.height - 1,
                   board_colour_style(view->colour),
                   view->label ? (uint32_t)view->label : board_colour_sign(canvas, view->colour));
}
