/* The list that makes a Sudoku or a killer a variant: the tools that draw one, the rules for the
 * whole grid, and the size. */
#include "puzzle/draft_answer.h"
#include "screens/edit/state.h"

enum {
    WIDTH = 38,
};

/* A row with neither a tool nor rules is the size. */
static const struct row {
    const char *label;
    const struct tool *tool;
    grid_rules rules;
} rows[] = {
    {"Jigsaw regions", &regions_tool, 0},
    {"Signs and dots", &signs_tool, 0},
    {"Odd and even cells", &parity_tool, 0},
    {"Extra regions", &extras_tool, 0},
    {"Size", NULL, 0},
    {"X: both diagonals", NULL, RULES_X},
    {"Windoku: shaded windows", NULL, RULE(WINDOKU)},
    {"Kropki: all dots given", NULL, RULES_KROPKI},
    {"Consecutive only at dots", NULL, RULE(NON_CONSECUTIVE)},
    {"Double only at dots", NULL, RULE(ALL_RATIOS)},
    {"Every X and V given", NULL, RULE(ALL_XV)},
    {"Anti-knight", NULL, RULE(ANTI_KNIGHT)},
    {"Anti-king", NULL, RULE(ANTI_KING)},
    {"Disjoint groups", NULL, RULE(DISJOINT)},
    {"No boxes", NULL, RULE(NO_BOXES)},
    {"Diagonal from top left", NULL, RULE(DIAGONAL_DOWN)},
    {"Diagonal from bottom left", NULL, RULE(DIAGONAL_UP)},
    {"Loose cages, sums optional", NULL, RULE(LOOSE_CAGES)},
};

static bool is_on(const struct draft *draft, grid_rules rules)
{
    return (draft->rules & rules) == rules;
}

static void list_rows(struct listbox *list, const struct draft *draft)
{
    list->items.count = 0;
    list->eager = true;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct item item = {.id = i, .label = name_printf("%s", rows[i].label), .detail = {"draw"}};
        if (rows[i].rules) {
            item.detail = name_printf("[%c]", is_on(draft, rows[i].rules) ? 'x' : ' ');
        } else if (!rows[i].tool) {
            item.type = ITEM_SETTING;
            item.detail = name_printf("%d×%d", draft->width, draft->height);
        }
        LIST_PUSH(list->items, item);
    }
}

static bool has_any_cage(const struct draft *draft)
{
    for (size_t i = 0; i < draft_area(draft); i++) {
        if (draft->squares[i].cage != NO_CAGE)
            return true;
    }
    return false;
}

/* Cages make a Sudoku a killer, and it is a Sudoku again without them. */
static void switch_rules(struct editor *editor, struct draft *draft, grid_rules rules)
{
    bool on = !is_on(draft, rules);
    draft->rules = on ? draft->rules | rules : draft->rules & ~rules;
    if (rules == RULE(LOOSE_CAGES) && !has_any_cage(draft))
        draft_set_kind(draft, on ? KIND_KILLER : KIND_SUDOKU);
    if (rules == RULE(NO_BOXES) && on && draft_has_regions(draft)) {
        for (size_t i = 0; i < draft_area(draft); i++)
            draft->squares[i].region = 0;
        text_printf(&editor->message, "The regions are gone. %s brings them back.",
                    app_key_name(editor->screen.app, ACTION_UNDO));
    }
    for (size_t i = 0; on && i < draft_area(draft); i++) {
        struct point at = square_point(draft, i);
        if (draft->squares[i].answer)
            draft_follow_signs(draft, at.x, at.y);
    }
}

static void change_size(struct draft *draft, int step)
{
    int size = draft->width + step;
    if (kind_check_any_size(draft->kind, size, size, &(struct error){0}))
        draft_reshape(draft, size, size);
}

void variants_open(struct editor *editor, struct draft *draft)
{
    editor->easel.choosing_variant = tool_suits_variants(draft);
    if (!editor->easel.choosing_variant)
        text_add(&editor->message, "Only a Sudoku or a killer has variants.");
}

void variants_act(struct editor *editor, struct draft *draft, enum action action)
{
    struct easel *easel = &editor->easel;
    list_rows(&easel->variants, draft);
    if (listbox_move(&easel->variants, action))
        return;
    const struct row *row = &rows[easel->variants.selected];
    bool chosen = action == ACTION_ACCEPT || action == ACTION_GRID_MARK;
    int step = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    if (action == ACTION_DISMISS || action == ACTION_GRID_VARIANT || (chosen && row->tool))
        easel->choosing_variant = false;
    if (chosen && row->tool)
        easel_take_up(editor, row->tool);
    else if (chosen && row->rules)
        switch_rules(editor, draft, row->rules);
    else if (step && !row->tool && !row->rules)
        change_size(draft, step);
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        easel_command(editor, draft, action);
}

/* At the right, which leaves most of the board in view. */
void variants_draw(struct editor *editor, struct canvas *canvas)
{
    struct listbox *list = &editor->easel.variants;
    const struct row *row = &rows[list->selected];
    struct rect body = widget_body(canvas);
    int width = MIN(WIDTH, body.width), height = MIN((int)COUNT_OF(rows) + 2, body.height);
    struct rect frame = {body.x + body.width - width, body.y, width, height};
    canvas_spot(canvas, body, ACTION_SPOT(ACTION_DISMISS));
    struct rect inside = widget_popup(canvas, frame);
    canvas_text(canvas, frame.x + 2, frame.y, BOLD(INK_TEXT), " Variants ");
    list_rows(list, editor->reading.draft);
    listbox_draw(list, canvas, inside);

    struct key_bar bar = {0};
    if (row->tool || row->rules) {
        widget_offer(&bar, ACTION_ACCEPT, row->tool ? "take up the tool" : "on or off");
    } else {
        widget_offer(&bar, ACTION_LEFT, "smaller");
        widget_offer(&bar, ACTION_RIGHT, "larger");
    }
    widget_offer(&bar, ACTION_UNDO, "undo");
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, "close");
    widget_key_bar(canvas, app_controls(editor->screen.app), bar.labels, bar.count);
}
