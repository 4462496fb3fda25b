/* The editor's grid as drawn: the board as in a game, with the tools and findings in its panel. */
#include <stdlib.h>

#include "base/utf8.h"
#include "board/paint.h"
#include "board/panel.h"
#include "puzzle/draft_answer.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"
#include "screens/edit/state.h"
#include "tui/widgets.h"

static struct draft_group group_in_hand(const struct editor *editor)
{
    const struct easel *easel = &editor->easel;
    return easel->tool->holds ? easel->tool->holds(&easel->hand, editor->reading.draft)
                              : (struct draft_group){0};
}

/* The caller frees the result. */
static struct cell_view *describe_cells(const struct editor *editor)
{
    const struct puzzle *outline = editor->reading.outline;
    const struct draft *draft = editor->reading.draft;
    struct cell_view *cells = xcalloc(outline->cell_count, sizeof *cells);
    for (size_t cell = 0; cell < outline->cell_count; cell++)
        cells[cell].value =
            draft_digit(draft_at(draft, outline->cells[cell].x, outline->cells[cell].y));
    struct draft_group held = group_in_hand(editor);
    for (size_t i = 0; i < held.count; i++) {
        struct point at = square_point(draft, held.squares[i]);
        size_t cell = puzzle_cell_at(outline, at.x, at.y);
        if (cell != NO_CELL)
            cells[cell].selected = true;
    }
    findings_decorate(editor, cells);
    return cells;
}

/* The board knows only cells and the clues that there are. Here any square can be clicked, and a
 * block's lower line or left half stands for its sum down. */
static void mark_square(struct canvas *canvas, const struct editor *editor, int x, int y)
{
    const struct draft *draft = editor->reading.draft;
    const struct geometry *geometry = &editor->easel.geometry;
    struct rect square = geometry_square(geometry, x, y);
    bool across = draft_is_cell(draft, x + 1, y), down = draft_is_cell(draft, x, y + 1);
    struct spot spot = {.type = SPOT_CELL, .id = (size_t)(draft_at(draft, x, y) - draft->squares)};
    if (x > 0 && y > 0 && !geometry_shows(geometry, x, y))
        spot.type = SPOT_NONE;
    if (!draft_is_cell(draft, x, y))
        spot.digit = across ? SPOT_OF_ACROSS : SPOT_OF_DOWN;
    int rule = axis_has_rule(&geometry->rows, y); /* a cage's clue is there */
    canvas_spot(canvas,
                (struct rect){square.x, square.y - rule, square.width, square.height + rule}, spot);
    if (!spot.digit || !across || !down)
        return;
    spot.digit = SPOT_OF_DOWN;
    if (square.height > 1)
        canvas_spot(canvas, (struct rect){square.x, square.y + square.height - 1, square.width, 1},
                    spot);
    else
        canvas_spot(canvas, (struct rect){square.x, square.y, square.width / 2, 1}, spot);
}

/* The outline draws the cells that are in no cage as if they were one, so under any tool they have
 * the label of the cages' tool. */
static void label_cell(struct canvas *canvas, const struct editor *editor, int x, int y)
{
    const struct draft *draft = editor->reading.draft;
    const struct draft_square *square = draft_at(draft, x, y);
    struct point centre = geometry_centre(geometry_square(&editor->easel.geometry, x, y));
    const struct tool *tool = editor->easel.tool;
    if (!tool->label && kinds[draft->kind].has_cages && !draft_cages_are_loose(draft))
        tool = &cages_tool;
    bool in_doubt = checkup_is_done(&editor->checkup) && editor->checkup.found.doubt_count > 0;
    if (tool->label && tool->label(square) && !draft_digit(square) && !in_doubt)
        canvas_put(canvas, centre.x, centre.y, PLAIN(INK_DIM), tool->label(square));
}

/* The rule after a square, or the square's own edge in a layout that has no rule there. */
static struct rect wall_after(const struct geometry *geometry, struct point at, bool down)
{
    struct rect wall = geometry_square(geometry, at.x, at.y);
    if (down)
        return (struct rect){wall.x,
                             wall.y + wall.height - !axis_has_rule(&geometry->rows, at.y + 1),
                             wall.width, 1};
    return (struct rect){wall.x + wall.width - !axis_has_rule(&geometry->columns, at.x + 1), wall.y,
                         1, wall.height};
}

static void mark_walls(struct canvas *canvas, const struct editor *editor, int x, int y)
{
    const struct draft *draft = editor->reading.draft;
    for (int down = 1; down >= 0; down--) {
        struct rect wall = wall_after(&editor->easel.geometry, (struct point){x, y}, down);
        struct spot spot = {.type = SPOT_CELL,
                            .digit = down ? SPOT_OF_DOWN : SPOT_OF_ACROSS,
                            .id = (size_t)(draft_at(draft, x, y) - draft->squares)};
        if (draft_holds(draft, x + !down, y + down))
            canvas_spot(canvas, wall, spot);
    }
}

/* Brackets stand on each side of the wall's sign. */
static void mark_cursor_on_wall(struct canvas *canvas, const struct editor *editor)
{
    const struct easel *easel = &editor->easel;
    const struct draft *draft = editor->reading.draft;
    struct point first = square_point(draft, hand_wall(&easel->hand, draft).cells[0]);
    struct point at = geometry_centre(wall_after(&easel->geometry, first, easel->hand.down));
    struct style style = {INK_TEXT, PAPER_CURSOR, EMPHASIS_BOLD};
    canvas_put(canvas, at.x - 1, at.y, style, '[');
    canvas_put(canvas, at.x + 1, at.y, style, ']');
    struct glyph *sign = canvas_at(canvas, at.x, at.y);
    if (sign)
        sign->style = style;
}

static void mark_cursor_on_block(struct canvas *canvas, const struct easel *easel)
{
    struct rect square = geometry_square(&easel->geometry, easel->hand.at.x, easel->hand.at.y);
    for (int y = square.y; y < square.y + square.height; y++) {
        const int sides[] = {square.x, square.x + square.width - 1};
        for (size_t i = 0; i < COUNT_OF(sides); i++)
            canvas_put(canvas, sides[i], y, (struct style){INK_TEXT, PAPER_CURSOR, EMPHASIS_BOLD},
                       i ? ']' : '[');
    }
}

/* Lights the sum of the run in hand, or the place for it. */
static void mark_sum_in_hand(struct canvas *canvas, const struct editor *editor)
{
    const struct draft *draft = editor->reading.draft;
    const struct geometry *geometry = &editor->easel.geometry;
    struct draft_group run = group_in_hand(editor);
    if (kinds[draft->kind].has_lines || !run.count)
        return;
    bool down = editor->easel.hand.down;
    struct point first = square_point(draft, run.squares[0]);
    const int *sum = draft_sum_at(draft, first.x, first.y, down ? ROLE_DOWN : ROLE_ACROSS);
    struct rect block = geometry_square(geometry, MAX(first.x - !down, geometry->columns.first),
                                        MAX(first.y - down, geometry->rows.first));
    struct point centre = geometry_centre(block);
    struct name shown = sum && *sum ? name_printf("%d", *sum) : name_printf("?");
    bool tall = geometry->layout->cell_height > 1;
    if (down && tall)
        canvas_text(canvas, centre.x - 1, block.y + block.height - 1, STYLE_SOUGHT, shown.text);
    else if (down || tall)
        canvas_text_right(canvas, tall ? block.x + block.width - 1 : centre.x, centre.y,
                          STYLE_SOUGHT, shown.text);
    else
        canvas_text(canvas, centre.x + 1, centre.y, STYLE_SOUGHT, shown.text);
}

/* The tools need the panel beside the board more than the cells need room for candidates. */
static void arrange(struct easel *easel, const struct puzzle *outline)
{
    geometry_arrange_at(&easel->geometry, outline, easel->layout, easel->area, easel->hand.at);
    const struct layout *smaller = easel->geometry.layout;
    while (!easel->layout && !easel->geometry.panel_beside &&
           (smaller = layout_next(outline, smaller))) {
        struct geometry other = {0};
        geometry_arrange_at(&other, outline, smaller, easel->area, easel->hand.at);
        if (other.panel_beside && !geometry_scrolls(&other) && !smaller->optional)
            easel->geometry = other;
    }
}

static void draw_board(struct editor *editor, struct canvas *canvas)
{
    struct easel *easel = &editor->easel;
    const struct puzzle *outline = editor->reading.outline;
    bool on_walls = easel->tool->move_on_walls != NULL;
    arrange(easel, outline);
    struct cell_view *cells = describe_cells(editor);
    struct board board = {
        .puzzle = outline,
        .geometry = &easel->geometry,
        .cells = cells,
        .cursor = on_walls ? NO_CELL : puzzle_cell_at(outline, easel->hand.at.x, easel->hand.at.y),
        .hinting = true,
        .lit_softly = canvas->colour && checkup_is_done(&editor->checkup),
    };
    board_draw(canvas, &board);
    free(cells);
    FOR_EACH_SQUARE (x, y, &easel->geometry) {
        mark_square(canvas, editor, x, y);
        label_cell(canvas, editor, x, y);
    }
    FOR_EACH_SQUARE (x, y, &easel->geometry) {
        if (on_walls)
            mark_walls(canvas, editor, x, y);
    }
    if (on_walls)
        mark_cursor_on_wall(canvas, editor);
    else if (board.cursor == NO_CELL)
        mark_cursor_on_block(canvas, easel);
    mark_sum_in_hand(canvas, editor);
}

static void add_button(struct flow *flow, int gap, struct style style, const char *label,
                       struct spot spot)
{
    int width = (int)utf8_length(label);
    flow_item(flow, gap, style, label);
    if (flow->line < flow->area.height)
        canvas_spot(
            flow->canvas,
            (struct rect){flow->area.x + flow->column - width, flow->area.y + flow->line, width, 1},
            spot);
}

static void draw_tool_keys(const struct tool *tool, struct flow *flow)
{
    for (const struct tool_key *key = tool->keys; key && key->character; key++)
        add_button(flow, 2, PLAIN(INK_ACCENT),
                   name_printf("%c %s", key->character, key->meaning).text,
                   (struct spot){.type = SPOT_DIGIT, .digit = key->character});
    flow_break(flow);
}

static void draw_tools(const struct editor *editor, struct flow *flow)
{
    flow_heading(flow, "Tool");
    size_t index = 0;
    for (const struct tool *tool = NULL;
         (tool = tool_next(editor->reading.draft, editor->easel.tool, tool)); index++) {
        bool in_hand = tool == editor->easel.tool;
        struct name label = name_printf(in_hand ? "[%s]" : " %s ", tool->name);
        add_button(flow, 0, in_hand ? BOLD(INK_ACCENT) : PLAIN(INK_TEXT), label.text,
                   (struct spot){.type = SPOT_OTHER, .id = index});
    }
    if (tool_suits_variants(editor->reading.draft))
        add_button(
            flow, 0, PLAIN(INK_DIM),
            name_printf(" Variants: %s ", app_key_name(editor->screen.app, ACTION_GRID_VARIANT))
                .text,
            ACTION_SPOT(ACTION_GRID_VARIANT));
    flow_break(flow);
    draw_tool_keys(editor->easel.tool, flow);
    flow_space(flow);
}

static const char *advice_for(const struct editor *editor)
{
    const struct easel *easel = &editor->easel;
    if (easel->hand.drawing)
        return easel->tool->types_clues ? "The arrows draw the cage. Then type its clue."
                                        : "The arrows draw the region.";
    if (easel->tool == &cages_tool && easel->hand.typed &&
        kinds[editor->reading.draft->kind].has_operators)
        return "End with + - x or /. Going on without one hides the operator.";
    return easel->tool->advice;
}

/* Some rules do not show on the board. */
static void name_variants(const struct puzzle *outline, struct flow *flow)
{
    struct text variants = {0};
    if (outline->rules)
        statement_add_variants(&variants, outline);
    flow_words(flow, PLAIN(INK_DIM), text_string(&variants));
    flow_break(flow);
    text_free(&variants);
}

/* A low panel has room only for what matters most, and the status bar has the rest. */
static void draw_panel(const struct editor *editor, struct canvas *canvas)
{
    const struct geometry *geometry = &editor->easel.geometry;
    struct flow flow = {.canvas = canvas, .area = geometry->panel, .tall = geometry->panel_beside};
    struct text findings = {0};
    enum ink ink = findings_describe(editor, &findings);
    if (flow.tall) {
        draw_tools(editor, &flow);
        flow_heading(&flow, "Puzzle");
        name_variants(editor->reading.outline, &flow);
        flow_words(&flow, BOLD(ink), name_capitalised(findings_summary(editor).text).text);
        flow_break(&flow);
    }
    if (!flow.tall && editor->easel.tool->keys && !editor->message.length &&
        !checkup_is_done(&editor->checkup))
        draw_tool_keys(editor->easel.tool, &flow);
    if (editor->message.length)
        flow_words(&flow, BOLD(INK_ACCENT), text_string(&editor->message));
    else
        flow_words(&flow, PLAIN(INK_TEXT), text_string(&findings));
    text_free(&findings);

    const char *advice = advice_for(editor);
    int height = canvas_paragraph_height(advice, flow.area.width);
    flow_break(&flow);
    if (height + flow.tall <= flow_lines_left(&flow)) {
        flow.line = flow.tall ? flow.area.height - height - 1 : flow.line;
        flow_words(&flow, PLAIN(INK_DIM), advice);
    }
}

static void draw_step(struct editor *editor, struct canvas *canvas)
{
    struct easel *easel = &editor->easel;
    const struct step_view *view = &editor->grading.hardest;
    const struct grid *grid = &view->grid;
    size_t focus = step_view_focus(view);
    geometry_arrange(&easel->geometry, grid->puzzle, easel->layout, easel->area, focus);
    struct cell_view *cells = step_view_cells(view);
    struct board board = {.puzzle = grid->puzzle,
                          .geometry = &easel->geometry,
                          .cells = cells,
                          .cursor = focus,
                          .hinting = true,
                          .lit_softly = true};
    board_draw(canvas, &board);
    panel_draw(canvas, &board, &(struct panel){.combos.grid = grid, .note = &easel->step_note});
    free(cells);
    canvas_spot(canvas, easel->area, ACTION_SPOT(ACTION_HINT));
}

static void draw_status(const struct editor *editor, struct canvas *canvas)
{
    const struct easel *easel = &editor->easel;
    struct text title = {0};
    text_add(&title, "Editor  ");
    statement_add_heading(&title, editor->reading.outline);
    text_printf(&title, "%s  %s", name_of_shape(editor->reading.outline).text,
                editor->source ? editor->source : "");
    struct name state =
        name_printf("%s  %s%s", findings_summary(editor).text,
                    easel->hand.drawing ? "Drawing" : easel->tool->name,
                    easel->tool->mirrors && easel->hand.mirror != MIRROR_NONE ? ", mirrored" : "");
    widget_status_bar(canvas, text_string(&title), state.text);
    widget_status_item(canvas, state.text, easel->tool->name, ACTION_GRID_TOOL);
    text_free(&title);
}

static void offer_step_keys(const struct editor *editor, struct key_bar *bar)
{
    const struct step_view *view = &editor->grading.hardest;
    if (editor->easel.step_note.next_page)
        widget_offer(bar, ACTION_HINT, "more");
    else if (step_view_is_at_link(view))
        widget_offer(bar, ACTION_HINT, step_view_next_label(view));
    if (view->link > 0)
        widget_offer(bar, ACTION_HINT_BACK, "back");
    widget_offer(bar, ACTION_DISMISS, "back to the grid");
}

static void offer_tool_keys(const struct editor *editor, struct key_bar *bar)
{
    const struct tool *tool = editor->easel.tool;
    bool offering = checkup_offer(&editor->checkup) != NULL;
    if (offering)
        offers_add_keys(editor, bar);
    widget_offer(bar, ACTION_GRID_MARK, editor->easel.hand.drawing ? "stop" : tool->mark_label);
    widget_offer(bar, ACTION_ACCEPT, tool->enter_label);
    widget_offer(bar, ACTION_GRID_TOOL, "tool");
    if (tool->mirrors && !offering)
        widget_offer(bar, ACTION_GRID_MIRROR, "mirror");
    widget_offer(bar, ACTION_EDITOR_VIEW, "text");
    widget_offer(bar, ACTION_UNDO, "undo");
    if (!offering)
        widget_offer(bar, ACTION_GRID_FILL, "fill");
    widget_offer(bar, ACTION_EDITOR_SAVE, "save");
    widget_offer(bar, ACTION_MENU, "menu");
}

void easel_draw(struct screen *screen, struct canvas *canvas)
{
    struct editor *editor = (struct editor *)screen;
    struct key_bar bar = {0};
    if (widget_too_small(canvas, PANEL_MIN_WIDTH, PANEL_MIN_HEIGHT))
        return;
    editor->easel.area = widget_body(canvas);
    editor->easel.drawn_revision = editor->buffer.revision;
    if (findings_show_step(editor)) {
        draw_step(editor, canvas);
        offer_step_keys(editor, &bar);
    } else {
        draw_board(editor, canvas);
        draw_panel(editor, canvas);
        offer_tool_keys(editor, &bar);
    }
    widget_offer(&bar, ACTION_HELP, "help");
    draw_status(editor, canvas);
    if (editor->filling.asking)
        offers_draw_question(editor, canvas);
    else if (editor->easel.choosing_variant)
        variants_draw(editor, canvas);
    else
        widget_key_bar(canvas, app_controls(screen->app), bar.labels, bar.count);
}
