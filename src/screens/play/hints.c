/* The keys that ask for a hint and go through it. */
#include "screens/play/state.h"

/* Until the hint names its cell, the cursor moves only if the place is out of view. */
void play_show_advice(struct play *play)
{
    const struct telling *telling = &play->advice.telling;
    size_t focus = telling_focus(telling);
    const struct cell *cell = &play->game->puzzle->cells[focus];
    advice_write(&play->advice);
    if (telling->stage == STAGE_REASON || !geometry_shows(&play->geometry, cell->x, cell->y))
        play->game->cursor = focus;
}

static enum hint_mode hint_mode(const struct play *play)
{
    bool simplest = app_config(play->screen.app)->hint_mode == HINT_SIMPLEST;
    return simplest != play->other_hint_mode ? HINT_SIMPLEST : HINT_MOST_EFFECTIVE;
}

static void seek_hint(struct play *play)
{
    play->game->hints++;
    play_save_soon(play);
    if (!play_show_mistakes(play))
        advice_start(&play->advice, play->game, hint_mode(play), app_wake_fd(play->screen.app));
}

void hints_next(struct play *play)
{
    struct advice *advice = &play->advice;
    struct telling *telling = &advice->telling;
    if (!advice_is_active(advice)) {
        seek_hint(play);
    } else if (!advice_is_shown(advice)) {
        /* Keys typed during the search count, but never apply a hint unseen. */
        if (telling->stage < STAGE_REASON)
            telling_go_on(telling);
    } else if (telling_go_on(telling)) {
        play_show_advice(play);
    } else {
        play_settle(play, game_apply_step(play->game, &telling->step));
        advice_dismiss(advice);
    }
}

static bool require_hint(struct play *play)
{
    if (!advice_is_active(&play->advice))
        play_say(play, "Press %s for a hint first.", play_key(play, ACTION_HINT));
    return advice_is_shown(&play->advice);
}

void hints_back(struct play *play)
{
    if (require_hint(play) && telling_go_back(&play->advice.telling))
        play_show_advice(play);
}

void hints_skip(struct play *play)
{
    if (!require_hint(play))
        return;
    telling_conclude(&play->advice.telling);
    play_show_advice(play);
}

void hints_explain(struct play *play)
{
    if (require_hint(play))
        telling_explain(&play->advice.telling, &play->message);
}

void hints_switch_mode(struct play *play)
{
    play->other_hint_mode = !play->other_hint_mode;
    advice_dismiss(&play->advice);
    play_say(play, "Hints now give %s.",
             hint_mode(play) == HINT_SIMPLEST ? "the simplest step" : "the step that removes most");
}
