/* Draws the drill screen. */
#include <stdlib.h>

#include "board/keypad.h"
#include "board/panel.h"
#include "puzzle/statement.h"
#include "screens/learn/drilling.h"
#include "screens/record.h"

static void add_score(struct text *out, const struct drilling *drilling)
{
    const struct kind_record *record = record_of(drilling->screen.app, drilling->kind);
    if (drilling_is_mixed(drilling)) {
        text_printf(out, "%s", record->rated ? record_rating_name(record).text : "unrated");
        if (drilling->rating_change)
            text_printf(out, " (%+ld)", drilling->rating_change);
        return;
    }
    const struct technique_record *technique = &record->techniques[drilling->drill.technique];
    size_t to_pass = drilling->chapter ? learner_chapter(record, drilling->chapter->id).to_pass : 0;
    if (drilling->passed)
        text_add(out, drilling->reviewing ? "done" : "passed");
    else if (to_pass || technique->owed)
        text_printf(out, "%zu more to %s", MAX(to_pass, technique->owed),
                    drilling->chapter && !drilling->reviewing ? "pass" : "go");
    else
        text_printf(out, "%zu right", technique->right);
}

static void draw_status(struct canvas *canvas, const struct drilling *drilling)
{
    const char *mode = drilling->game->seat.mode == SEAT_PEN ? "   PEN" : "PENCIL";
    struct text right = {0};
    add_score(&right, drilling);
    text_printf(&right, "   %s", mode);
    struct text title = {0};
    if (drilling_is_mixed(drilling))
        statement_add_heading(&title, drilling->drill.puzzle);
    text_add(&title, kinds[drilling->kind].title);
    if (drilling->chapter)
        text_printf(&title, " drills: %s", drilling->chapter->title);
    else
        text_add(&title, drilling_is_mixed(drilling) ? "  Mixed drills" : " drills");
    widget_status_bar(canvas, text_string(&title), text_string(&right));
    widget_status_item(canvas, text_string(&right), mode, ACTION_PENCIL);
    text_free(&title);
    text_free(&right);
}

static const char *next_label(const struct drilling *drilling)
{
    if (drilling->passed)
        return drilling->reviewing ? "done" : "puzzle";
    return drilling->recorded ? "next" : "skip";
}

static void draw_keys(struct canvas *canvas, const struct drilling *drilling,
                      const struct note *note)
{
    const struct step_view *view = &drilling->view;
    const char *more = note->next_page ? "more" : view->stage ? step_view_next_label(view) : NULL;
    bool right = drilling_is_right(drilling);
    bool judged = drilling->phase == PHASE_JUDGED;
    struct key_bar bar = {0};
    if (right)
        widget_offer(&bar, ACTION_ACCEPT, next_label(drilling));
    else if (judged)
        widget_offer(&bar, ACTION_UNDO, "try again");
    if (more || (!right && (judged || !view->stage || keypad_is_wanted(canvas))))
        widget_offer(&bar, ACTION_HINT, more ? more : "hint");
    if (!right)
        widget_offer(&bar, ACTION_ACCEPT, next_label(drilling));
    if (view->link)
        widget_offer(&bar, ACTION_HINT_BACK, "link back");
    if (!drilling_is_mixed(drilling) || drilling->recorded)
        widget_offer(&bar, ACTION_EXPLAIN, "explain");
    if (!judged)
        widget_offer(&bar, ACTION_PENCIL, drilling->game->seat.mode == SEAT_PEN ? "pencil" : "pen");
    if (drilling->layout || geometry_scrolls(&drilling->geometry))
        widget_offer(&bar, ACTION_LAYOUT, "view");
    if (!keypad_is_wanted(canvas))
        widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, "back");
    if (keypad_is_wanted(canvas))
        keypad_draw_buttons(canvas, app_controls(drilling->screen.app), &bar);
    else
        widget_key_bar(canvas, app_controls(drilling->screen.app), bar.labels, bar.count);
}

/* The caller frees the result. */
static struct cell_view *describe_cells(const struct drilling *drilling)
{
    const struct position *position = &drilling->game->position;
    size_t count = drilling->drill.puzzle->cell_count;
    struct cell_view *cells = xcalloc(count, sizeof *cells);
    for (size_t cell = 0; cell < count; cell++)
        cells[cell] =
            (struct cell_view){.value = position->values[cell], .marks = position->marks[cell]};
    if (drilling->view.stage)
        step_view_decorate(&drilling->view, cells);

    struct drill_move move = drilling->move;
    bool at_link = drilling->view.stage && step_view_is_at_link(&drilling->view);
    if (drilling->phase == PHASE_JUDGED && move.places && !at_link) {
        bool wrong = drilling->answer.verdict == DRILL_WRONG;
        cells[move.cell] = (struct cell_view){.value = move.digit,
                                              .reasons = wrong ? 0 : digit_bit(move.digit),
                                              .wrong = wrong,
                                              .lit = cells[move.cell].lit};
    }
    return cells;
}

/* The position with the move that has just been judged, for grid_free(). */
static struct grid grid_in_view(const struct drilling *drilling, const struct cell_view *cells)
{
    struct grid grid = game_grid(drilling->game);
    struct drill_move move = drilling->move;
    if (drilling->phase == PHASE_JUDGED && cells[move.cell].value) {
        grid.values[move.cell] = (uint8_t)move.digit;
        grid.candidates[move.cell] = digit_bit(move.digit);
    } else if (drilling_is_right(drilling) && !move.places) {
        grid.candidates[move.cell] &= ~digit_bit(move.digit);
    }
    return grid;
}

void drilling_draw(struct screen *screen, struct canvas *canvas)
{
    struct drilling *drilling = (struct drilling *)screen;
    const struct game *game = drilling->game;
    if (widget_too_small(canvas, PANEL_MIN_WIDTH, PANEL_MIN_HEIGHT))
        return;
    drilling->area = keypad_body(canvas);
    geometry_arrange(&drilling->geometry, game->puzzle, drilling->layout, drilling->area,
                     game->seat.cursor);

    struct note *note = note_is_empty(&drilling->message) ? &drilling->note : &drilling->message;
    struct cell_view *cells = describe_cells(drilling);
    struct board board = {
        .puzzle = game->puzzle,
        .geometry = &drilling->geometry,
        .cells = cells,
        .cursor = game->seat.cursor,
        .hinting = drilling->view.stage != STAGE_NONE,
        .lit_softly = drilling->view.stage == STAGE_REASON,
        .pencil = game->seat.mode == SEAT_PENCIL,
    };
    struct grid grid = grid_in_view(drilling, cells);
    board_draw(canvas, &board);
    panel_draw(canvas, &board,
               &(struct panel){.combos = {.grid = &grid, .spelt = true}, .note = note});
    if (keypad_is_wanted(canvas))
        keypad_draw_digits(canvas, game->puzzle, board.pencil ? cells[board.cursor].marks : 0);
    draw_status(canvas, drilling);
    draw_keys(canvas, drilling, note);
    grid_free(&grid);
    free(cells);
}
