/* What the mouse does in a game. A click is handed on as a key: the digit clicked, or else a
 * key that means nothing, which still closes a message, ends a pause or withdraws a question. */
#include <math.h>
#include <stdlib.h>

#include "board/wheel.h"
#include "puzzle/names.h"
#include "screens/play/state.h"

static void tell_of_mark(struct play *play, struct spot slot)
{
    bool added = has_digit(play->game->position.marks[slot.id], slot.digit);
    if (note_is_empty(&play->message))
        play_say(play, "%s %c in %s. Undo takes it back.", added ? "Pencilled" : "Rubbed out",
                 digit_char(slot.digit), name_of_cell(play->game->puzzle, slot.id).text);
}

/* A blank cell shows no slots, so the click that reaches it only selects it. With the pen, a
 * further click or any tap may be meant for the cell too: it does nothing, or says what it did. */
static void click_cell(struct play *play, struct event click)
{
    struct game *game = play->game;
    int digit = click.spot.digit;
    digit_set marks = game->position.marks[click.spot.id];
    bool left = click.button == MOUSE_LEFT;
    bool with_pen = left && click.spot.in_grid && game->seat.mode == SEAT_PEN;
    bool tapped = with_pen && play->has_keypad;
    bool only_selects = left && !marks && (tapped || click.spot.id != game->seat.cursor);
    if (digit && !only_selects && !(click.button == MOUSE_MIDDLE && has_digit(marks, digit)))
        click.character = (uint32_t)digit_char(digit);

    enum seat_mode mode = game->seat.mode;
    size_t before = game->history.at;
    select_none(play);
    game->seat.cursor = click.spot.id;
    game->seat.mode = click.button == MOUSE_RIGHT ? SEAT_PEN : SEAT_PENCIL;
    play_handle_key(play, click);
    game->seat.mode = mode;
    play->press.mark_move = game->history.at == before ? 0 : game->history.at;
    if (play->press.mark_move && (tapped || (with_pen && !marks)))
        tell_of_mark(play, click.spot);
}

static void pick_cell(struct play *play, const struct event *click)
{
    play->game->seat.cursor = click->spot.id;
    play_handle_key(play, *click);
    select_toggle(play);
}

/* A fast pointer is not reported in every cell, so this takes those on the straight way too. */
static void stretch_to(struct play *play, size_t cell)
{
    const struct puzzle *puzzle = play->game->puzzle;
    const struct cell *from = &puzzle->cells[play->game->seat.cursor];
    int dx = puzzle->cells[cell].x - from->x;
    int dy = puzzle->cells[cell].y - from->y;
    int steps = MAX(abs(dx), abs(dy));
    for (int step = 1; step <= steps; step++) {
        size_t passed = puzzle_cell_at(puzzle, from->x + (int)lround((double)dx * step / steps),
                                       from->y + (int)lround((double)dy * step / steps));
        if (passed != NO_CELL)
            select_stretch(play, passed);
    }
}

/* A press that begins a drag was not meant for the candidate under it. */
static void drag(struct play *play, size_t cell)
{
    struct game *game = play->game;
    if (play->press.on_nothing) {
        select_after_moving(play);
        game->seat.cursor = cell;
        play->press = (struct press){.on_cell = true};
    }
    if (!play->press.on_cell || play->solved || cell == game->seat.cursor)
        return;
    if (play->press.mark_move && play->press.mark_move == game->history.at) {
        note_clear(&play->message);
        moves_follow_up(play, game_undo(game));
    }
    play->press.mark_move = 0;
    stretch_to(play, cell);
}

static void tap_digit(struct play *play, struct event tap)
{
    tap.character = (uint32_t)digit_char(tap.spot.digit);
    play_handle_key(play, tap);
}

static void turn_wheel(struct play *play, struct spot spot, int direction)
{
    struct game *game = play->game;
    bool on_popup = (spot.type == SPOT_COMBINATION && play->open[OVERLAY_POPUP]) ||
                    spot.type == SPOT_OTHER || spot.action == ACTION_PAGE_UP ||
                    spot.action == ACTION_PAGE_DOWN;
    if (on_popup)
        play->popup.scroll += direction;
    else
        game->seat.cursor =
            wheel_scroll(game->puzzle, &play->geometry, game->seat.cursor, direction);
}

void play_handle_mouse(struct play *play, const struct event *event)
{
    struct spot spot = event->spot;
    int wheel = mouse_wheel(event->button);
    if (event->button == MOUSE_DRAG) {
        drag(play, spot.id);
        return;
    }
    play->press = (struct press){.on_nothing = spot.type == SPOT_NONE,
                                 .on_cell = spot.type == SPOT_CELL && event->button == MOUSE_LEFT};
    if (wheel && !play->open[OVERLAY_PAUSE])
        turn_wheel(play, spot, wheel);
    else if (play->press.on_cell && play->selecting.held)
        pick_cell(play, event);
    else if (spot.type == SPOT_CELL)
        click_cell(play, *event);
    else if (spot.type == SPOT_DIGIT)
        tap_digit(play, *event);
    else if (!wheel)
        play_handle_key(play, *event);
    if (event->button == MOUSE_LEFT)
        marks_strike(play, spot);
    if (!wheel && spot.type == SPOT_CLUE)
        popup_toggle(play, &play->game->puzzle->groups[spot.id]);
}
