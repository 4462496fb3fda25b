/* What is written inside a cell. */
#include "base/alloc.h"
#include "board/paint.h"

enum {
    HIGHEST_SMALL_DIGIT = 9,
    BLOCK_DIGIT_SIZE = 3, /* in lines, and in columns */
    ROOM_FOR_SUMMARY = 5, /* in narrower cells, summaries of marks run together */
    ROOM_FOR_NOT = 7,     /* a cell this wide spells out "not " */
};

/* One cell being painted. */
struct cell_painter {
    struct canvas *canvas;
    const struct puzzle *puzzle;
    const struct layout *layout;
    const struct cell_view *view;
    struct rect square;
    bool blocks; /* values are block digits */
    bool small;  /* candidates are subscripts and superscripts */
};

struct style board_digit_style(const struct cell_view *view, int digit, struct style usual)
{
    if (has_digit(view->removals, digit))
        return STYLE_REMOVAL;
    if (has_digit(view->sought, digit))
        return STYLE_SOUGHT;
    return has_digit(view->reasons, digit) ? STYLE_REASON : usual;
}

static digit_set hinted_digits(const struct cell_view *view)
{
    return view->reasons | view->removals;
}

static struct style candidate_style(const struct cell_painter *painter)
{
    if (painter->view->wrong)
        return STYLE_REMOVAL;
    return PLAIN(painter->small || painter->blocks ? INK_CANDIDATE : INK_DIM);
}

static int put_candidate(const struct cell_painter *painter, struct point at, int digit)
{
    static const uint32_t subscripts[] = U"₀₁₂₃₄₅₆₇₈₉";
    static const uint32_t superscripts[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    /* Superscripts bring the second of two lines close under the first. */
    bool raised = painter->square.height == 2 && at.y > painter->square.y;

    uint32_t character = (uint32_t)digit_char(digit);
    if (painter->small && !has_digit(hinted_digits(painter->view), digit))
        character = raised ? superscripts[digit] : subscripts[digit];
    struct style style = board_digit_style(painter->view, digit, candidate_style(painter));
    return canvas_put(painter->canvas, at.x, at.y, style, character);
}

/* Centres digits between a prefix and a suffix, which are `extra` characters together. */
static void put_packed(const struct cell_painter *painter, const char *prefix, digit_set digits,
                       const char *suffix, int extra)
{
    int length = digit_count(digits) + extra;
    struct point at = {painter->square.x + (painter->square.width - length) / 2, painter->square.y};

    at.x = canvas_text(painter->canvas, at.x, at.y, candidate_style(painter), prefix);
    FOR_EACH_DIGIT (digit, digits)
        at.x = put_candidate(painter, at, digit);
    canvas_text(painter->canvas, at.x, at.y, candidate_style(painter), suffix);
}

static digit_set lowest_digits(digit_set digits, int count)
{
    while (digit_count(digits) > count)
        digits &= ~digit_bit(highest_digit(digits));
    return digits;
}

/* As many of the digits that a hint picks out as there is room for. */
static digit_set foremost_digits(const struct cell_view *view, int room)
{
    const digit_set ranks[] = {view->urgent, view->reasons, view->removals, view->sought};
    digit_set chosen = 0;
    for (size_t i = 0; i < COUNT_OF(ranks); i++)
        chosen |= lowest_digits(ranks[i] & ~chosen, room - digit_count(chosen));
    return chosen;
}

static void put_whole_range(const struct cell_painter *painter)
{
    struct point centre = geometry_centre(painter->square);
    put_candidate(painter, (struct point){centre.x - 1, centre.y}, 1);
    canvas_put(painter->canvas, centre.x, centre.y, candidate_style(painter),
               painter->canvas->unicode ? U'…' : '-');
    put_candidate(painter, (struct point){centre.x + 1, centre.y}, painter->puzzle->max_digit);
}

/* Marks that overflow give way to those that a hint speaks of, or to those that are missing. */
static void paint_packed(const struct cell_painter *painter)
{
    int room = painter->layout->packed;
    digit_set marks = painter->view->marks;
    digit_set hinted = hinted_digits(painter->view) | painter->view->sought;
    digit_set missing = painter->puzzle->digits & ~marks;
    int not_length = (int)sizeof "not " - 1;
    const char *more = painter->canvas->unicode ? "…" : "+";

    if (digit_count(marks) <= room)
        put_packed(painter, "", marks, "", 0);
    else if (hinted)
        put_packed(painter, "", foremost_digits(painter->view, room - 1), more, 1);
    else if (room < ROOM_FOR_SUMMARY)
        put_packed(painter, "", 0, more, 1);
    else if (!missing)
        put_whole_range(painter);
    else if (room >= ROOM_FOR_NOT && digit_count(missing) + not_length <= room)
        put_packed(painter, "not ", missing, "", not_length);
    else if (digit_count(missing) < room)
        put_packed(painter, painter->canvas->unicode ? "¬" : "~", missing, "", 1);
    else
        put_packed(painter, "", lowest_digits(marks, room - 1), more, 1);
}

static void paint_slots(const struct cell_painter *painter)
{
    FOR_EACH_DIGIT (digit, painter->view->marks)
        put_candidate(painter,
                      geometry_slot(painter->layout, painter->puzzle, painter->square, digit),
                      digit);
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
    struct spot spot = {.type = SPOT_CELL, .id = cell};
    canvas_spot(painter->canvas, painter->square, spot);
    if (!layout->slots || painter->view->value)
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
    enum ink own_ink = solved ? INK_GOOD : INK_VALUE;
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
    const struct cell_painter painter = {
        .canvas = canvas,
        .puzzle = puzzle,
        .layout = board->geometry->layout,
        .view = &board->cells[cell],
        .square = geometry_square(board->geometry, puzzle->cells[cell].x, puzzle->cells[cell].y),
        .blocks = blocks,
        .small = !blocks && canvas->unicode && canvas->subscripts &&
                 puzzle->max_digit <= HIGHEST_SMALL_DIGIT,
    };
    bool unruled = painter.layout->column_ruling != RULING_CELLS;

    mark_spots(&painter, cell);
    if (painter.view->value) {
        paint_value(&painter, puzzle->givens[cell] != 0, board->solved);
    } else if (painter.view->marks) {
        (painter.layout->slots ? paint_slots : paint_packed)(&painter);
    } else if (unruled && (!canvas->colour || painter.square.height == 1)) {
        struct point centre = geometry_centre(painter.square);
        canvas_put(canvas, centre.x, centre.y, PLAIN(INK_DIM), U'·');
    }
}
