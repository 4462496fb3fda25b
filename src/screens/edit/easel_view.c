/* The editor's grid as drawn: the tools and findings beside the board, the bars and the keys. */
#include <stdlib.h>

#include "base/utf8.h"
#include "board/panel.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"
#include "screens/edit/state.h"
#include "tui/widgets.h"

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
    if (easel->tool == &cages_tool && kinds[editor->reading.draft->kind].has_operators)
        return easel->hand.typed
                   ? "+ - x or / ends the clue and moves on. Enter alone hides the operator."
                   : "Shift-arrows or a drag draw a cage. Type its clue; x is times, / is divide.";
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
    statement_add_title(&title, editor->reading.outline, NO_NUMBER,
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
        widget_offer(bar, ACTION_HINT_BACK, "link back");
    widget_offer(bar, ACTION_HELP, "help");
    widget_offer(bar, ACTION_DISMISS, "back to the grid");
}

static void offer_tool_keys(const struct editor *editor, struct key_bar *bar)
{
    const struct tool *tool = editor->easel.tool;
    bool offering = checkup_offer(&editor->checkup) != NULL;
    if (offering)
        offers_add_keys(editor, bar);
    if (proof_found(&editor->proof, VERDICT_UNIQUE))
        widget_offer(bar, ACTION_EDITOR_PLAY, "play");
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
    widget_offer(bar, ACTION_HELP, "help");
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
        easel_draw_board(editor, canvas);
        draw_panel(editor, canvas);
        offer_tool_keys(editor, &bar);
    }
    draw_status(editor, canvas);
    if (editor->filling.asking)
        offers_draw_question(editor, canvas);
    else if (editor->easel.choosing_variant)
        variants_draw(editor, canvas);
    else
        widget_key_bar(canvas, app_controls(screen->app), bar.labels, bar.count);
}
