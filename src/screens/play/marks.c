/* The commands that fill, filter, accept and clear marks, and that strike out combinations. */
#include "screens/cursor.h"
#include "screens/play/state.h"

static void fill(struct play *play, struct cell_span span)
{
    if (!moves_follow_up(play, game_fill_marks(play->game, span, play_fill(play))))
        play_say(play, "No cell is left to mark.");
}

static void filter(struct play *play, struct cell_span span)
{
    if (!moves_follow_up(play, game_filter(play->game, span, play_fill(play))))
        play_say(play, "No mark can be filtered out.");
}

void marks_fill(struct play *play)
{
    fill(play, span_of_board(play->game->puzzle));
}

void marks_fill_here(struct play *play)
{
    fill(play, seat_span(&play->game->seat));
}

void marks_filter(struct play *play)
{
    filter(play, span_of_board(play->game->puzzle));
}

void marks_filter_here(struct play *play)
{
    filter(play, seat_span(&play->game->seat));
}

static void accept(struct play *play, struct cell_span span)
{
    bool tidy = play_settings(play)->remove_marks;
    if (!moves_follow_up(play, game_accept_lone_marks(play->game, span, tidy)))
        play_say(play, "No cell is down to its last candidate.");
}

/* Without a lone mark it moves to the next empty cell, since a numeric keypad has no other key to
 * move with. */
void marks_accept(struct play *play)
{
    struct game *game = play->game;
    size_t cursor = game->seat.cursor;
    digit_set marks = game->position.marks[cursor];
    if (game->seat.selection.count > 1) {
        accept(play, seat_span(&game->seat));
    } else if (!game->position.values[cursor] && is_single(marks)) {
        moves_write_value(play, lowest_digit(marks));
    } else {
        cursor_move(game, ACTION_NEXT_OPEN, 0);
        select_after_moving(play);
    }
}

void marks_accept_all(struct play *play)
{
    accept(play, span_of_board(play->game->puzzle));
}

void marks_clear(struct play *play)
{
    if (moves_follow_up(play, game_clear_marks(play->game, span_of_board(play->game->puzzle))))
        play_say(play, "Marks cleared. Press %s to take that back.", play_key(play, ACTION_UNDO));
    else
        play_say(play, "There are no marks to clear.");
}

void marks_strike(struct play *play, struct spot spot)
{
    struct game *game = play->game;
    if (spot.type == SPOT_COMBINATION && !play->solved)
        moves_follow_up(play,
                        game_toggle_combo(game, &game->puzzle->groups[spot.id], (size_t)spot.digit,
                                          play_settings(play)->remove_marks));
}

void marks_offer_strike(struct play *play)
{
    const struct group *clues[MAX_CELL_CLUES];
    if (!combos_clues_of(play->game->puzzle, play->game->seat.cursor, clues)) {
        play_say(play, "This cell is under no clue, so it has no combinations.");
        return;
    }
    active_hint_dismiss(&play->hint);
    if (play->popup.group)
        play->popup = (struct popup){0};
    play->open[OVERLAY_STRIKE] = play->open[OVERLAY_POPUP] = true;
}

/* It goes on through letters, moves of the cursor and undoing, so that no letter meant for a
 * combination is taken for a command. */
bool marks_answer_strike(struct play *play, const struct event *event)
{
    bool typed = event->character && event->type == EVENT_KEY;
    play->open[OVERLAY_STRIKE] = typed || cursor_is_moved_by(event->action) ||
                                 event->action == ACTION_UNDO || event->action == ACTION_REDO ||
                                 event->spot.type == SPOT_COMBINATION;
    if (!typed)
        return event->action == ACTION_ACCEPT;

    const struct group *clues[MAX_CELL_CLUES];
    size_t count = combos_clues_of(play->game->puzzle, play->game->seat.cursor, clues);
    struct grid grid = game_grid(play->game);
    marks_strike(play, combos_spot_of_key(&grid, clues, count, event->character));
    grid_free(&grid);
    return true;
}
