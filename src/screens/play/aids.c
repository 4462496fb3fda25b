#include "screens/play/aids.h"

#include <stdlib.h>

#include "format/write.h"
#include "screens/play/state.h"
#include "tui/widgets.h"

void aids_free(struct aids *aids)
{
    free(aids->possibilities);
    aids->possibilities = NULL;
}

void aids_follow_settings(struct play *play)
{
    const struct play_config *config = &app_config(play->screen.app)->play;
    struct game *game = play->game;
    game->removes_marks = config->remove_marks;
    game->starts_marked = config->start_marked;
    if (!play->aids.begun && !game->moves.count)
        game_restart(game);
    play->aids.begun = true;
}

void aids_follow_move(struct play *play)
{
    if (play->aids.possibilities)
        game_count_possibilities(play->game, play->aids.possibilities);
}

void aids_shade(struct play *play)
{
    struct aids *aids = &play->aids;
    if (aids->possibilities) {
        aids_free(aids);
        return;
    }
    aids->possibilities = xcalloc(play->game->puzzle->cell_count, sizeof *aids->possibilities);
    aids_follow_move(play);
    play_say(play, "Shaded cells have one, two or three possible values. The strongest have one.");
}

void aids_highlight(struct play *play)
{
    play->aids.awaits_digit = true;
    play_say(play, "Type a digit to highlight, or %s for none.", play_key(play, ACTION_ERASE));
}

bool aids_take(struct play *play, enum action action, int digit)
{
    struct aids *aids = &play->aids;
    if (!aids->awaits_digit)
        return false;
    aids->awaits_digit = false;
    bool clears = action == ACTION_ERASE || action == ACTION_HIGHLIGHT;
    if (clears || (digit && !play_refuse_digit(play, digit)))
        aids->highlighted = digit;
    return clears || digit;
}

void aids_decorate(const struct play *play, struct cell_view *cells)
{
    const struct aids *aids = &play->aids;
    const struct game *game = play->game;
    digit_set sought = aids->highlighted ? digit_bit(aids->highlighted) : 0;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        int value = game->values[cell];
        cells[cell].sought = sought & (value ? digit_bit(value) : game->marks[cell]);
        /* A cell with no possibility left needs attention as much as any. */
        if (aids->possibilities && !value)
            cells[cell].possibilities = MAX(aids->possibilities[cell], 1);
    }
}

void aids_set_bookmark(struct play *play)
{
    game_set_bookmark(play->game);
    play_save_soon(play);
    play_say(play, "Bookmark set. Press %s to come back here.", play_key(play, ACTION_TO_BOOKMARK));
}

void aids_return_to_bookmark(struct play *play)
{
    if (!play->game->bookmark)
        play_say(play, "Press %s to set a bookmark first.", play_key(play, ACTION_BOOKMARK));
    else if (play_settle(play, game_return_to_bookmark(play->game)))
        play_say(play, "Back at the bookmark. Press %s to undo that.", play_key(play, ACTION_UNDO));
    else
        play_say(play, "Nothing has changed since the bookmark.");
}

void aids_offer_solution(struct play *play)
{
    play->aids.asking = true;
    text_add(&play->message.title, "Show the solution?");
    play_say(play, "This puzzle will then not count as solved.");
}

void aids_announce_solution(struct play *play)
{
    text_add(&play->message.heading, "Solution");
    play_say(play, "Press %s to get your own grid back.", play_key(play, ACTION_UNDO));
}

bool aids_take_answer(struct play *play, const struct event *event)
{
    if (!play->aids.asking || (event->type == EVENT_MOUSE && mouse_wheel(event->button)))
        return false;
    play->aids.asking = false;
    note_clear(&play->message);
    if (!widget_is_yes(event))
        return event->character == 'n' || event->character == 'N' ||
               event->action == ACTION_DISMISS || event->action == ACTION_ACCEPT;
    play_settle(play, game_show_solution(play->game));
    aids_announce_solution(play);
    return true;
}

void aids_copy(struct play *play)
{
    struct text text = {0};
    write_briefly(&text, play->game->puzzle);
    app_copy(play->screen.app, text_string(&text));
    text_free(&text);
    play_say(play, "The puzzle is on the clipboard, if your terminal allows that.");
}
