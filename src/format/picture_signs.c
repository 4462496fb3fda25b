#include "format/picture_signs.h"

#include "base/alloc.h"
#include "puzzle/names.h"
#include "puzzle/signs.h"

enum {
    CELL = PICTURE_CELL,
    MARK_RADIUS = 18,
    DOT_RADIUS = 6,
    SIGN_RADIUS = 8, /* of a sign with writing in it */
    SIGN_SIZE = 15,
    SMALL_SIZE = 11,
    CHEVRON_DEPTH = 3, /* either side of the wall */
    CHEVRON_SPREAD = 6,
    PADDING = 4,
};

struct place {
    double x, y;
};

static struct place middle_of(const struct puzzle *puzzle, size_t cell)
{
    return (struct place){(puzzle->cells[cell].x + 0.5) * CELL,
                          (puzzle->cells[cell].y + 0.5) * CELL};
}

static struct pen_box box_around(struct place at, double radius)
{
    return (struct pen_box){at.x - radius, at.y - radius, 2 * radius, 2 * radius};
}

static void write_at(struct pen *pen, struct place at, const char *words, double size,
                     enum pen_shade shade)
{
    static const double half_height = 0.36; /* of a capital, in its size */
    pen->text(pen, &(struct pen_text){words, at.x, at.y + size * half_height, size,
                                      .anchor = ANCHOR_MIDDLE, .shade = shade, .bold = true});
}

/* Each value has its own place in the square, as a pencil mark would. */
static void draw_listed(struct pen *pen, const struct puzzle *puzzle, size_t cell)
{
    int across = puzzle->max_digit > 9 ? 4 : 3;
    double step = (CELL - 2.0 * (SIGN_RADIUS + 1)) / across;
    struct place middle = middle_of(puzzle, cell);
    FOR_EACH_DIGIT (digit, puzzle->cells[cell].allowed) {
        int row = (digit - 1) / across, column = (digit - 1) % across;
        struct place at = {middle.x + (column - (across - 1) / 2.0) * step,
                           middle.y + (row - (across - 1) / 2.0) * step};
        write_at(pen, at, (const char[]){digit_char(digit), '\0'}, step, SHADE_DARK);
    }
}

static void draw_mark(struct pen *pen, const struct puzzle *puzzle, size_t cell, bool filled)
{
    enum cell_mark mark = puzzle_mark_of(puzzle, cell);
    struct place at = middle_of(puzzle, cell);
    bool shaded = signs_is_shaded(puzzle, cell);
    enum pen_shade edge = shaded ? SHADE_DARK : SHADE_NONE;
    if (mark == MARK_ODD)
        pen->circle(pen, (struct pen_circle){at.x, at.y, MARK_RADIUS}, SHADE_LIGHT, edge);
    else if (mark == MARK_EVEN)
        pen->box(pen, box_around(at, MARK_RADIUS - 1), SHADE_LIGHT, edge);
    else if (mark == MARK_LISTED && !filled)
        draw_listed(pen, puzzle, cell);
}

void picture_signs_under(struct pen *pen, const struct puzzle *puzzle, const uint8_t *values)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (signs_is_shaded(puzzle, cell))
            pen->box(pen, box_around(middle_of(puzzle, cell), CELL / 2.0), SHADE_LIGHT, SHADE_NONE);
        draw_mark(pen, puzzle, cell, values[cell] != 0);
    }
    if (!signs_any_group(puzzle, ROLE_EXTRA))
        return;
    double side = puzzle->width * CELL;
    if (rules_have(puzzle->rules, RULE_DIAGONAL_DOWN))
        pen->lines(pen, &(struct pen_line){0, 0, side, side}, 1, STROKE_DASHED);
    if (rules_have(puzzle->rules, RULE_DIAGONAL_UP))
        pen->lines(pen, &(struct pen_line){0, side, side, 0}, 1, STROKE_DASHED);
}

/* It points against `way`, a step of length 1. */
static void draw_chevron(struct pen *pen, struct place at, struct place way)
{
    struct place tip = {at.x - way.x * CHEVRON_DEPTH, at.y - way.y * CHEVRON_DEPTH};
    struct place mouth = {at.x + way.x * CHEVRON_DEPTH, at.y + way.y * CHEVRON_DEPTH};
    struct place spread = {way.y * CHEVRON_SPREAD, way.x * CHEVRON_SPREAD};
    const struct pen_line arms[] = {{tip.x, tip.y, mouth.x + spread.x, mouth.y + spread.y},
                                    {tip.x, tip.y, mouth.x - spread.x, mouth.y - spread.y}};
    pen->lines(pen, arms, COUNT_OF(arms), STROKE_BOLD);
}

static void draw_dot(struct pen *pen, struct place at, struct relation relation, bool black)
{
    bool numbered = relation.amount != relations[relation.sort].usual_amount;
    pen->circle(pen, (struct pen_circle){at.x, at.y, numbered ? SIGN_RADIUS : DOT_RADIUS},
                black ? SHADE_BLACK : SHADE_WHITE, SHADE_BLACK);
    if (numbered)
        write_at(pen, at, name_printf("%d", relation.amount).text, SMALL_SIZE,
                 black ? SHADE_WHITE : SHADE_BLACK);
}

/* The relation's second cell lies `way` from its first. */
static void draw_sign(struct pen *pen, struct place at, struct place way, struct relation relation)
{
    if (relation.sort == RELATION_DIFFERENCE || relation.sort == RELATION_RATIO) {
        draw_dot(pen, at, relation, relation.sort == RELATION_RATIO);
        return;
    }
    struct name sign = relation_sign(relation, 1, 0, false);
    bool is_long = relation.sort == RELATION_SUM && sign.text[1];
    pen->box(pen, box_around(at, SIGN_RADIUS), SHADE_WHITE, SHADE_NONE);
    if (relation.sort == RELATION_LESS)
        draw_chevron(pen, at, way);
    else
        write_at(pen, at, sign.text, is_long ? SMALL_SIZE : SIGN_SIZE, SHADE_BLACK);
}

/* Several signs between the same two cells stand in a row along their wall. */
static void draw_wall(struct pen *pen, const struct puzzle *puzzle, size_t cell, int dx, int dy)
{
    size_t next = puzzle_cell_at(puzzle, puzzle->cells[cell].x + dx, puzzle->cells[cell].y + dy);
    int count = 0, drawn = 0;
    FOR_EACH_SIGN (group, puzzle, cell, next)
        count++;
    struct place from = middle_of(puzzle, cell);
    FOR_EACH_SIGN (group, puzzle, cell, next) {
        double along = (2 * drawn++ + 1 - count) * MIN(SIGN_RADIUS + 1, CELL / 2.0 / count);
        double way = group_side_of(group, cell) ? -1 : 1;
        struct place at = {from.x + dx * CELL / 2.0 + dy * along,
                           from.y + dy * CELL / 2.0 + dx * along};
        draw_sign(pen, at, (struct place){way * dx, way * dy}, group->pairing->relation);
    }
}

void picture_signs_over(struct pen *pen, const struct puzzle *puzzle)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        struct place at = middle_of(puzzle, cell);
        struct name letters = signs_of_extras(puzzle, cell);
        if (*letters.text)
            pen->text(pen, &(struct pen_text){letters.text, at.x + CELL / 2.0 - PADDING,
                                              at.y + CELL / 2.0 - PADDING, SMALL_SIZE,
                                              .anchor = ANCHOR_END});
        draw_wall(pen, puzzle, cell, 1, 0);
        draw_wall(pen, puzzle, cell, 0, 1);
    }
}
