/* The commands that change the grid. */
#include "puzzle/names.h"
#include "screens/play/cursor.h"
#include "screens/play/state.h"
#include "tui/widgets.h"

bool moves_follow_up(struct play *play, bool moved)
{
    const struct game *game = play->game;
    if (!moved)
        return false;

    active_hint_dismiss(&play->hint);
    if (play->possibilities)
        game_count_possibilities(game, play->possibilities);
    play_save_soon(play);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        play->flagged[cell] &= cell != game->seat.cursor && game_is_mistake(game, cell);

    play->solved = game_is_solved(game);
    play->sweep_ends = game_is_finished(game) ? play->now + SWEEP_SECONDS : 0;
    if (!play->solved && game_filled_count(game) == game->puzzle->cell_count)
        play_say(play, "The grid is full, but not right. Press %s to see where.",
                 play_key(play, ACTION_CHECK));
    return true;
}

static const struct play_config *settings_of(const struct play *play)
{
    return &app_config(play->screen.app)->play;
}

static bool refuse_given(struct play *play)
{
    const struct game *game = play->game;
    bool given = game->puzzle->givens[game->seat.cursor] != 0;
    if (given)
        play_say(play, "%s is given, and cannot change.",
                 name_of_cell(game->puzzle, game->seat.cursor).text);
    return given;
}

bool moves_refuse_digit(struct play *play, int digit)
{
    int highest = play->game->puzzle->max_digit;
    if (digit > highest)
        play_say(play, "Values here go from 1 to %c.", digit_char(highest));
    return digit > highest;
}

void moves_enter_digit(struct play *play, int digit)
{
    struct game *game = play->game;
    if (moves_refuse_digit(play, digit) || refuse_given(play))
        return;
    if (game->seat.mode == SEAT_PEN)
        moves_follow_up(
            play, game_set_value(game, game->seat.cursor, digit, settings_of(play)->remove_marks));
    else if (!moves_follow_up(play, game_toggle_mark(game, ONE_CELL(game->seat.cursor), digit)))
        play_say(play, "Marks go in empty cells. Press %s to erase.", play_key(play, ACTION_ERASE));
}

void moves_erase(struct play *play)
{
    if (!refuse_given(play))
        moves_follow_up(play, game_erase(play->game, ONE_CELL(play->game->seat.cursor)));
}

void moves_toggle_pencil(struct play *play)
{
    play->game->seat.mode = play->game->seat.mode == SEAT_PEN ? SEAT_PENCIL : SEAT_PEN;
}

/* Writes a lone pencil mark as the value. Otherwise it moves to the next empty cell, since a
 * numeric keypad has no other key to move with. */
void moves_accept(struct play *play)
{
    struct game *game = play->game;
    digit_set marks = game->position.marks[game->seat.cursor];
    if (!game->position.values[game->seat.cursor] && is_single(marks))
        moves_follow_up(play, game_set_value(game, game->seat.cursor, lowest_digit(marks),
                                             settings_of(play)->remove_marks));
    else
        cursor_move(game, ACTION_NEXT_OPEN, 0);
}

void moves_fill_marks(struct play *play)
{
    if (!moves_follow_up(
            play, game_fill_marks(play->game, span_of_board(play->game->puzzle), FILL_BY_CLUES)))
        play_say(play, "No cell is left to mark.");
}

void moves_filter(struct play *play)
{
    if (!moves_follow_up(play,
                         game_filter(play->game, span_of_board(play->game->puzzle), FILL_BY_CLUES)))
        play_say(play, "No mark can be filtered out.");
}

void moves_undo(struct play *play)
{
    if (!moves_follow_up(play, game_undo(play->game)))
        play_say(play, "Nothing to undo.");
}

void moves_redo(struct play *play)
{
    if (!moves_follow_up(play, game_redo(play->game)))
        play_say(play, "Nothing to redo.");
}

void moves_restart(struct play *play)
{
    if (moves_follow_up(
            play,
            game_restart(play->game, settings_of(play)->start_marked ? FILL_BY_CLUES : FILL_NONE)))
        play_say(play, "Restarted. Press %s to take that back.", play_key(play, ACTION_UNDO));
}

void moves_set_bookmark(struct play *play)
{
    game_set_bookmark(play->game);
    play_save_soon(play);
    play_say(play, "Bookmark set. Press %s to come back here.", play_key(play, ACTION_TO_BOOKMARK));
}

void moves_return_to_bookmark(struct play *play)
{
    if (!play->game->bookmark)
        play_say(play, "Press %s to set a bookmark first.", play_key(play, ACTION_BOOKMARK));
    else if (moves_follow_up(play, game_return_to_bookmark(play->game)))
        play_say(play, "Back at the bookmark. Press %s to undo that.", play_key(play, ACTION_UNDO));
    else
        play_say(play, "Nothing has changed since the bookmark.");
}

void moves_offer_solution(struct play *play)
{
    play->open[OVERLAY_SOLUTION] = true;
    text_add(&play->message.title, "Show the solution?");
    play_say(play, "This puzzle will then not count as solved.");
}

bool moves_answer_solution(struct play *play, const struct event *event)
{
    note_clear(&play->message);
    if (widget_is_yes(event)) {
        moves_follow_up(play, game_show_solution(play->game));
        return true;
    }
    return event->type == EVENT_KEY &&
           (event->character == 'n' || event->character == 'N' || event->action == ACTION_DISMISS ||
            event->action == ACTION_ACCEPT);
}
