#include "screens/settings/preview.h"

#include "board/board.h"
#include "format/reader.h"

enum {
    CAGES_HEIGHT = 8,
    RUNS_HEIGHT = 6,
    ROOM_FOR_PANEL = 20, /* which a geometry keeps, though none is drawn */
};

static void draw_board(struct canvas *canvas, struct rect area, const char *text,
                       const struct cell_view *cells, size_t cursor)
{
    struct error error;
    struct puzzle *puzzle = reader_parse(text, &error);
    if (!puzzle)
        return;
    struct geometry geometry = {0};
    geometry_arrange(&geometry, puzzle, NULL, area, cursor);
    board_draw(
        canvas,
        &(struct board){.puzzle = puzzle, .geometry = &geometry, .cells = cells, .cursor = cursor});
    puzzle_free(puzzle);
}

void preview_draw(struct canvas *canvas, struct rect area)
{
    digit_set low = digit_bit(1) | digit_bit(2);
    digit_set all = low | digit_bit(3);
    const struct cell_view caged[] = {
        {.marks = low, .reasons = digit_bit(1)},
        {.marks = low, .reasons = digit_bit(1)},
        {.marks = all, .removals = digit_bit(1)},
        {.value = 3},
        {.marks = low},
        {.value = 3, .wrong = true},
        {.value = 2, .lit = true},
        {.marks = all},
        {.marks = low},
    };
    const struct cell_view runs[] = {{.value = 3}, {.value = 9}, {.marks = low}, {.marks = low}};
    int width = PREVIEW_WIDTH + ROOM_FOR_PANEL;

    if (area.height >= CAGES_HEIGHT)
        draw_board(canvas, (struct rect){area.x, area.y, width, CAGES_HEIGHT},
                   "kenken 3\na a b\nc d b\nc d d\na 2/\nb 3*\nc 5+\nd 6+\n", caged, 4);
    if (area.height > CAGES_HEIGHT + RUNS_HEIGHT)
        draw_board(canvas, (struct rect){area.x, area.y + CAGES_HEIGHT + 1, width, RUNS_HEIGHT},
                   "kakuro 3x3\nX 4\\ 11\\\n\\12 3 .\n\\3 . .\n", runs, 3);
}
