#include "screens/play/state.h"

#include "puzzle/names.h"

/* In seconds. */
static const double save_delay = 0.5;

const char *play_key(const struct play *play, enum action action)
{
    return app_key_name(play->screen.app, action);
}

void play_say(struct play *play, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&play->message.body, format, arguments);
    va_end(arguments);
}

bool play_refuse_given(struct play *play, const char *rest)
{
    const struct game *game = play->game;
    bool given = game->puzzle->givens[game->seat.cursor] != 0;
    if (given)
        play_say(play, "%s is given%s", name_of_cell(game->puzzle, game->seat.cursor).text, rest);
    return given;
}

void play_save_soon(struct play *play)
{
    play->save_due = MIN(play->save_due, play->now + save_delay);
}

const struct play_config *play_settings(const struct play *play)
{
    return &app_config(play->screen.app)->play;
}

enum fill play_fill(const struct play *play)
{
    return play_settings(play)->fill_by_clues ? FILL_BY_CLUES : FILL_BY_PEERS;
}

bool play_toggle_mode(struct play *play, enum seat_mode mode)
{
    struct seat *seat = &play->game->seat;
    seat->mode = seat->mode == mode ? SEAT_PEN : mode;
    return seat->mode == mode;
}

static bool is_struck(const void *context, const struct group *group, size_t index)
{
    const struct position *position = context;
    return position->struck[group->index][index];
}

struct combos_view play_combos(const struct play *play, const struct grid *grid)
{
    return (struct combos_view){.grid = grid,
                                .is_struck = is_struck,
                                .context = &play->game->position,
                                .keyed = play->open[OVERLAY_STRIKE]};
}
