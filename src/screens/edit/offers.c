/* The changes that the editor makes when asked: taking an offer, and filling a shape. */
#include <string.h>

#include "screens/edit/state.h"
#include "worker/worker.h"

static void put_in_place(struct editor *editor, const struct draft *draft)
{
    editor->easel.hand.typed = 0;
    editor->easel.hand.drawing = false;
    editor_put_draft(editor, draft, false);
    text_printf(&editor->message, " Press %s to undo.",
                app_key_name(editor->screen.app, ACTION_UNDO));
}

static void go_to_offer(struct editor *editor)
{
    const struct puzzle *puzzle = editor->checkup.found.puzzle;
    struct clue_ref clue = checkup_offer(&editor->checkup)->clue;
    const struct cell *cell = &puzzle->cells[clue_cell(puzzle, clue)];
    editor->easel.hand.at = (struct point){cell->x, cell->y};
    const struct group *group = clue_group(puzzle, clue);
    editor->easel.hand.down = group && group->role == ROLE_DOWN;
    if (group && group->pairing) {
        const struct cell *other = &puzzle->cells[group->cells[1]];
        editor->easel.hand.at = (struct point){MIN(cell->x, other->x), MIN(cell->y, other->y)};
        editor->easel.hand.down = cell->x == other->x;
    }
}

static void next_offer(struct editor *editor)
{
    struct checkup *checkup = &editor->checkup;
    checkup->chosen = (checkup->chosen + 1) % checkup->found.offers.count;
    go_to_offer(editor);
}

static void take_offer(struct editor *editor)
{
    const struct proposal *offer = checkup_offer(&editor->checkup);
    go_to_offer(editor);
    if (!offer->draft)
        return;
    text_printf(&editor->message, "Done: %s.", text_string(&offer->words));
    put_in_place(editor, offer->draft);
}

/* Any key but a level's ends the question. */
static void answer_level(struct editor *editor, const struct event *event)
{
    size_t level = event->character - (size_t)'1';
    if (event->type == EVENT_MOUSE)
        level = event->spot.type == SPOT_OTHER ? event->spot.id : LEVEL_COUNT;
    editor->filling.asking = false;
    if (level < LEVEL_COUNT)
        filling_start(&editor->filling, editor->reading.draft, (enum level)level,
                      app_wake_fd(editor->screen.app));
}

bool offers_handle(struct editor *editor, const struct event *event)
{
    bool wants_offer =
        event->action == ACTION_GRID_TAKE_OFFER || event->action == ACTION_GRID_NEXT_OFFER;
    if (editor->filling.asking)
        answer_level(editor, event);
    else if (event->action == ACTION_DISMISS && editor->filling.worker)
        filling_stop(&editor->filling);
    else if (event->action == ACTION_GRID_FILL)
        editor->filling.asking = true;
    else if (!wants_offer)
        return false;
    else if (!editor->checkup.draft && proof_found(&editor->proof, VERDICT_MULTIPLE))
        checkup_start(&editor->checkup, editor->reading.draft, VERDICT_MULTIPLE,
                      app_wake_fd(editor->screen.app));
    else if (!checkup_offer(&editor->checkup))
        text_add(&editor->message, editor->checkup.worker ? "Still looking for a change to offer."
                                                          : "No change is on offer.");
    else
        (event->action == ACTION_GRID_TAKE_OFFER ? take_offer : next_offer)(editor);
    editor->easel.hand.typed = 0;
    editor->easel.hand.drawing = false;
    return true;
}

void offers_follow_filling(struct editor *editor)
{
    struct shape_filling *filling = &editor->filling;
    if (!worker_collect(&filling->worker))
        return;
    const char *wanted = level_names[filling->level];
    text_clear(&editor->message);
    if (!filling->puzzle) {
        text_printf(&editor->message, "Not filled: %s.", filling->why.message);
    } else {
        if (strcmp(filling->puzzle->level, wanted) == 0)
            text_printf(&editor->message, "Filled: it is %s.", wanted);
        else
            text_printf(&editor->message, "Nothing %s was found in this shape. The nearest is %s.",
                        wanted, filling->puzzle->level);
        struct draft *draft = draft_from_puzzle(filling->puzzle);
        draft->rules = filling->shape->rules;
        put_in_place(editor, draft);
        draft_free(draft);
    }
    filling_stop(filling);
}

void offers_draw_question(const struct editor *editor, struct canvas *canvas)
{
    enum {
        WIDTH = 32,
        HEIGHT = LEVEL_COUNT + 4,
    };
    static const struct key_label labels[] = {{ACTION_HELP, "help"}, {ACTION_DISMISS, "cancel"}};
    struct rect body = widget_body(canvas);
    canvas_spot(canvas, body, ACTION_SPOT(ACTION_DISMISS));
    struct rect inside =
        widget_popup(canvas, (struct rect){(canvas->width - WIDTH) / 2,
                                           body.y + (body.height - HEIGHT) / 2, WIDTH, HEIGHT});
    canvas_text(canvas, inside.x + 1, inside.y, BOLD(INK_TEXT), "Fill this shape with new");
    canvas_printf(canvas, inside.x + 1, inside.y + 1, BOLD(INK_TEXT), "%s, to which level?",
                  editor->reading.draft->kind == KIND_SUDOKU ? "givens" : "clues");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        int y = inside.y + 2 + level;
        int x = canvas_printf(canvas, inside.x + 2, y, BOLD(INK_ACCENT), "%d  ", level + 1);
        canvas_text(canvas, x, y, PLAIN(INK_TEXT), level_names[level]);
        canvas_spot(canvas, (struct rect){inside.x, y, inside.width, 1},
                    (struct spot){.type = SPOT_OTHER, .id = (size_t)level});
    }
    widget_key_bar(canvas, app_controls(editor->screen.app), labels, COUNT_OF(labels));
}

void offers_add_keys(const struct editor *editor, struct key_bar *bar)
{
    const struct proposal *offer = checkup_offer(&editor->checkup);
    if (offer->draft)
        widget_offer(bar, ACTION_GRID_TAKE_OFFER, "accept");
    widget_offer(bar, ACTION_GRID_NEXT_OFFER,
                 editor->checkup.found.offers.count > 1 ? "another" : "go there");
}
