/* The small writing in a cell: candidates, corner notes, and the sign of the cell's colour.
 *
 * Candidates sit in fixed slots where the layout has them and nothing else needs the room.
 * Otherwise they are centred side by side, and the notes go before or above them. Digits that
 * overflow first become ranges, and then give way to those that a hint speaks of. */
#include <stdio.h>

#include "base/alloc.h"
#include "board/paint.h"

enum {
    SHORTEST_RANGE = 4, /* a shorter one would save no room */
    NO_RANGES = MAX_DIGIT + 1,
    LONGEST_PIECE = 8,
    ROOM_FOR_SUMMARY = 5, /* in narrower cells without rules, summaries run together */
};

static const uint32_t subscripts[] = U"₀₁₂₃₄₅₆₇₈₉";
static const uint32_t superscripts[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

/* Some digits to write in a cell. */
struct writing {
    const struct cell_painter *painter;
    bool notes; /* or else candidates */
    digit_set digits;
    digit_set numbered; /* those that show the number of their link */
    int shortest_range;
    bool cut; /* a plus sign stands for the digits that are left out */
};

/* What stays together on a line: a digit with its sign or number, or a range. */
struct piece {
    uint32_t text[LONGEST_PIECE];
    int length;
    struct style style;
    bool full_size;
};

struct pieces {
    struct piece items[MAX_DIGIT + 1];
    int count;
};

static digit_set hinted_digits(const struct cell_view *view)
{
    return view->reasons | view->denials | view->removals;
}

static digit_set coloured_digits(const struct cell_view *view)
{
    digit_set coloured = 0;
    FOR_EACH_DIGIT (digit, view->marks)
        coloured |= view->mark_colours[digit] ? digit_bit(digit) : 0;
    return coloured;
}

/* The digits with a style of their own, which no range may swallow. */
static digit_set picked_digits(const struct writing *writing)
{
    const struct cell_view *view = writing->painter->view;
    digit_set picked = hinted_digits(view) | coloured_digits(view);
    return writing->digits & (view->sought | (writing->notes ? 0 : picked));
}

static struct style usual_style(const struct writing *writing)
{
    const struct cell_painter *painter = writing->painter;
    if (writing->notes)
        return (struct style){INK_NOTE, PAPER_NONE,
                              painter->small ? EMPHASIS_NONE : EMPHASIS_UNDERLINE};
    if (painter->view->wrong)
        return STYLE_REMOVAL;
    if (painter->listed)
        return PLAIN(INK_CLUE);
    return PLAIN(painter->small || painter->blocks ? INK_CANDIDATE : INK_DIM);
}

static void append(struct piece *piece, uint32_t character)
{
    piece->text[piece->length++] = character;
}

static void append_link_number(struct piece *piece, const struct canvas *canvas, uint8_t number)
{
    char figures[sizeof "255"];
    bool raised = canvas->unicode && canvas->subscripts;
    snprintf(figures, sizeof figures, "%u", number);
    if (!raised)
        append(piece, '#');
    for (const char *figure = figures; *figure; figure++)
        append(piece, raised ? superscripts[*figure - '0'] : (uint32_t)*figure);
}

static struct piece digit_piece(const struct writing *writing, int digit)
{
    const struct canvas *canvas = writing->painter->canvas;
    const struct cell_view *view = writing->painter->view;
    struct piece piece = {.style = usual_style(writing)};
    append(&piece, (uint32_t)digit_char(digit));
    if (!has_digit(picked_digits(writing), digit))
        return piece;
    if (writing->notes) {
        piece.style.paper = STYLE_SOUGHT.paper;
        return piece;
    }

    piece.style = board_digit_style(view, digit, piece.style);
    piece.full_size = has_digit(hinted_digits(view), digit);
    if (view->links[digit] && has_digit(writing->numbered, digit))
        append_link_number(&piece, canvas, view->links[digit]);
    if (view->mark_colours[digit] && !piece.full_size && paint_needs_signs(canvas))
        append(&piece, board_colour_sign(canvas, view->mark_colours[digit]));
    return piece;
}

static struct pieces pieces_of(const struct writing *writing)
{
    digit_set plain = writing->digits & ~picked_digits(writing);
    struct pieces pieces = {0};
    int written = 0;
    FOR_EACH_DIGIT (digit, writing->digits) {
        if (digit <= written)
            continue;
        struct piece *piece = &pieces.items[pieces.count++];
        *piece = digit_piece(writing, digit);
        int after = digit;
        while (after <= MAX_DIGIT && has_digit(plain, after))
            after++;
        if (after - digit >= writing->shortest_range) {
            written = after - 1;
            append(piece, writing->painter->canvas->unicode ? U'…' : '-');
            append(piece, (uint32_t)digit_char(written));
        }
    }
    if (writing->cut)
        pieces.items[pieces.count++] = (struct piece){{'+'}, 1, usual_style(writing), false};
    return pieces;
}

/* The length of the line that starts with the piece `*next`, which moves on to the next line. */
static int take_line(const struct pieces *pieces, int *next, int width)
{
    int length = 0;
    while (*next < pieces->count && length + pieces->items[*next].length <= width)
        length += pieces->items[(*next)++].length;
    return length;
}

/* More than the area's height if they do not fit. */
static int lines_needed(const struct pieces *pieces, struct rect area)
{
    int lines = 0;
    for (int next = 0; next < pieces->count && lines <= area.height; lines++)
        take_line(pieces, &next, area.width);
    return lines;
}

static bool fits(const struct writing *writing, struct rect area)
{
    struct pieces pieces = pieces_of(writing);
    return lines_needed(&pieces, area) <= area.height;
}

/* Makes no more ranges than it must. */
static bool fit_with_ranges(struct writing *writing, struct rect area)
{
    const struct cell_painter *painter = writing->painter;
    bool crowded = painter->layout->column_ruling != RULING_CELLS && painter->square.height == 1 &&
                   painter->square.width < ROOM_FOR_SUMMARY;
    int shortest = crowded ? NO_RANGES : SHORTEST_RANGE;
    for (writing->shortest_range = NO_RANGES; !fits(writing, area); writing->shortest_range--) {
        if (writing->shortest_range == shortest)
            return false;
    }
    return true;
}

/* The candidate of the cell's latest link, if it has one. */
static digit_set latest_link(const struct cell_view *view)
{
    int latest = 0;
    FOR_EACH_DIGIT (digit, view->marks) {
        if (view->links[digit] > view->links[latest])
            latest = digit;
    }
    return latest ? digit_bit(latest) : 0;
}

/* As many as there is room for: of the picked digits if there are any, or else of the lowest. */
static void keep_foremost(struct writing *writing, struct rect area)
{
    const struct cell_view *view = writing->painter->view;
    const digit_set ranks[] = {view->urgent,   view->reasons, view->denials,
                               view->removals, view->sought,  writing->digits};
    digit_set picked = picked_digits(writing);
    digit_set left = picked ? picked : writing->digits;

    writing->digits = 0;
    writing->cut = true;
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        FOR_EACH_DIGIT (digit, ranks[i] & left) {
            struct writing more = *writing;
            more.digits |= digit_bit(digit);
            if (!fits(&more, area))
                more.numbered &= ~digit_bit(digit);
            if (!fits(&more, area))
                return;
            *writing = more;
        }
    }
}

static struct pieces fit(struct writing writing, struct rect area)
{
    if (fit_with_ranges(&writing, area))
        return pieces_of(&writing);
    struct writing picked = writing;
    picked.digits = picked_digits(&writing);
    picked.cut = true;
    if (picked.digits && fits(&picked, area))
        return pieces_of(&picked);

    writing.numbered = latest_link(writing.painter->view);
    if (!fit_with_ranges(&writing, area))
        keep_foremost(&writing, area);
    return pieces_of(&writing);
}

static int put_piece(const struct cell_painter *painter, struct point at, const struct piece *piece,
                     bool raised)
{
    bool small = painter->small && !piece->full_size;
    for (int i = 0; i < piece->length; i++) {
        uint32_t character = piece->text[i];
        if (small && character == '+')
            character = raised ? U'⁺' : U'₊';
        else if (small && character >= '0' && character <= '9')
            character = (raised ? superscripts : subscripts)[character - '0'];
        at.x = canvas_put(painter->canvas, at.x, at.y, piece->style, character);
    }
    return at.x;
}

/* Notes start at the top left, and candidates are centred. Returns the place after them. */
static struct point put_packed(const struct writing *writing, struct rect area)
{
    const struct cell_painter *painter = writing->painter;
    struct pieces pieces = fit(*writing, area);
    int spare_lines = area.height - lines_needed(&pieces, area);
    int y = area.y + (writing->notes ? 0 : spare_lines / 2);
    struct point at = {area.x, area.y};

    for (int next = 0; next < pieces.count && spare_lines >= 0; y++) {
        int first = next;
        int length = take_line(&pieces, &next, area.width);
        at = (struct point){area.x + (writing->notes ? 0 : (area.width - length) / 2), y};
        for (int i = first; i < next; i++)
            at.x = put_piece(painter, at, &pieces.items[i], writing->notes);
    }
    return at;
}

static struct writing writing_of(const struct cell_painter *painter, bool notes)
{
    digit_set digits = notes ? painter->view->notes : painter->view->marks;
    return (struct writing){painter, notes, digits, digits, NO_RANGES, false};
}

/* Full-size notes end in a tick. Returns what is left of the area for the candidates. */
static struct rect put_packed_notes(const struct cell_painter *painter, struct rect area)
{
    const struct writing notes = writing_of(painter, true);
    struct rect own = area;
    own.width -= painter->small ? 0 : 1;
    if (area.height == 1)
        own.width -= MIN(digit_count(painter->view->marks), own.width / 2);
    else if (painter->view->marks)
        own.height = 1;

    struct point end = put_packed(&notes, own);
    if (!painter->small)
        end.x = canvas_put(painter->canvas, end.x, end.y, PLAIN(INK_NOTE), '\'');
    if (area.height > 1)
        return (struct rect){area.x, area.y + 1, area.width, area.height - 1};
    return (struct rect){end.x, area.y, area.x + area.width - end.x, 1};
}

static void paint_packed(const struct cell_painter *painter)
{
    const struct writing marks = writing_of(painter, false);
    struct rect area = painter->room;
    if (painter->layout->packed && painter->layout->packed < area.width && !painter->view->notes &&
        !painter->sign) {
        area.x += (area.width - painter->layout->packed) / 2;
        area.width = painter->layout->packed;
    }
    if (area.height > 1 && painter->layout->column_ruling != RULING_CELLS)
        area.width--; /* or they would run into the next cell's */
    if (painter->sign) {
        area.x++;
        area.width--;
    }
    if (painter->view->notes)
        area = put_packed_notes(painter, area);
    put_packed(&marks, area);
}

static struct point slot_of(const struct cell_painter *painter, int digit)
{
    return geometry_slot(painter->layout, painter->puzzle, painter->square, digit);
}

/* How many notes the columns either side of the slots hold. Full-size ones need a gap. */
static int corner_count(const struct cell_painter *painter)
{
    int margin = slot_of(painter, 1).x - painter->square.x;
    if (painter->square.height < 3 || margin < (painter->small ? 1 : 2))
        return 0;
    return painter->sign ? 3 : 4;
}

bool paint_uses_slots(const struct cell_painter *painter)
{
    if (!painter->layout->slots || digit_count(painter->view->notes) > corner_count(painter))
        return false;
    const struct writing marks = writing_of(painter, false);
    struct rect square = painter->room;
    FOR_EACH_DIGIT (digit, marks.digits) {
        struct point at = slot_of(painter, digit);
        int room = MIN(painter->layout->slot_step, square.x + square.width - at.x);
        bool on_sign = painter->sign && at.x == square.x && at.y == square.y + square.height - 1;
        if (on_sign || at.x < square.x || digit_piece(&marks, digit).length > room)
            return false;
    }
    return true;
}

static void paint_slots(const struct cell_painter *painter)
{
    const struct writing marks = writing_of(painter, false);
    FOR_EACH_DIGIT (digit, marks.digits) {
        struct piece piece = digit_piece(&marks, digit);
        put_piece(painter, slot_of(painter, digit), &piece, false);
    }

    struct rect square = painter->square;
    int right = square.x + square.width - 1;
    int bottom = square.y + square.height - 1;
    const struct point corners[] = {
        {square.x, square.y}, {right, square.y}, {right, bottom}, {square.x, bottom}};
    const struct writing notes = writing_of(painter, true);
    struct pieces pieces = pieces_of(&notes);
    for (int i = 0; i < pieces.count; i++)
        put_piece(painter, corners[i], &pieces.items[i], true);
}

void paint_marks(const struct cell_painter *painter)
{
    (paint_uses_slots(painter) ? paint_slots : paint_packed)(painter);
}
