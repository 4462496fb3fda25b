#include "screens/choose/cards.h"

#include "base/utf8.h"
#include "tui/widgets.h"

enum {
    PICTURE_WIDTH = 13,
};

/* In a picture, braces enclose a clue and take no room. */
static const char *const pictures[KIND_COUNT][PICTURE_HEIGHT] = {
    [KIND_KAKURO] = {"    {  4▾ 11▾}", "   ┌────┬───┐", "{12▸}│  3 │ 9 │", "{ 3▸}│  1 │ 2 │",
                     "   └────┴───┘"},
    [KIND_KENKEN] = {"┌{6×} ────┬{3−} ┐", "│ 2   3 │ 1 │", "├{7+} ────┤   │", "│ 5   2 │ 4 │",
                     "└───────┴───┘"},
    [KIND_SUDOKU] = {"┌───────┬───┐", "│ {7} 2 · │ {4} │", "│ · {9} 1 │ · │", "│ {4} · {6} │ 8 │",
                     "└───────┴───┘"},
    [KIND_KILLER] = {"┌{17} ────┬{4} ─┐", "│ 9   8 │ 1 │", "├{11} ────┤   │", "│ 4   7 │ 3 │",
                     "└───────┴───┘"},
};

const char *const cards_gists[KIND_COUNT] = {
    [KIND_KAKURO] = "Digits from 1 to 9 add up to each clue (▸ across, ▾ down), with none twice.",
    [KIND_KENKEN] = "No number twice in a row or column. Each cage must make its clue.",
    [KIND_SUDOKU] = "Put every digit once in each row, each column and each box.",
    [KIND_KILLER] = "A Sudoku whose cages add up to their clues, with no digit twice in one.",
};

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
                          pictures[kind][line], chosen);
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
