/* The commands that help the player to look at the board, and leave the game as it is. */
#include <stdlib.h>
#include <string.h>

#include "format/write.h"
#include "screens/play/state.h"

void aids_shade(struct play *play)
{
    if (play->possibilities) {
        free(play->possibilities);
        play->possibilities = NULL;
        return;
    }
    play->possibilities = xcalloc(play->game->puzzle->cell_count, sizeof *play->possibilities);
    game_count_possibilities(play->game, play->possibilities);
    play_say(play, "Shaded cells have one, two or three possible values. The strongest have one.");
}

void aids_highlight(struct play *play)
{
    play->open[OVERLAY_HIGHLIGHT] = true;
    play_say(play, "Type a digit to highlight, or %s for none.", play_key(play, ACTION_ERASE));
}

bool aids_answer_highlight(struct play *play, const struct event *event)
{
    int digit = typed_digit(event);
    bool clears = event->action == ACTION_ERASE || event->action == ACTION_HIGHLIGHT;
    if (clears || (digit && !moves_refuse_digit(play, digit)))
        play->highlighted = digit;
    return clears || digit;
}

void aids_decorate(const struct play *play, struct cell_view *cells)
{
    const struct game *game = play->game;
    digit_set sought = play->highlighted ? digit_bit(play->highlighted) : 0;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        int value = game->position.values[cell];
        cells[cell].sought =
            sought &
            (value ? digit_bit(value) : game->position.marks[cell] | game->position.notes[cell]);
        /* A cell with no possibility left needs attention as much as any. */
        if (play->possibilities && !value)
            cells[cell].possibilities = MAX(play->possibilities[cell], 1);
    }
}

void aids_dismiss(struct play *play)
{
    if (play->solved && !active_hint_exists(&play->hint))
        play->ending.hidden = play->ending.covers;
    if (!active_hint_exists(&play->hint) && play->game->seat.selection.count)
        select_none(play);
    else if (!active_hint_exists(&play->hint))
        play->highlighted = 0;
    active_hint_dismiss(&play->hint);
    memset(play->flagged, 0, play->game->puzzle->cell_count * sizeof *play->flagged);
}

void aids_next_layout(struct play *play)
{
    const struct layout *current = play->geometry.layout;
    if (!current)
        return;
    const struct puzzle *puzzle = play->game->puzzle;
    play->chosen_layout = geometry_next_layout(puzzle, current, play->area);
    geometry_arrange(&play->geometry, puzzle, play->chosen_layout, play->area,
                     play->game->seat.cursor);
    if (play->chosen_layout == current)
        play_say(play, "No other layout fits this window.");
}

/* Frees the text. */
static void copy(struct play *play, struct text *text, const char *what)
{
    app_copy(play->screen.app, text_string(text));
    text_free(text);
    play_say(play, "The %s is on the clipboard, if your terminal allows that.", what);
}

void aids_copy(struct play *play)
{
    struct text text = {0};
    write_briefly(&text, play->game->puzzle);
    copy(play, &text, "puzzle");
}

static void copy_native_position(struct play *play)
{
    struct text text = {0};
    game_write_position(play->game, &text);
    copy(play, &text, "position");
}

void aids_copy_position(struct play *play)
{
    struct text text = {0};
    if (!game_write_for_forums(play->game, &text)) {
        copy_native_position(play);
        return;
    }
    copy(play, &text, "grid of candidates");
    play_say(play, " Press %s again for a form that keeps your notes.",
             play_key(play, ACTION_COPY_POSITION));
    play->open[OVERLAY_COPY] = true;
}

bool aids_answer_copy(struct play *play, const struct event *event)
{
    if (event->action == ACTION_COPY_POSITION)
        copy_native_position(play);
    return event->action == ACTION_COPY_POSITION;
}

void aids_toggle_clock(struct play *play)
{
    app_save_setting(play->screen.app, "play", "show-clock",
                     play_settings(play)->show_clock ? "off" : "on");
}
