/* The keys that ask for a hint and go through it. */
#include "screens/play/state.h"

/* Until the hint names its cell, the cursor moves only if the place is out of view. */
static void show_hint(struct play *play)
{
    const struct step_view *view = &play->hint.view;
    size_t focus = step_view_focus(view);
    const struct cell *cell = &play->game->puzzle->cells[focus];
    step_view_write(view, &play->hint.note, "Hint %d/%d", (int)view->stage, STAGE_REASON);
    if (view->stage == STAGE_REASON || !geometry_shows(&play->geometry, cell->x, cell->y))
        play->game->seat.cursor = focus;
}

void hints_poll(struct play *play)
{
    if (active_hint_poll(&play->hint))
        show_hint(play);
}

static enum hint_mode hint_mode(const struct play *play)
{
    bool simplest = app_config(play->screen.app)->hint_mode == HINT_SIMPLEST;
    return simplest != play->other_hint_mode ? HINT_SIMPLEST : HINT_MOST_EFFECTIVE;
}

static void seek_hint(struct play *play)
{
    game_take_aid(play->game, AID_HINT);
    play_save_soon(play);
    if (!mistakes_show(play))
        active_hint_start(&play->hint, play->game, hint_mode(play), app_wake_fd(play->screen.app));
}

void hints_next(struct play *play)
{
    struct active_hint *hint = &play->hint;
    struct step_view *view = &hint->view;
    if (!active_hint_exists(hint)) {
        seek_hint(play);
    } else if (!active_hint_is_shown(hint)) {
        /* Keys typed during the search count, but never apply a hint unseen. */
        if (view->stage < STAGE_REASON)
            step_view_go_on(view);
    } else if (step_view_go_on(view)) {
        show_hint(play);
    } else {
        moves_follow_up(play, game_apply_step(play->game, &view->step));
        active_hint_dismiss(hint);
    }
}

static bool require_hint(struct play *play)
{
    if (!active_hint_exists(&play->hint))
        play_say(play, "Press %s for a hint first.", play_key(play, ACTION_HINT));
    return active_hint_is_shown(&play->hint);
}

void hints_back(struct play *play)
{
    if (require_hint(play) && step_view_go_back(&play->hint.view))
        show_hint(play);
}

void hints_skip(struct play *play)
{
    if (!require_hint(play))
        return;
    step_view_conclude(&play->hint.view);
    show_hint(play);
}

void hints_explain(struct play *play)
{
    if (require_hint(play))
        step_view_explain(&play->hint.view, &play->message);
}

void hints_switch_mode(struct play *play)
{
    play->other_hint_mode = !play->other_hint_mode;
    active_hint_dismiss(&play->hint);
    play_say(play, "Hints now give %s.",
             hint_mode(play) == HINT_SIMPLEST ? "the simplest step" : "the step that removes most");
}
