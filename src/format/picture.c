#include "format/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "base/utf8.h"
#include "puzzle/names.h"
#include "puzzle/signs.h"
#include "puzzle/walls.h"

enum {
    CELL = PICTURE_CELL,
    INSET = 4, /* of a killer's cages, which lie inside the lines of its boxes */
    VALUE_SIZE = 28,
    CLUE_SIZE = 13,
    FULL_CLUE_SIZE = 15,
    SMALL_CLUE_SIZE = 9, /* a clue is broken into lines before it gets smaller than this */
    SUM_SIZE = 17,
};

/* How far a wall that runs `inset` inside its region goes past the middle of a cell, towards the
 * neighbour at (dx, dy). The wall faces (nx, ny). */
static int reach(const struct puzzle *puzzle, enum role role, const struct cell *cell, int dx,
                 int dy, int nx, int ny, int inset)
{
    if (wall_towards(puzzle, role, cell->x, cell->y, dx, dy))
        return CELL / 2 - inset;
    bool turns_out = !wall_towards(puzzle, role, cell->x + dx, cell->y + dy, nx, ny);
    return CELL / 2 + (turns_out ? inset : 0);
}

static void draw_walls(struct pen *pen, const struct puzzle *puzzle, enum role role, int inset,
                       enum pen_stroke stroke)
{
    static const int normals[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    LIST(struct pen_line) walls = {0};
    for (size_t index = 0; index < puzzle->cell_count; index++) {
        const struct cell *cell = &puzzle->cells[index];
        if (inset && !puzzle_group_of(puzzle, index, role))
            continue;
        for (size_t side = 0; side < COUNT_OF(normals); side++) {
            int nx = normals[side][0];
            int ny = normals[side][1];
            if (!wall_towards(puzzle, role, cell->x, cell->y, nx, ny))
                continue;
            int x = cell->x * CELL + CELL / 2 + nx * (CELL / 2 - inset);
            int y = cell->y * CELL + CELL / 2 + ny * (CELL / 2 - inset);
            int back = reach(puzzle, role, cell, ny, -nx, nx, ny, inset);
            int on = reach(puzzle, role, cell, -ny, nx, nx, ny, inset);
            LIST_PUSH(walls,
                      (struct pen_line){x + ny * back, y - nx * back, x - ny * on, y + nx * on});
        }
    }
    pen->lines(pen, walls.items, walls.count, stroke);
    free(walls.items);
}

static void draw_squares(struct pen *pen, const struct puzzle *puzzle)
{
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++)
            pen->box(pen, (struct pen_box){x * CELL, y * CELL, CELL, CELL},
                     puzzle_cell_at(puzzle, x, y) == NO_CELL ? SHADE_LIGHT : SHADE_NONE,
                     SHADE_MIDDLE);
    }
}

static void draw_run_clue(struct pen *pen, const struct puzzle *puzzle, const struct group *run)
{
    bool across = run->role == ROLE_ACROSS;
    int x = (puzzle->cells[run->cells[0]].x - across) * CELL;
    int y = (puzzle->cells[run->cells[0]].y - !across) * CELL;
    struct name clue = name_of_clue(puzzle, run, false);
    pen->lines(pen, &(struct pen_line){x, y, x + CELL, y + CELL}, 1, STROKE_THIN);
    pen->text(pen, &(struct pen_text){clue.text, x + (across ? CELL - CLUE_SIZE : CLUE_SIZE),
                                      y + (across ? SUM_SIZE + 2 : CELL - INSET - 1), SUM_SIZE,
                                      .anchor = ANCHOR_MIDDLE, .room = CELL / 2.0});
}

/* Unlike name_of_clue(), this leaves out no digit: on paper there is nowhere else to look. */
static void add_whole_clue(struct text *out, const struct puzzle *puzzle, const struct group *cage)
{
    struct name brief = name_of_clue(puzzle, cage, false);
    if (cage->target.huge)
        text_printf(out, "%s%s", cage->target.huge, strrchr(brief.text, '.') + 1);
    else
        text_add(out, brief.text);
}

/* A character is at most two thirds of its size wide. */
static size_t characters_in(int squares, int size)
{
    return (size_t)(3 * squares * CELL / 2 / size);
}

static int clue_size(size_t length, int squares)
{
    int size = FULL_CLUE_SIZE;
    for (; size > 1; size--) {
        int lines = size > SMALL_CLUE_SIZE ? 1 : (CELL - FULL_CLUE_SIZE) / size;
        if (length <= (size_t)lines * characters_in(squares, size))
            break;
    }
    return size;
}

static void draw_brief_clue(struct pen *pen, const struct puzzle *puzzle, const struct group *cage)
{
    const struct cell *first = &puzzle->cells[cage->cells[0]];
    struct name clue = name_of_clue(puzzle, cage, false);
    int size = MIN(CLUE_SIZE, 3 * CELL / 2 / (int)MAX(utf8_length(clue.text), 1));
    pen->text(pen, &(struct pen_text){clue.text, first->x * CELL + INSET,
                                      first->y * CELL + CLUE_SIZE + 1, size, .clears = true});
}

/* A long clue runs on along the top of its cage. */
static void draw_full_clue(struct pen *pen, const struct puzzle *puzzle, const struct group *cage)
{
    const struct cell *first = &puzzle->cells[cage->cells[0]];
    int squares = 1;
    while (region_at(puzzle, cage->role, first->x + squares, first->y) == cage)
        squares++;
    struct text clue = {0};
    struct text line = {0};
    add_whole_clue(&clue, puzzle, cage);
    int size = clue_size(utf8_length(text_string(&clue)), squares);
    int y = first->y * CELL + FULL_CLUE_SIZE + 1;
    for (const char *rest = text_string(&clue); *rest; y += size) {
        const char *start = rest;
        for (size_t left = characters_in(squares, size); left > 0 && *rest; left--)
            utf8_next(&rest);
        text_clear(&line);
        text_add_bytes(&line, start, (size_t)(rest - start));
        pen->text(pen, &(struct pen_text){text_string(&line), first->x * CELL + INSET, y, size,
                                          .clears = true, .room = squares * CELL - 2 * INSET});
    }
    text_free(&line);
    text_free(&clue);
}

static void draw_loose_clues(struct pen *pen, const struct puzzle *puzzle)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        struct name clue = signs_of_loose_cage(puzzle, cell);
        if (*clue.text)
            pen->text(pen, &(struct pen_text){clue.text, puzzle->cells[cell].x * CELL + INSET,
                                              puzzle->cells[cell].y * CELL + CLUE_SIZE + 1,
                                              CLUE_SIZE, .clears = true});
    }
}

static void draw_values(struct pen *pen, const struct puzzle *puzzle, const uint8_t *values,
                        enum picture_style style)
{
    int drop = kinds[puzzle->kind].has_cages ? INSET : 0;
    bool decimal = style == PICTURE_FULL && puzzle_has_clues(puzzle);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!values[cell])
            continue;
        struct name value =
            decimal ? name_printf("%d", values[cell]) : name_printf("%c", digit_char(values[cell]));
        int x = puzzle->cells[cell].x * CELL + CELL / 2;
        int y = puzzle->cells[cell].y * CELL + CELL / 2 + VALUE_SIZE / 3 + drop;
        bool given = puzzle->givens[cell] != 0;
        pen->text(pen, &(struct pen_text){value.text, x, y, VALUE_SIZE, .anchor = ANCHOR_MIDDLE,
                                          .shade = given || style == PICTURE_FULL ? SHADE_BLACK
                                                                                  : SHADE_DARK,
                                          .bold = given});
    }
}

void picture_draw(struct pen *pen, const struct puzzle *puzzle, const uint8_t *values,
                  enum picture_style style)
{
    const struct kind_info *kind = &kinds[puzzle->kind];
    bool loose = rules_have(puzzle->rules, RULE_LOOSE_CAGES);
    picture_signs_under(pen, puzzle, values);
    draw_squares(pen, puzzle);
    if (kind->has_boxes)
        draw_walls(pen, puzzle, ROLE_BOX, 0, STROKE_HEAVY);
    if (kind->has_cages)
        draw_walls(pen, puzzle, ROLE_CAGE, kind->has_boxes ? INSET : 0,
                   kind->has_boxes ? STROKE_DASHED : STROKE_HEAVY);
    FOR_EACH_GROUP (group, puzzle) {
        if (!group_has_clue(group) || loose)
            continue;
        if (group->role != ROLE_CAGE)
            draw_run_clue(pen, puzzle, group);
        else if (style == PICTURE_FULL)
            draw_full_clue(pen, puzzle, group);
        else
            draw_brief_clue(pen, puzzle, group);
    }
    if (loose)
        draw_loose_clues(pen, puzzle);
    picture_signs_over(pen, puzzle);
    draw_values(pen, puzzle, values, style);
}
