#include "board/panel.h"

#include <string.h>

#include "base/alloc.h"
#include "board/bonds.h"
#include "board/sum.h"
#include "puzzle/names.h"

enum {
    TO_PLACE_LINES = 3,
    CLUE_MIN_LINES = 3, /* a blank, a heading and one line of combinations */
    CLUE_USUAL_LINES = 5,
    CELL_LINES = 3,    /* a heading, the slots, and what both runs allow */
    SUM_LINES = 3,     /* in a low panel */
    NARROW_PANEL = 24, /* too narrow for a long label and nine digits */
    SHARED_LINE = 60,  /* wide enough for two runs */
    ITEM_GAP = 2,
};

/* Slots are a space apart where there is room. */
static int slot_gap(const struct flow *flow, const struct puzzle *puzzle)
{
    return 2 * puzzle->max_digit - 1 <= flow->area.width ? 1 : 0;
}

/* What changes as the cursor moves is plain where it can be: each change of style costs a slow link
 * more than a line of digits does. */
static void put_slot(struct flow *flow, const struct puzzle *puzzle, int digit, struct style style)
{
    const char text[] = {digit_char(digit), '\0'};
    flow_item(flow, slot_gap(flow, puzzle), digit ? style : PLAIN(INK_TEXT), digit ? text : "·");
}

/* "Notes 1 4", kept on one line if it can be. */
static void put_digits(struct flow *flow, const char *label, digit_set digits)
{
    struct text text = {0};
    bool spaced = (int)strlen(label) + 2 * digit_count(digits) <= flow->area.width;
    text_printf(&text, "%s%s", label, !digits ? " none" : spaced ? "" : " ");
    FOR_EACH_DIGIT (digit, digits)
        text_printf(&text, "%s%c", spaced ? " " : "", digit_char(digit));
    if (flow->tall)
        flow_break(flow);
    flow_item(flow, ITEM_GAP, PLAIN(INK_TEXT), text_string(&text));
    text_free(&text);
}

static void put_cell(struct flow *flow, const struct board *board, const char *mode)
{
    const struct puzzle *puzzle = board->puzzle;
    size_t cell = board->cursor;
    const struct cell_view *view = &board->cells[cell];
    digit_set digits = view->value ? digit_bit(view->value) : view->marks;
    struct style style = view->value ? BOLD(INK_TEXT) : PLAIN(INK_TEXT);
    struct text title = {0};

    if (!mode)
        mode = board->pencil ? "Pencil" : "Cell";
    text_printf(&title, "%s %s", mode, name_of_cell(puzzle, cell).text);
    flow_item(flow, ITEM_GAP, BOLD(INK_TEXT), text_string(&title));
    if (flow->tall)
        flow_break(flow);
    else
        flow->column++;
    for (int digit = 1; digit <= puzzle->max_digit; digit++) {
        put_slot(flow, puzzle, has_digit(digits, digit) ? digit : 0,
                 board_digit_style(view, digit, style));
        flow_spot(flow, (struct spot){.type = SPOT_CELL, .id = cell, .digit = digit});
    }
    if (view->notes && !view->value)
        put_digits(flow, "Notes", view->notes);
    text_free(&title);
}

/* For an empty cell where two runs cross. */
static void put_allowed(struct flow *flow, const struct board *board,
                        const struct combos_view *combos)
{
    const struct group *clues[MAX_CELL_CLUES];
    if (board->cells[board->cursor].value ||
        combos_clues_of(board->puzzle, board->cursor, clues) < 2)
        return;
    put_digits(flow, flow->area.width > NARROW_PANEL ? "Both runs allow" : "In both",
               combos_allowed(combos, clues[0]) & combos_allowed(combos, clues[1]));
}

static void put_still_to_place(struct flow *flow, const struct grid *grid)
{
    const struct puzzle *puzzle = grid->puzzle;
    int placed[MAX_DIGIT + 1] = {0};
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        placed[grid->values[cell]]++;

    flow_heading(flow, "Still to place");
    for (int digit = 1; digit <= puzzle->max_digit; digit++)
        put_slot(flow, puzzle, placed[digit] < puzzle->height ? digit : 0, BOLD(INK_GIVEN));
    flow_break(flow);
    for (int digit = 1; digit <= puzzle->max_digit; digit++) {
        int left = MAX(puzzle->height - placed[digit], 0);
        flow_item(flow, slot_gap(flow, puzzle), PLAIN(INK_DIM),
                  (const char[]){"0123456789+"[MIN(left, 10)], '\0'});
    }
}

/* The cursor's runs or cage, which share the lines that are left. In a tall panel each starts on
 * the same line while it can, so that a move along one run leaves that run's lines alone. */
static void put_clues(struct flow *flow, const struct board *board,
                      const struct combos_view *combos)
{
    const struct group *clues[MAX_CELL_CLUES];
    size_t count = combos_clues_of(board->puzzle, board->cursor, clues);

    for (size_t i = 0; i < count; i++) {
        int lines = flow_lines_left(flow) / (int)(count - i);
        if (flow->tall && lines < CLUE_MIN_LINES)
            continue;
        if (lines < 1 && flow->area.width < SHARED_LINE) {
            if (flow_lines_left(flow) < 1)
                return;
            lines = 1;
        }
        int first_line = flow->area.height - flow_lines_left(flow);
        flow_space(flow);
        if (lines > 0)
            flow_break(flow);
        combos_draw(flow, combos, clues, i, first_line + lines - 1);
        if (flow->tall) {
            flow_break(flow);
            flow->line = MAX(flow->line, first_line + MIN(lines, CLUE_USUAL_LINES));
        }
    }
}

static void draw_beside(struct flow *flow, const struct board *board, const struct panel *panel)
{
    struct note *note = panel->note;
    if (!board->solved)
        put_cell(flow, board, panel->mode);
    if (!note_is_empty(note)) {
        if (!board->solved)
            flow_space(flow);
        note_draw(note, flow);
    } else if (!board->solved) {
        put_allowed(flow, board, &panel->combos);
        if (board->geometry->layout->family == FAMILY_RUNS && flow->line < CELL_LINES - 1)
            flow->line = CELL_LINES - 1; /* so that the runs stay put on a filled cell */
    }
    if (board->solved)
        return;
    if (sum_selected_count(board) > 1) {
        flow_space(flow);
        sum_draw(flow, board);
        if (!panel->combos.keyed)
            return;
    }

    const struct group *clues[MAX_CELL_CLUES];
    int clue_count = (int)combos_clues_of(board->puzzle, board->cursor, clues);
    if (note_is_empty(note))
        bonds_draw(flow, board->puzzle, board->cursor, CLUE_MIN_LINES * clue_count);
    int wanted = TO_PLACE_LINES + 1 + CLUE_MIN_LINES * clue_count;
    if (kinds[board->puzzle->kind].has_lines && flow_lines_left(flow) >= wanted) {
        struct flow foot = *flow;
        int beside_last_row = axis_limit(&board->geometry->rows) - flow->area.y;
        int after_the_rest = flow->area.height - flow_lines_left(flow) + 2 * wanted;
        foot.line = MIN(MAX(beside_last_row, after_the_rest), flow->area.height) - TO_PLACE_LINES;
        foot.column = 0;
        flow->area.height = foot.line - 1;
        put_still_to_place(&foot, panel->combos.grid);
    }
    put_clues(flow, board, &panel->combos);
}

static void draw_below(struct flow *flow, const struct board *board, const struct panel *panel)
{
    struct note *note = panel->note;
    if (!note_is_empty(note))
        note_draw(note, flow);
    if (board->solved || flow_lines_left(flow) < 1)
        return;
    if (sum_selected_count(board) > 1 && !panel->combos.keyed) {
        if (flow_lines_left(flow) > SUM_LINES) {
            put_cell(flow, board, panel->mode);
            flow_break(flow);
        }
        sum_draw(flow, board);
        return;
    }
    if (!panel->combos.keyed || flow_lines_left(flow) > MAX_CELL_CLUES) {
        put_cell(flow, board, panel->mode);
        if (flow_lines_left(flow) >= MAX_CELL_CLUES)
            put_allowed(flow, board, &panel->combos);
        const struct group *clues[MAX_CELL_CLUES];
        bonds_draw(flow, board->puzzle, board->cursor,
                   (int)combos_clues_of(board->puzzle, board->cursor, clues));
    }
    if (flow_lines_left(flow) > 0)
        put_clues(flow, board, &panel->combos);
}

void panel_draw(struct canvas *canvas, const struct board *board, const struct panel *panel)
{
    const struct geometry *geometry = board->geometry;
    struct flow flow = {.canvas = canvas, .area = geometry->panel, .tall = geometry->panel_beside};
    const struct rect *area = &geometry->panel;
    if (!flow.tall && area->y < axis_limit(&geometry->rows)) /* it lies over the board */
        canvas_fill(canvas, (struct rect){0, area->y, canvas->width, area->height}, PAPER_NONE);
    (flow.tall ? draw_beside : draw_below)(&flow, board, panel);
}
