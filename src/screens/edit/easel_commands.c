/* The commands on the grid that do not depend on the tool. */
#include "format/write.h"
#include "puzzle/draft_answer.h"
#include "screens/edit/state.h"

typedef void command_run(struct editor *editor, struct draft *draft);

static void next_tool(struct editor *editor, struct draft *draft)
{
    const struct tool *next = tool_next(draft, NULL, editor->easel.tool);
    easel_take_up(editor, next ? next : tool_next(draft, NULL, NULL));
}

static void next_mirror(struct editor *editor, struct draft *draft)
{
    static const char *const meanings[MIRROR_COUNT] = {
        [MIRROR_NONE] = "are not mirrored",
        [MIRROR_HALF_TURN] = "are mirrored through the centre",
        [MIRROR_SIDEWAYS] = "are mirrored from left to right",
    };
    struct tool_hand *hand = &editor->easel.hand;
    hand->mirror = (hand->mirror + 1) % MIRROR_COUNT;
    text_printf(&editor->message, "%s %s.",
                kinds[draft->kind].has_lines ? "Digits given from the answer" : "Blocks",
                meanings[hand->mirror]);
}

static void next_operator(struct editor *editor, struct draft *draft)
{
    if (!draft_next_operator(draft, editor->easel.hand.at.x, editor->easel.hand.at.y))
        text_add(&editor->message, "There is no operator here to change.");
}

/* To the next size that the kind comes in, which is any if it has no boxes to fit. */
static void resize(struct editor *editor, struct draft *draft, int dx, int dy)
{
    if (kinds[draft->kind].has_lines)
        dx = dy = dx + dy;
    bool any = draft_is_jigsaw(draft) || rules_have(draft->rules, RULE_NO_BOXES);
    for (int width = draft->width + dx, height = draft->height + dy;
         MIN(width, height) > 0 && MAX(width, height) <= MAX_SIDE; width += dx, height += dy) {
        if ((any ? kind_check_any_size : kind_check_size)(draft->kind, width, height,
                                                          &(struct error){0})) {
            draft_reshape(draft, width, height);
            return;
        }
    }
    text_printf(&editor->message, "A %s comes no %s.", kinds[draft->kind].title,
                dx + dy > 0 ? "larger" : "smaller");
}

static void narrow(struct editor *editor, struct draft *draft)
{
    resize(editor, draft, -1, 0);
}

static void widen(struct editor *editor, struct draft *draft)
{
    resize(editor, draft, 1, 0);
}

static void shorten(struct editor *editor, struct draft *draft)
{
    resize(editor, draft, 0, -1);
}

static void heighten(struct editor *editor, struct draft *draft)
{
    resize(editor, draft, 0, 1);
}

static void clear(struct editor *editor, struct draft *draft)
{
    struct draft *blank = draft_blank(draft->kind, draft->width, draft->height);
    blank->rules = draft->rules;
    editor_put_draft(editor, blank, false);
    draft_free(blank);
    text_printf(&editor->message, "The grid is clear. %s brings it back.",
                app_key_name(editor->screen.app, ACTION_UNDO));
}

static void take_or_drop_answer(struct editor *editor, struct draft *draft)
{
    const struct proof *proof = &editor->proof;
    bool whole = true, any = false;
    for (size_t i = 0; i < draft_area(draft); i++) {
        whole = whole && (!draft->squares[i].playable || draft_digit(&draft->squares[i]));
        any = any || draft->squares[i].answer;
    }
    bool solved = proof_found(proof, VERDICT_UNIQUE) || proof_found(proof, VERDICT_MULTIPLE);
    if (any && (whole || !solved)) {
        for (size_t i = 0; i < draft_area(draft); i++)
            draft->squares[i].answer = 0;
        text_add(&editor->message, "The answer is erased, and the clues stay.");
    } else if (solved) {
        for (size_t cell = 0; cell < proof->puzzle->cell_count; cell++) {
            const struct cell *at = &proof->puzzle->cells[cell];
            draft_at(draft, at->x, at->y)->answer = proof->first[cell];
        }
        editor->easel.tool = &answer_tool;
    } else {
        text_add(&editor->message, "No solution is known.");
    }
}

static void copy(struct editor *editor, struct draft *draft)
{
    struct text text = {0};
    if (editor->reading.puzzle)
        write_native(&text, editor->reading.puzzle);
    else
        write_draft(&text, draft);
    app_copy(editor->screen.app, text_string(&text));
    text_free(&text);
    text_add(&editor->message, "Copied, if the terminal allows that.");
}

static void next_layout(struct editor *editor, struct draft *draft)
{
    struct easel *easel = &editor->easel;
    (void)draft;
    if (easel->geometry.layout && easel->drawn_revision == editor->buffer.revision)
        easel->layout =
            geometry_next_layout(editor->reading.outline, easel->geometry.layout, easel->area);
}

static bool differ_at(const struct draft *one, const struct draft *other, size_t index)
{
    const struct draft_square *a = &one->squares[index], *b = &other->squares[index];
    if (a->playable != b->playable || a->given != b->given || a->answer != b->answer ||
        a->cage != b->cage || a->across != b->across || a->down != b->down ||
        a->region != b->region || a->barred != b->barred)
        return true;
    return a->cage != NO_CAGE &&
           (one->clues[a->cage].op != other->clues[a->cage].op ||
            one->clues[a->cage].target.value != other->clues[a->cage].target.value);
}

/* The first sign that one draft has and the other lacks. */
static void go_to_sign(struct tool_hand *hand, const struct draft *one, const struct draft *other)
{
    for (size_t i = 0; i < 2 * draft_area(one); i++) {
        bool down = i % 2;
        struct draft_wall wall = {{i / 2, i / 2 + (down ? (size_t)one->width : 1)}};
        for (enum usual_sign sign = 0; sign < SIGN_COUNT; sign++) {
            if (draft_has_sign(one, wall, sign) != draft_has_sign(other, wall, sign)) {
                hand->at = square_point(one, wall.cells[0]);
                hand->down = down;
                return;
            }
        }
    }
}

/* After undo or redo the cursor goes to what has changed, as it does in a game. */
static void follow_history(struct editor *editor, const struct draft *before)
{
    struct buffer *buffer = &editor->buffer;
    struct tool_hand *hand = &editor->easel.hand;
    buffer->cursor = buffer_before(buffer, buffer->cursor); /* not in the next puzzle */
    editor_read(editor);
    const struct draft *after = editor->reading.draft;
    if (!after || after->kind != before->kind || after->width != before->width ||
        after->height != before->height)
        return;
    for (size_t i = 0; i < draft_area(after); i++) {
        if (differ_at(before, after, i)) {
            hand->at = square_point(after, i);
            hand->down = before->squares[i].down != after->squares[i].down;
            return;
        }
    }
    if (tool_suits_variants(after))
        go_to_sign(hand, before, after);
}

static void undo(struct editor *editor, struct draft *draft)
{
    if (buffer_undo(&editor->buffer))
        follow_history(editor, draft);
    else
        text_add(&editor->message, "Nothing to undo.");
}

static void redo(struct editor *editor, struct draft *draft)
{
    if (buffer_redo(&editor->buffer))
        follow_history(editor, draft);
    else
        text_add(&editor->message, "Nothing to redo.");
}

void easel_command(struct editor *editor, struct draft *draft, enum action action)
{
    static command_run *const commands[ACTION_COUNT] = {
        [ACTION_GRID_TOOL] = next_tool,
        [ACTION_GRID_MIRROR] = next_mirror,
        [ACTION_GRID_OPERATOR] = next_operator,
        [ACTION_GRID_VARIANT] = variants_open,
        [ACTION_GRID_NARROWER] = narrow,
        [ACTION_GRID_WIDER] = widen,
        [ACTION_GRID_SHORTER] = shorten,
        [ACTION_GRID_TALLER] = heighten,
        [ACTION_SOLUTION] = take_or_drop_answer,
        [ACTION_RESTART] = clear,
        [ACTION_COPY] = copy,
        [ACTION_LAYOUT] = next_layout,
        [ACTION_UNDO] = undo,
        [ACTION_REDO] = redo,
    };
    if (commands[action])
        commands[action](editor, draft);
}
