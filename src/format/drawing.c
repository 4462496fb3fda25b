/* A puzzle as a picture in plain text. Walls run between boxes or cages, and a cage's clue sits in
 * the wall above its first cell. A variant's signs stand between their cells, and its marks and
 * shading beside the values. */
#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "format/write.h"
#include "puzzle/names.h"
#include "puzzle/signs.h"
#include "puzzle/walls.h"

enum {
    MARGIN = 3,
    KAKURO_WIDTH = 6,
};

struct drawing {
    struct text *out;
    const struct puzzle *puzzle;
    const uint8_t *values;
    bool unicode;
    enum role walled; /* the groups that have walls around them */
    size_t width;     /* of a cell */
    size_t gap;       /* between any two columns; 0 if only walls take room */
};

static void add_centred(struct text *out, const char *text, size_t width)
{
    size_t spare = width - MIN(utf8_length(text), width);
    text_repeat(out, " ", spare / 2);
    text_add(out, text);
    text_repeat(out, " ", spare - spare / 2);
}

static void add_value(const struct drawing *drawing, size_t cell)
{
    const struct puzzle *puzzle = drawing->puzzle;
    enum cell_mark mark = puzzle_mark_of(puzzle, cell);
    struct name value = name_printf("%c", digit_char(drawing->values[cell]));
    if (mark != MARK_NONE) {
        const char *brackets = cell_marks[mark].signs[1];
        value = name_printf("%c%s%c", brackets[0], value.text, brackets[1]);
    }
    if (signs_is_shaded(puzzle, cell)) {
        const char *shade = drawing->unicode ? "░" : ":";
        struct name letters = signs_of_extras(puzzle, cell);
        value =
            name_printf("%s%s%.1s%s", shade, value.text, letters.text, *letters.text ? "" : shade);
    }
    add_centred(drawing->out, value.text, drawing->width);
}

static bool wall_above(const struct drawing *drawing, int x, int y)
{
    return wall_towards(drawing->puzzle, drawing->walled, x, y, 0, -1);
}

static bool wall_left_of(const struct drawing *drawing, int x, int y)
{
    return wall_towards(drawing->puzzle, drawing->walled, x, y, -1, 0);
}

/* Where boxes are regular, the columns and rows between their walls need no room. */
static size_t gap_before(const struct drawing *drawing, int x)
{
    if (drawing->gap && x > 0 && x < drawing->puzzle->width)
        return drawing->gap;
    return drawing->walled != ROLE_ACROSS && wall_left_of(drawing, x, 0);
}

static const char *line_character(const struct drawing *drawing, bool up, bool down, bool left,
                                  bool right)
{
    static const char *const joints[2][16] = {
        {" ", "|", "|", "|", "-", "+", "+", "+", "-", "+", "+", "+", "-", "+", "+", "+"},
        {" ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"},
    };
    return joints[drawing->unicode][up + 2 * down + 4 * left + 8 * right];
}

static struct name clue_at(const struct puzzle *puzzle, const struct group *region, size_t cell,
                           bool ascii)
{
    if (rules_have(puzzle->rules, RULE_LOOSE_CAGES))
        return signs_of_loose_cage(puzzle, cell);
    return region->cells[0] == cell ? name_of_clue(puzzle, region, ascii) : (struct name){""};
}

static void add_wall(const struct drawing *drawing, int x, int y)
{
    const struct group *region = region_at(drawing->puzzle, drawing->walled, x, y);
    size_t cell = puzzle_cell_at(drawing->puzzle, x, y);
    struct name clue =
        region ? clue_at(drawing->puzzle, region, cell, !drawing->unicode) : (struct name){""};
    size_t used = *clue.text ? utf8_length(clue.text) + 1 : 0;
    text_printf(drawing->out, used ? "%s " : "%s", clue.text);

    bool wall = wall_above(drawing, x, y);
    const char *line = line_character(drawing, false, false, wall, wall);
    struct name sign = signs_towards(drawing->puzzle, x, y, 0, -1, !drawing->unicode);
    size_t length = utf8_length(sign.text);
    size_t start = MAX((drawing->width - length) / 2, used);
    text_repeat(drawing->out, line, start - used);
    text_add(drawing->out, sign.text);
    text_repeat(drawing->out, line, drawing->width - start - length);
}

static void add_wall_row(const struct drawing *drawing, int y)
{
    text_repeat(drawing->out, " ", MARGIN);
    for (int x = 0; x <= drawing->puzzle->width; x++) {
        bool goes_on = wall_above(drawing, x, y);
        if (gap_before(drawing, x)) {
            text_add(drawing->out, line_character(drawing, wall_left_of(drawing, x, y - 1),
                                                  wall_left_of(drawing, x, y),
                                                  wall_above(drawing, x - 1, y), goes_on));
            text_repeat(drawing->out, line_character(drawing, false, false, goes_on, goes_on),
                        gap_before(drawing, x) - 1);
        }
        if (x < drawing->puzzle->width)
            add_wall(drawing, x, y);
    }
    text_end_line(drawing->out);
}

static void add_cell_row(const struct drawing *drawing, int y)
{
    struct text block = {0};
    text_printf(drawing->out, "%-*s", MARGIN, name_of_row(drawing->puzzle, y).text);
    for (int x = 0; x <= drawing->puzzle->width; x++) {
        bool wall = wall_left_of(drawing, x, y);
        struct name sign = signs_towards(drawing->puzzle, x, y, -1, 0, !drawing->unicode);
        const char *between =
            *sign.text ? sign.text : line_character(drawing, wall, wall, false, false);
        if (gap_before(drawing, x)) {
            text_add(drawing->out, between);
            text_repeat(drawing->out, " ", gap_before(drawing, x) - utf8_length(between));
        }
        size_t cell = puzzle_cell_at(drawing->puzzle, x, y);
        if (cell != NO_CELL) {
            add_value(drawing, cell);
        } else if (x < drawing->puzzle->width) {
            text_clear(&block);
            write_block(&block, drawing->puzzle, x, y, drawing->unicode ? "░░░" : "###");
            add_centred(drawing->out, text_string(&block), drawing->width);
        }
    }
    text_end_line(drawing->out);
    text_free(&block);
}

static size_t cell_width(const struct puzzle *puzzle, size_t sign)
{
    size_t width = kinds[puzzle->kind].has_lines ? 3 : KAKURO_WIDTH;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        const struct group *cage = puzzle_group_of(puzzle, cell, ROLE_CAGE);
        if (cage)
            width = MAX(width, strlen(clue_at(puzzle, cage, cell, true).text) + 1 + sign);
        if (puzzle_mark_of(puzzle, cell) != MARK_NONE && signs_is_shaded(puzzle, cell))
            width = MAX(width, strlen(":(1):"));
    }
    return MAX(width, sign);
}

void write_drawing(struct text *out, const struct puzzle *puzzle, const uint8_t *values,
                   bool unicode)
{
    const struct kind_info *kind = &kinds[puzzle->kind];
    enum role walled = kind->has_cages ? ROLE_CAGE : kind->has_boxes ? ROLE_BOX : ROLE_ACROSS;
    size_t sign = (size_t)signs_longest(puzzle);
    size_t gap = MAX(sign, (size_t)(kind->has_cages || signs_is_jigsaw(puzzle)));
    struct drawing drawing = {out, puzzle, values, unicode, walled, cell_width(puzzle, sign), gap};

    text_repeat(out, " ", MARGIN);
    for (int x = 0; x < puzzle->width; x++) {
        text_repeat(out, " ", gap_before(&drawing, x));
        add_centred(out, name_of_column(puzzle, x).text, drawing.width);
    }
    text_end_line(out);
    for (int y = 0; y <= puzzle->height; y++) {
        if (gap || (walled == ROLE_BOX && wall_above(&drawing, 0, y)))
            add_wall_row(&drawing, y);
        if (y < puzzle->height)
            add_cell_row(&drawing, y);
    }
}
