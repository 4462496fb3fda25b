/* The commands that change the grid. */
#include "puzzle/names.h"
#include "screens/play/state.h"
#include "tui/widgets.h"

static const char cannot_change[] = ", and cannot change.";

bool moves_follow_up(struct play *play, bool moved)
{
    const struct game *game = play->game;
    if (!moved)
        return false;

    active_hint_dismiss(&play->hint);
    ending_forget(play);
    play->selecting = (struct selecting){0};
    if (play->possibilities)
        game_count_possibilities(game, play->possibilities);
    play_save_soon(play);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        play->flagged[cell] &= cell != game->seat.cursor && game_is_mistake(game, cell);

    play->solved = game_is_solved(game);
    play->sweep_ends = game_is_finished(game) ? play->now + SWEEP_SECONDS : 0;
    if (play->solved)
        select_none(play);
    if (!play->solved && game_filled_count(game) == game->puzzle->cell_count)
        play_say(play, "The grid is full, but not right. Press %s to see where.",
                 play_key(play, ACTION_CHECK));
    return true;
}

bool moves_refuse_digit(struct play *play, int digit)
{
    int highest = play->game->puzzle->max_digit;
    if (digit > highest)
        play_say(play, "Values here go from 1 to %c.", digit_char(highest));
    return digit > highest;
}

static bool is_marked_in_a_peer(const struct game *game, size_t cell, int digit)
{
    for (size_t peer = 0; peer < game->puzzle->cell_count; peer++) {
        if (!game->position.values[peer] && has_digit(game->position.marks[peer], digit) &&
            puzzle_are_peers(game->puzzle, cell, peer))
            return true;
    }
    return false;
}

/* A hint's value tidies the marks, so the player may expect their own to. Once is enough. */
static void tell_of_filter(struct play *play, size_t cell, int digit)
{
    if (play->told_of_filter || !note_is_empty(&play->message) ||
        !is_marked_in_a_peer(play->game, cell, digit))
        return;
    play->told_of_filter = true;
    play_say(play, "%s clears the marks that this %c rules out. ", play_key(play, ACTION_FILTER),
             digit_char(digit));
    play_say(play, "%s can make that automatic.", play_key(play, ACTION_SETTINGS));
}

void moves_write_value(struct play *play, int digit)
{
    struct game *game = play->game;
    const struct play_config *settings = play_settings(play);
    size_t cell = game->seat.cursor;
    if (play_refuse_given(play, cannot_change) ||
        !moves_follow_up(play, game_set_value(game, cell, digit, settings->remove_marks)))
        return;
    struct text clash = {0};
    if (settings->show_clashes && game_describe_clash(game, cell, &clash))
        play_say(play, "%s%s", note_is_empty(&play->message) ? "" : " ", text_string(&clash));
    text_free(&clash);
    tell_of_filter(play, cell, digit);
}

static void write_mark(struct play *play, int digit)
{
    struct game *game = play->game;
    struct cell_span span = seat_span(&game->seat);
    if (!game->seat.selection.count && play_refuse_given(play, cannot_change))
        return;
    bool moved = game->seat.mode == SEAT_NOTES ? game_toggle_note(game, span, digit)
                                               : game_toggle_mark(game, span, digit);
    if (!moves_follow_up(play, moved))
        play_say(play, "Marks go in empty cells. Press %s to erase.", play_key(play, ACTION_ERASE));
}

void moves_enter_digit(struct play *play, int digit)
{
    if (moves_refuse_digit(play, digit))
        return;
    if (play->game->seat.mode == SEAT_PEN)
        moves_write_value(play, digit);
    else
        write_mark(play, digit);
}

void moves_erase(struct play *play)
{
    struct game *game = play->game;
    if (!moves_follow_up(play, game_erase(game, seat_span(&game->seat))) &&
        !game->seat.selection.count)
        play_refuse_given(play, cannot_change);
}

/* From any other mode it leads back to the pen. */
void moves_toggle_pencil(struct play *play)
{
    struct seat *seat = &play->game->seat;
    seat->mode = seat->mode == SEAT_PEN ? SEAT_PENCIL : SEAT_PEN;
}

void moves_toggle_notes(struct play *play)
{
    play_toggle_mode(play, SEAT_NOTES);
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
    if (moves_follow_up(play,
                        game_restart(play->game, play_settings(play)->start_marked ? play_fill(play)
                                                                                   : FILL_NONE)))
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
    return event->type == EVENT_KEY && (widget_is_no(event) || event->action == ACTION_DISMISS ||
                                        event->action == ACTION_ACCEPT);
}
