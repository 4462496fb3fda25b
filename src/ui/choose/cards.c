#include "ui/choose/cards.h"

#include "base/utf8.h"
#include "ui/widgets.h"

enum {
    PICTURE_WIDTH = 13,
};

/* In a picture, braces enclose a clue and take no room. */
static const struct {
    const char *picture[PICTURE_HEIGHT];
    const char *rules;
} cards[KIND_COUNT] = {
    [KIND_KAKURO] = {{"    {  4▾ 11▾}", "   ┌────┬───┐", "{12▸}│  3 │ 9 │", "{ 3▸}│  1 │ 2 │",
                      "   └────┴───┘"},
                     "Fill the empty cells with 1 to 9. Each run of cells, across or down, adds up "
                     "to the clue at its start, and no digit repeats within a run. "
                     "Start where few sets of digits fit: 3 in two cells is 1 and 2, and 17 is 8 "
                     "and 9. The game lists the sets for the cell that you are on."},
    [KIND_KENKEN] = {{"┌{6×} ────┬{3−} ┐", "│ 2   3 │ 1 │", "├{7+} ────┤   │", "│ 5   2 │ 4 │",
                      "└───────┴───┘"},
                     "Fill the grid so that each row and column holds every number once, from 1 to "
                     "the grid's size. The numbers in a cage make its target by its operation, in "
                     "some order. They may repeat in a cage, but not in a row or column."},
    [KIND_SUDOKU] = {{"┌───────┬───┐", "│ {7} 2 · │ {4} │", "│ · {9} 1 │ · │", "│ {4} · {6} │ 8 │",
                      "└───────┴───┘"},
                     "Fill the grid so that each row, each column and each box holds every digit "
                     "exactly once. The digits that are given cannot change."},
    [KIND_KILLER] = {{"┌{17} ────┬{4} ─┐", "│ 9   8 │ 1 │", "├{11} ────┤   │", "│ 4   7 │ 3 │",
                      "└───────┴───┘"},
                     "As in Sudoku, each row, each column and each box holds every digit exactly "
                     "once. The digits in a cage add up to its clue, and no digit repeats within "
                     "a cage."},
};

const char *cards_rules(enum kind kind)
{
    return cards[kind].rules;
}

static void draw_picture_line(struct canvas *canvas, int x, int y, const char *line, bool chosen)
{
    bool in_clue = false;
    for (uint32_t character; (character = utf8_next(&line));) {
        if (character == '{' || character == '}') {
            in_clue = character == '{';
            continue;
        }
        bool is_value = character >= '1' && character <= '9';
        struct style style = in_clue    ? PLAIN(INK_CLUE)
                             : is_value ? BOLD(INK_VALUE)
                                        : PLAIN(INK_WALL);
        x = canvas_put(canvas, x, y, chosen ? style : PLAIN(INK_DIM), character);
    }
}

static void draw_card(struct canvas *canvas, struct rect area, enum kind kind, bool chosen)
{
    const char *title = kinds[kind].title;
    if (chosen)
        widget_frame(canvas, area);
    canvas_text(canvas, area.x + (area.width - (int)utf8_length(title)) / 2, area.y + 1,
                chosen ? BOLD(INK_ACCENT) : PLAIN(INK_TEXT), title);
    for (int line = 0; line < area.height - FRAME_HEIGHT; line++)
        draw_picture_line(canvas, area.x + (area.width - PICTURE_WIDTH) / 2, area.y + 2 + line,
                          cards[kind].picture[line], chosen);
}

static struct rect place_of_card(struct rect row, enum kind kind)
{
    int width = row.width / KIND_COUNT;
    return (struct rect){row.x + (int)kind * width, row.y, width, row.height};
}

void cards_draw(struct canvas *canvas, struct rect row, enum kind chosen)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        draw_card(canvas, place_of_card(row, kind), kind, kind == chosen);
        canvas_spot(canvas, place_of_card(row, kind),
                    (struct spot){.type = SPOT_OTHER, .id = kind});
    }
}
