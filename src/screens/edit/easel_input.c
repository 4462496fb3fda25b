/* What keys, clicks and pastes do on the grid. Each works on a copy of the draft, and whatever it
 * changes is written back to the text. */
#include <stdlib.h>
#include <string.h>

#include "format/reader.h"
#include "screens/digits.h"
#include "screens/edit/state.h"

enum {
    WHEEL_SQUARES = 3,
};

static const struct motion {
    int dx, dy;
    enum {
        BY_SQUARE,
        BY_DRAWING,
        BY_PAGE,
        BY_ROW,
    } by;
} motions[ACTION_COUNT] = {
    [ACTION_UP] = {0, -1, BY_SQUARE},           [ACTION_DOWN] = {0, 1, BY_SQUARE},
    [ACTION_LEFT] = {-1, 0, BY_SQUARE},         [ACTION_RIGHT] = {1, 0, BY_SQUARE},
    [ACTION_SELECT_UP] = {0, -1, BY_DRAWING},   [ACTION_SELECT_DOWN] = {0, 1, BY_DRAWING},
    [ACTION_SELECT_LEFT] = {-1, 0, BY_DRAWING}, [ACTION_SELECT_RIGHT] = {1, 0, BY_DRAWING},
    [ACTION_PAGE_UP] = {0, -1, BY_PAGE},        [ACTION_PAGE_DOWN] = {0, 1, BY_PAGE},
    [ACTION_ROW_START] = {-1, 0, BY_ROW},       [ACTION_ROW_END] = {1, 0, BY_ROW},
};

static struct point within(const struct draft *draft, int x, int y)
{
    int border = kinds[draft->kind].border;
    return (struct point){CLAMP(x, border, draft->width - 1), CLAMP(y, border, draft->height - 1)};
}

/* Square by square, as a fast pointer is not reported in each. */
static void draw_to(struct easel *easel, struct draft *draft, struct point goal)
{
    struct point *at = &easel->hand.at;
    while (at->x != goal.x || at->y != goal.y) {
        struct point from = *at;
        if (abs(goal.x - at->x) >= abs(goal.y - at->y))
            at->x += goal.x > at->x ? 1 : -1;
        else
            at->y += goal.y > at->y ? 1 : -1;
        if (easel->tool->draw)
            easel->tool->draw(&easel->hand, draft, from);
    }
}

static int go_round(int place, int first, int end)
{
    return first + (place - first + end - first) % (end - first);
}

static void move(struct easel *easel, struct draft *draft, const struct motion *motion)
{
    const int reaches[] = {1, 1, easel->geometry.rows.count, draft->width};
    struct tool_hand *hand = &easel->hand;
    int border = kinds[draft->kind].border;
    int x = hand->at.x + motion->dx * reaches[motion->by];
    int y = hand->at.y + motion->dy * reaches[motion->by];
    if (motion->by == BY_DRAWING || hand->drawing)
        draw_to(easel, draft, within(draft, x, y));
    else if (motion->by == BY_SQUARE && easel->tool->move_on_walls)
        easel->tool->move_on_walls(hand, draft, motion->dx, motion->dy);
    else if (motion->by == BY_SQUARE)
        hand->at =
            (struct point){go_round(x, border, draft->width), go_round(y, border, draft->height)};
    else
        hand->at = within(draft, x, y);
}

static void click_square(struct easel *easel, struct draft *draft, const struct event *event)
{
    struct tool_hand *hand = &easel->hand;
    struct point clicked = square_point(draft, event->spot.id);
    struct point at = within(draft, clicked.x, clicked.y);
    bool again = at.x == hand->at.x && at.y == hand->at.y;
    if (event->button == MOUSE_DRAG) {
        if (!easel->tool->move_on_walls || !event->spot.digit)
            draw_to(easel, draft, at);
        return;
    }
    hand->at = at;
    if (event->spot.digit)
        hand->down = event->spot.digit == SPOT_OF_DOWN;
    else if (again && event->button == MOUSE_LEFT)
        hand->down = !hand->down;
    if (at.x != clicked.x || at.y != clicked.y ||
        (easel->tool->move_on_walls && !event->spot.digit))
        return;
    if (event->button == MOUSE_RIGHT)
        easel->tool->erase(hand, draft);
    else if (easel->tool->marks_on_click)
        easel->tool->mark(hand, draft);
}

static bool type(struct easel *easel, struct draft *draft, uint32_t character)
{
    return character && easel->tool->type && easel->tool->type(&easel->hand, draft, character);
}

static void follow_mouse(struct editor *editor, struct draft *draft, const struct event *event)
{
    struct easel *easel = &editor->easel;
    int squares = mouse_wheel(event->button) * WHEEL_SQUARES;
    struct point at = easel->hand.at;
    bool tall = easel->geometry.rows.count < easel->geometry.rows.total;
    easel->hand.drawing = false;
    if (squares) {
        if (geometry_scrolls(&easel->geometry))
            easel->hand.at =
                within(draft, at.x + (tall ? 0 : squares), at.y + (tall ? squares : 0));
    } else if (event->button != MOUSE_DRAG) {
        easel->pressed = event->spot.type == SPOT_CELL && event->button == MOUSE_LEFT &&
                         !(easel->tool->move_on_walls && event->spot.digit);
    }
    if (event->spot.type == SPOT_DIGIT && event->button == MOUSE_LEFT)
        type(easel, draft, (uint32_t)event->spot.digit);
    if (!squares && event->spot.type == SPOT_CELL &&
        (event->button != MOUSE_DRAG || easel->pressed))
        click_square(easel, draft, event);
    if (!squares && event->spot.type == SPOT_OTHER) {
        const struct tool *tool = tool_next(draft, easel->tool, NULL);
        for (size_t i = 0; i < event->spot.id; i++)
            tool = tool_next(draft, easel->tool, tool);
        easel_take_up(editor, tool);
    }
}

/* Typing goes on only through what the tool makes of a character, a mark or an erasure. */
static void act(struct editor *editor, struct draft *draft, const struct event *event)
{
    struct easel *easel = &editor->easel;
    struct tool_hand *hand = &easel->hand;
    const struct tool *tool = easel->tool;
    enum action action = event->action;
    if (easel->choosing_variant) {
        variants_act(editor, draft, action);
        return;
    }
    bool in_clue = hand_is_in_clue(hand, tool);
    if (type(easel, draft, event->character)) {
        easel->moved_on = in_clue && !hand->typed;
        return;
    }
    if (action == ACTION_GRID_MARK || action == ACTION_ERASE) {
        (action == ACTION_ERASE ? tool->erase : tool->mark)(hand, draft);
        easel->moved_on = in_clue && !hand->typed && action == ACTION_GRID_MARK;
        return;
    }
    if (action == ACTION_ACCEPT && tool->enter)
        tool->enter(hand, draft);
    hand->typed = 0;
    if (motions[action].dx || motions[action].dy) {
        move(easel, draft, &motions[action]);
        return;
    }
    hand->drawing = false;
    if (event->type == EVENT_MOUSE)
        follow_mouse(editor, draft, event);
    else if (action == ACTION_NEXT_OPEN || action == ACTION_PREVIOUS_OPEN)
        tool->seek(hand, draft, action == ACTION_NEXT_OPEN ? SEEK_NEXT : SEEK_PREVIOUS);
    else if (action == ACTION_ACCEPT && !tool->enter)
        easel_command(editor, draft, ACTION_GRID_TOOL);
    else
        easel_command(editor, draft, action);
}

/* The keys that undo and redo in the text do so here too, unless the grid has a use for them. */
static void borrow_history_keys(const struct config *config, struct event *event)
{
    if (event->type != EVENT_KEY || event->action != ACTION_NONE)
        return;
    enum action in_text = keymap_find(&config->keymap, CONTEXT_EDITOR, event->key);
    if (in_text == ACTION_EDITOR_UNDO || in_text == ACTION_EDITOR_REDO)
        event->action = in_text == ACTION_EDITOR_UNDO ? ACTION_UNDO : ACTION_REDO;
}

bool easel_handle(struct editor *editor, struct event event)
{
    struct easel *easel = &editor->easel;
    digits_translate(app_config(editor->screen.app), CONTEXT_GRID, &event);
    borrow_history_keys(app_config(editor->screen.app), &event);
    bool needless = easel->moved_on && event.action == ACTION_ACCEPT;
    easel->moved_on = false;
    if (needless)
        return true;
    bool choosing = easel->choosing_variant;
    if (!choosing && (findings_handle(editor, &event) || offers_handle(editor, &event)))
        return true;
    bool ends_something = easel->hand.drawing || hand_is_in_clue(&easel->hand, easel->tool);
    if (!easel->hand.typed)
        easel->revision_before_typing = editor->buffer.revision;
    bool in_clue = hand_is_in_clue(&easel->hand, easel->tool) && event.type == EVENT_KEY &&
                   editor->buffer.revision != easel->revision_before_typing;
    size_t revision = editor->buffer.revision;

    struct draft *draft = draft_copy(editor->reading.draft);
    easel->hand.refusal = NULL;
    act(editor, draft, &event);
    bool joined = in_clue && (event.character || event.action == ACTION_ERASE);
    if (editor->buffer.revision == revision) /* or else it was undo or redo */
        editor_put_draft(editor, draft, joined);
    if (easel->hand.refusal)
        text_add(&editor->message, easel->hand.refusal);
    draft_free(draft);
    return event.action == ACTION_DISMISS && (choosing || ends_something);
}

/* Digits that are no whole puzzle, such as one row, are typed. */
static bool type_through(struct editor *editor, const char *text)
{
    if (editor->easel.tool->types_clues || text[strspn(text, "0123456789. \t\r\n")])
        return false;
    struct puzzle *puzzle = reader_parse(text, &(struct error){0});
    bool whole = puzzle && puzzle->width >= editor->reading.draft->width;
    puzzle_free(puzzle);
    if (whole || strlen(text) > 3 * draft_area(editor->reading.draft))
        return false;
    struct draft *draft = draft_copy(editor->reading.draft);
    for (; *text; text++)
        type(&editor->easel, draft, (uint32_t)*text);
    editor_put_draft(editor, draft, false);
    if (editor->easel.hand.refusal)
        text_add(&editor->message, editor->easel.hand.refusal);
    draft_free(draft);
    return true;
}

void easel_paste(struct editor *editor, const char *text)
{
    editor->easel.hand.refusal = NULL;
    note_clear(&editor->easel.step_note);
    text += strspn(text, "\r\n");
    if (*text && !type_through(editor, text) && editor_has_room(editor, text))
        editor_add_text(editor, text);
    editor->easel.hand.typed = 0;
}

void easel_take_up(struct editor *editor, const struct tool *tool)
{
    editor->easel.tool = tool;
    tool->seek(&editor->easel.hand, editor->reading.draft, SEEK_FIRST_GAP);
}

void easel_settle(struct editor *editor)
{
    struct easel *easel = &editor->easel;
    const struct draft *draft = editor->reading.draft;
    easel->hand.at = within(draft, easel->hand.at.x, easel->hand.at.y);
    if (easel->kind != draft->kind || easel->max_digit != draft_max_digit(draft))
        easel->layout = NULL;
    bool lacks_regions =
        easel->max_digit != draft_max_digit(draft) && tool_to_start_with(draft) == &regions_tool;
    if (!easel->tool || easel->kind != draft->kind || !easel->tool->suits(draft) || lacks_regions)
        easel_take_up(editor, tool_to_start_with(draft));
    easel->choosing_variant &= tool_suits_variants(draft);
    easel->kind = draft->kind;
    easel->max_digit = draft_max_digit(draft);
}
