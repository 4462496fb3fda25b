/* Colouring cells and single candidates. */
#include "screens/play/state.h"

_Static_assert((int)MAX_PLAYER_COLOUR == (int)BOARD_COLOURS, "the board can draw every colour");

static bool refuse_colour(struct play *play, int colour)
{
    if (colour > MAX_PLAYER_COLOUR)
        play_say(play, "Colours go from 1 to %d.", MAX_PLAYER_COLOUR);
    return colour > MAX_PLAYER_COLOUR;
}

void colours_toggle_mode(struct play *play)
{
    if (play_toggle_mode(play, SEAT_COLOUR))
        play_say(play, "1 to %d now colour cells, and %s takes colour away.", MAX_PLAYER_COLOUR,
                 play_key(play, ACTION_ERASE));
}

void colours_paint(struct play *play, int colour)
{
    struct game *game = play->game;
    if (!refuse_colour(play, colour))
        moves_follow_up(play, game_colour_cells(game, seat_span(&game->seat), colour));
}

void colours_erase(struct play *play)
{
    moves_follow_up(play, game_clear_colours(play->game, seat_span(&play->game->seat)));
}

void colours_clear(struct play *play)
{
    if (!moves_follow_up(play, game_clear_colours(play->game, span_of_board(play->game->puzzle))))
        play_say(play, "There are no colours to clear.");
}

void colours_ask_for_mark(struct play *play)
{
    play->open[OVERLAY_MARK] = true;
    play_say(play, "Type the candidate to colour.");
}

static bool is_marked(const struct game *game, int digit)
{
    const struct position *position = &game->position;
    struct cell_span span = seat_span(&game->seat);
    FOR_EACH_IN_SPAN (cell, span) {
        if (!position->values[cell] &&
            has_digit(position->marks[cell] | position->notes[cell], digit))
            return true;
    }
    return false;
}

bool colours_answer_mark(struct play *play, const struct event *event)
{
    int digit = typed_digit(event);
    if (!digit)
        return event->action == ACTION_DISMISS;
    play->mark_to_colour = digit;
    play->open[OVERLAY_MARK_COLOUR] = is_marked(play->game, digit);
    if (play->open[OVERLAY_MARK_COLOUR])
        play_say(play, "Type a colour for the %c, from 1 to %d, or %s for none.", digit_char(digit),
                 MAX_PLAYER_COLOUR, play_key(play, ACTION_ERASE));
    else
        play_say(play, "%c is not pencilled in here.", digit_char(digit));
    return true;
}

bool colours_answer_colour(struct play *play, const struct event *event)
{
    struct game *game = play->game;
    int colour = typed_digit(event);
    if (!colour && event->action != ACTION_ERASE)
        return event->action == ACTION_DISMISS;
    if (!refuse_colour(play, colour))
        moves_follow_up(
            play, game_colour_marks(game, seat_span(&game->seat), play->mark_to_colour, colour));
    return true;
}
