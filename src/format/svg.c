/* A puzzle for printing, in black and grey. */
#include "base/alloc.h"
#include "base/utf8.h"
#include "format/writer.h"
#include "puzzle/names.h"
#include "puzzle/walls.h"

/* In the drawing's own units. */
enum {
    CELL = 48,
    MARGIN = 12,
    CAPTION = 28,
    INSET = 4, /* of a killer's cages, which lie inside the lines of its boxes */
    VALUE_SIZE = 28,
    CLUE_SIZE = 13,
    SUM_SIZE = 17,
};

static const double cell_millimetres = 13;
static const double page_millimetres = 180;

static void add_text(struct text *out, int x, int y, int size, const char *attributes,
                     const char *words)
{
    text_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>", x, y, size, attributes);
    while (*words) {
        const char *start = words;
        uint32_t character = utf8_next(&words);
        if (character == '<' || character == '>' || character == '&')
            text_printf(out, "&#%u;", (unsigned)character);
        else if (character != 0xFFFE && character != 0xFFFF) /* which XML forbids */
            text_add_bytes(out, start, (size_t)(words - start));
    }
    text_add(out, "</text>\n");
}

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

static void add_walls(struct text *out, const struct puzzle *puzzle, enum role role, int inset,
                      const char *style)
{
    static const int normals[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    text_printf(out, "<path fill=\"none\" stroke=\"black\" %s d=\"", style);
    for (size_t index = 0; index < puzzle->cell_count; index++) {
        const struct cell *cell = &puzzle->cells[index];
        for (size_t side = 0; side < COUNT_OF(normals); side++) {
            int nx = normals[side][0];
            int ny = normals[side][1];
            if (!wall_towards(puzzle, role, cell->x, cell->y, nx, ny))
                continue;
            int x = cell->x * CELL + CELL / 2 + nx * (CELL / 2 - inset);
            int y = cell->y * CELL + CELL / 2 + ny * (CELL / 2 - inset);
            int back = reach(puzzle, role, cell, ny, -nx, nx, ny, inset);
            int on = reach(puzzle, role, cell, -ny, nx, nx, ny, inset);
            text_printf(out, "M%d %dL%d %d", x + ny * back, y - nx * back, x - ny * on,
                        y + nx * on);
        }
    }
    text_add(out, "\"/>\n");
}

static void add_squares(struct text *out, const struct puzzle *puzzle)
{
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0; x < puzzle->width; x++)
            text_printf(out,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\" "
                        "stroke=\"#777\"/>\n",
                        x * CELL, y * CELL, CELL, CELL,
                        puzzle_cell_at(puzzle, x, y) == NO_CELL ? "#ccc" : "none");
    }
}

static void add_run_clue(struct text *out, const struct puzzle *puzzle, const struct group *run)
{
    bool across = run->role == ROLE_ACROSS;
    int x = (puzzle->cells[run->cells[0]].x - across) * CELL;
    int y = (puzzle->cells[run->cells[0]].y - !across) * CELL;
    text_printf(out, "<path stroke=\"black\" d=\"M%d %dl%d %d\"/>\n", x, y, CELL, CELL);
    add_text(out, x + (across ? CELL - CLUE_SIZE : CLUE_SIZE),
             y + (across ? SUM_SIZE + 2 : CELL - INSET - 1), SUM_SIZE, " text-anchor=\"middle\"",
             name_of_clue(puzzle, run, false).text);
}

static void add_cage_clue(struct text *out, const struct puzzle *puzzle, const struct group *cage)
{
    struct name clue = name_of_clue(puzzle, cage, false);
    int x = puzzle->cells[cage->cells[0]].x * CELL + INSET;
    int y = puzzle->cells[cage->cells[0]].y * CELL + CLUE_SIZE + 1;
    int size = MIN(CLUE_SIZE, 3 * CELL / 2 / (int)MAX(utf8_length(clue.text), 1));
    add_text(out, x, y, size, " stroke=\"white\" stroke-width=\"4\" stroke-linejoin=\"round\"",
             clue.text);
    add_text(out, x, y, size, "", clue.text);
}

static void add_values(struct text *out, const struct puzzle *puzzle, const uint8_t *values)
{
    int drop = kinds[puzzle->kind].has_cages ? INSET : 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (values[cell])
            add_text(out, puzzle->cells[cell].x * CELL + CELL / 2,
                     puzzle->cells[cell].y * CELL + CELL / 2 + VALUE_SIZE / 3 + drop, VALUE_SIZE,
                     puzzle->givens[cell] ? " text-anchor=\"middle\" font-weight=\"bold\""
                                          : " text-anchor=\"middle\" fill=\"#555\"",
                     (char[]){digit_char(values[cell]), '\0'});
    }
}

static void add_caption(struct text *out, const struct puzzle *puzzle)
{
    struct text caption = {0};
    text_printf(&caption, "%s%s%s", *puzzle->name ? puzzle->name : name_of_shape(puzzle).text,
                *puzzle->level ? ", " : "", puzzle->level);
    add_text(out, 0, puzzle->height * CELL + CAPTION - INSET, CLUE_SIZE, "", text_string(&caption));
    text_free(&caption);
}

void write_svg(struct text *out, const struct puzzle *puzzle, const uint8_t *values)
{
    static const char heavy[] = "stroke-width=\"3\" stroke-linecap=\"square\"";
    const struct kind_info *kind = &kinds[puzzle->kind];
    int width = puzzle->width * CELL + 2 * MARGIN;
    int height = puzzle->height * CELL + 2 * MARGIN + CAPTION;
    double scale = MIN(cell_millimetres / CELL, page_millimetres / MAX(width, height));
    text_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.1fmm\" height=\"%.1fmm\" viewBox=\"0 "
        "0 %d %d\" font-family=\"sans-serif\">\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"white\"/>\n<g transform=\"translate(%d %d)\">\n",
        width * scale, height * scale, width, height, width, height, MARGIN, MARGIN);
    add_squares(out, puzzle);
    if (kind->has_boxes)
        add_walls(out, puzzle, ROLE_BOX, 0, heavy);
    if (kind->has_cages)
        add_walls(out, puzzle, ROLE_CAGE, kind->has_boxes ? INSET : 0,
                  kind->has_boxes ? "stroke-dasharray=\"3 3\"" : heavy);
    FOR_EACH_GROUP (group, puzzle) {
        if (group_has_clue(group))
            (group->role == ROLE_CAGE ? add_cage_clue : add_run_clue)(out, puzzle, group);
    }
    add_values(out, puzzle, values);
    add_caption(out, puzzle);
    text_add(out, "</g>\n</svg>\n");
}

static void write_unsolved(struct text *out, const struct puzzle *puzzle)
{
    write_svg(out, puzzle, puzzle->givens);
}

const struct writer svg_writer = {"svg", ANY_KIND, EXTENT_DOCUMENT, write_unsolved, NULL};
