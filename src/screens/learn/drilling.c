/* The drill screen: its keys and mouse, which are those of a game. */
#include "screens/learn/drilling.h"

#include <stdlib.h>

#include "board/wheel.h"
#include "learn/brief.h"
#include "puzzle/statement.h"
#include "screens/cursor.h"
#include "screens/digits.h"
#include "screens/routes.h"
#include "store/drills.h"

/* Where a drill shows no candidates, the pencil is for the player's own workings. */
static void enter_digit(struct drilling *drilling, int digit, bool pen)
{
    struct game *game = drilling->game;
    const struct drill *drill = &drilling->drill;
    struct text *message = &drilling->message.body;
    size_t cell = game->seat.cursor;
    struct name name = name_of_cell(drill->puzzle, cell);
    if (drilling_is_right(drilling))
        return;
    if (drilling->phase == PHASE_JUDGED)
        round_ask(drilling);
    if (digit > drill->puzzle->max_digit)
        text_printf(message, "Values here go from 1 to %c.", digit_char(drill->puzzle->max_digit));
    else if (drill->grid.values[cell])
        text_printf(message, "%s is filled. Move to an empty cell.", name.text);
    else if (!pen && !drill->marks)
        game_toggle_mark(game, seat_span(&game->seat), digit);
    else if (!pen && !has_digit(drill->grid.candidates[cell], digit))
        text_printf(message, "%s has no %c to remove.", name.text, digit_char(digit));
    else
        round_judge(drilling, (struct drill_move){cell, digit, pen});
}

/* A click gives one attempt, so where a digit is asked for, the left button only selects. */
static void click(struct drilling *drilling, const struct event *event)
{
    struct game *game = drilling->game;
    struct spot spot = event->spot;
    size_t *cursor = &game->seat.cursor;
    if (mouse_wheel(event->button)) {
        *cursor =
            wheel_scroll(game->puzzle, &drilling->geometry, *cursor, mouse_wheel(event->button));
    } else if (spot.type == SPOT_DIGIT) {
        enter_digit(drilling, spot.digit, game->seat.mode == SEAT_PEN);
    } else if (spot.type == SPOT_CELL) {
        bool removes = !drilling->drill.step.placements.count;
        bool meant = !spot.in_grid || (spot.id == *cursor && game->seat.mode == SEAT_PENCIL);
        bool marks = drilling->drill.marks ? removes : meant;
        *cursor = spot.id;
        if (spot.digit && event->button == MOUSE_RIGHT)
            enter_digit(drilling, spot.digit, true);
        else if (spot.digit && event->button == MOUSE_LEFT && marks)
            enter_digit(drilling, spot.digit, false);
        else if (drilling->phase == PHASE_JUDGED && !drilling_is_right(drilling))
            round_ask(drilling);
    }
}

static void go_on(struct drilling *drilling)
{
    struct app *app = drilling->screen.app;
    if (!drilling->passed) {
        round_skip(drilling);
        round_start(drilling);
    } else if (drilling->reviewing) {
        app_close(app, &drilling->screen);
    } else {
        app_ask(app, (struct request){REQUEST_PLAY_CHAPTER, .kind = drilling->kind,
                                      .technique = drilling->chapter->techniques[0]});
    }
}

/* The technique of a mixed drill is a secret until help or a verdict has named it. */
static void explain(struct drilling *drilling)
{
    enum technique technique = drilling->drill.technique;
    struct note *message = &drilling->message;
    if (drilling_is_mixed(drilling) && !drilling->recorded) {
        text_printf(&message->body, "The technique is yours to find. Press %s for a hint.",
                    app_key_name(drilling->screen.app, ACTION_HINT));
        return;
    }
    text_add(&message->heading, techniques[technique].title);
    brief_add(&message->body, drilling->kind, technique);
}

static void press(struct drilling *drilling, const struct event *event)
{
    struct game *game = drilling->game;
    struct step_view *view = &drilling->view;
    const struct axis *rows = &drilling->geometry.rows;
    enum action action = event->action;
    bool may_retry = drilling->phase == PHASE_JUDGED && !drilling_is_right(drilling);
    bool helping = drilling->phase == PHASE_ASKING && view->stage;

    if (cursor_move(game, action, rows->count - rows->gutter)) {
        if (may_retry && !geometry_scrolls(&drilling->geometry))
            round_ask(drilling);
    } else if (typed_digit(event)) {
        enter_digit(drilling, typed_digit(event), game->seat.mode == SEAT_PEN);
    } else if ((action == ACTION_UNDO || action == ACTION_DISMISS) && (may_retry || helping)) {
        round_ask(drilling);
    } else if (action == ACTION_DISMISS) {
        app_close(drilling->screen.app, &drilling->screen);
    } else if (action == ACTION_ACCEPT) {
        go_on(drilling);
    } else if (action == ACTION_PENCIL) {
        game->seat.mode = game->seat.mode == SEAT_PEN ? SEAT_PENCIL : SEAT_PEN;
    } else if (action == ACTION_HINT) {
        round_help(drilling);
    } else if (action == ACTION_HINT_BACK && view->stage && (helping || view->link)) {
        step_view_go_back(view);
        round_write(drilling);
    } else if (action == ACTION_HINT_SKIP && view->stage) {
        step_view_conclude(view);
        round_write(drilling);
    } else if (action == ACTION_EXPLAIN) {
        explain(drilling);
    } else if (action == ACTION_LAYOUT && drilling->geometry.layout) {
        drilling->layout =
            geometry_next_layout(game->puzzle, drilling->geometry.layout, drilling->area);
    }
}

static void update(struct screen *screen, const struct event *original)
{
    struct drilling *drilling = (struct drilling *)screen;
    struct event event = *original;
    digits_translate(app_config(screen->app), CONTEXT_DRILL, &event);
    if (!drilling->game && drilling->phase != PHASE_FAILED)
        round_start(drilling);
    if (drilling->game && event.type != EVENT_TICK &&
        !note_handle_key(&drilling->message, &drilling->note, event.action))
        (event.type == EVENT_KEY ? press : click)(drilling, &event);
    if (drilling->phase == PHASE_FAILED)
        app_close(screen->app, screen);
}

static void about(const struct screen *screen, struct text *out)
{
    statement_add_rules(out, ((const struct drilling *)screen)->drill.puzzle);
}

static void free_drilling(struct screen *screen)
{
    struct drilling *drilling = (struct drilling *)screen;
    round_end(drilling);
    drills_close(drilling->set);
    free(drilling);
}

struct screen *drilling_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DRILL,
        .takes_wheel = true,
        .update = update,
        .draw = drilling_draw,
        .about = about,
        .free = free_drilling,
    };
    struct drilling *drilling = screen_new(sizeof *drilling, &ops, request);
    drilling->kind = request->kind;
    drilling->only = request->technique;
    drilling->chapter = course_chapter_of(request->kind, request->technique);
    drilling->rng = rng_seeded(rng_fresh_seed());
    return &drilling->screen;
}
