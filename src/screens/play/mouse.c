/* What the mouse does in a game. Whatever changes the game goes the way of the key for it. */
#include "screens/play/cursor.h"
#include "screens/play/state.h"

/* A key that means nothing still closes a message, ends a pause and withdraws an offer. */
static void press(struct play *play, uint32_t character)
{
    play_press(play, &(struct event){.type = EVENT_KEY, .now = play->now, .character = character});
}

static void write_digit(struct play *play, int digit, bool pencil)
{
    bool mode = play->game->pencil;
    play->game->pencil = pencil;
    press(play, (uint32_t)digit_char(digit));
    play->game->pencil = mode;
}

/* A blank cell shows no slots, so the click that reaches it only selects it. */
static void click_cell(struct play *play, enum mouse_button button, size_t cell, int digit)
{
    struct game *game = play->game;
    digit_set marks = game->marks[cell];
    bool only_selects = button == MOUSE_LEFT && !marks && cell != game->cursor;
    game->cursor = cell;
    if (!digit || only_selects || (button == MOUSE_MIDDLE && has_digit(marks, digit)))
        press(play, 0);
    else
        write_digit(play, digit, button != MOUSE_RIGHT);
}

static void turn_wheel(struct play *play, struct spot spot, int direction)
{
    struct game *game = play->game;
    bool on_popup =
        spot.type == SPOT_OTHER || spot.action == ACTION_PAGE_UP || spot.action == ACTION_PAGE_DOWN;
    if (on_popup)
        play->popup.scroll += direction;
    else
        game->cursor = cursor_scroll(game->puzzle, &play->geometry, game->cursor, direction);
}

void play_point(struct play *play, const struct event *event)
{
    struct spot spot = event->spot;
    int wheel = mouse_wheel(event->button);
    if (wheel && !play->paused)
        turn_wheel(play, spot, wheel);
    else if (spot.type == SPOT_CELL)
        click_cell(play, event->button, spot.id, spot.digit);
    else if (!wheel)
        press(play, 0);
    if (!wheel && spot.type == SPOT_CLUE)
        popup_toggle(&play->popup, &play->game->puzzle->groups[spot.id]);
}
