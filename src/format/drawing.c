/* A puzzle as a picture in plain text. Walls run between boxes or cages, and a cage's clue sits in
 * the wall above its first cell. */
#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "format/write.h"
#include "puzzle/names.h"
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
    char value[] = {digit_char(drawing->values[cell]), '\0'};
    add_centred(drawing->out, value, drawing->width);
}

static bool wall_above(const struct drawing *drawing, int x, int y)
{
    return wall_towards(drawing->puzzle, drawing->walled, x, y, 0, -1);
}

static bool wall_left_of(const struct drawing *drawing, int x, int y)
{
    return wall_towards(drawing->puzzle, drawing->walled, x, y, -1, 0);
}

/* Boxes are regular, so the columns and rows between their walls need no room. */
static bool has_wall_column(const struct drawing *drawing, int x)
{
    return drawing->walled == ROLE_CAGE ||
           (drawing->walled == ROLE_BOX && wall_left_of(drawing, x, 0));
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

static void add_wall(const struct drawing *drawing, int x, int y)
{
    const struct group *region = region_at(drawing->puzzle, drawing->walled, x, y);
    size_t used = 0;
    if (region && region->cells[0] == puzzle_cell_at(drawing->puzzle, x, y) &&
        group_has_clue(region)) {
        struct name clue = name_of_clue(drawing->puzzle, region, !drawing->unicode);
        text_printf(drawing->out, "%s ", clue.text);
        used = utf8_length(clue.text) + 1;
    }
    bool wall = wall_above(drawing, x, y);
    text_repeat(drawing->out, line_character(drawing, false, false, wall, wall),
                drawing->width - used);
}

static void add_wall_row(const struct drawing *drawing, int y)
{
    text_repeat(drawing->out, " ", MARGIN);
    for (int x = 0; x <= drawing->puzzle->width; x++) {
        if (has_wall_column(drawing, x))
            text_add(drawing->out,
                     line_character(drawing, wall_left_of(drawing, x, y - 1),
                                    wall_left_of(drawing, x, y), wall_above(drawing, x - 1, y),
                                    wall_above(drawing, x, y)));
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
        bool wall = has_wall_column(drawing, x) && wall_left_of(drawing, x, y);
        if (has_wall_column(drawing, x))
            text_add(drawing->out, line_character(drawing, wall, wall, false, false));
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

static size_t cell_width(const struct puzzle *puzzle)
{
    size_t width = kinds[puzzle->kind].has_lines ? 3 : KAKURO_WIDTH;
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role == ROLE_CAGE)
            width = MAX(width, strlen(name_of_clue(puzzle, group, true).text) + 1);
    }
    return width;
}

void write_drawing(struct text *out, const struct puzzle *puzzle, const uint8_t *values,
                   bool unicode)
{
    const struct kind_info *kind = &kinds[puzzle->kind];
    enum role walled = kind->has_cages ? ROLE_CAGE : kind->has_boxes ? ROLE_BOX : ROLE_ACROSS;
    struct drawing drawing = {out, puzzle, values, unicode, walled, cell_width(puzzle)};

    text_repeat(out, " ", MARGIN);
    for (int x = 0; x < puzzle->width; x++) {
        text_repeat(out, " ", has_wall_column(&drawing, x));
        add_centred(out, name_of_column(puzzle, x).text, drawing.width);
    }
    text_end_line(out);
    for (int y = 0; y <= puzzle->height; y++) {
        if (walled == ROLE_CAGE || (walled == ROLE_BOX && wall_above(&drawing, 0, y)))
            add_wall_row(&drawing, y);
        if (y < puzzle->height)
            add_cell_row(&drawing, y);
    }
}
