/* What if: trials, and the branches that undoing leaves behind. */
#include <stdlib.h>

#include "screens/play/state.h"

void trials_start(struct play *play)
{
    if (moves_follow_up(play, game_start_trial(play->game)))
        play_say(play, "Trial %zu begins. Press %s to keep what you write, or %s to drop it.",
                 play->game->position.trials, play_key(play, ACTION_TRIAL_KEEP),
                 play_key(play, ACTION_TRIAL_DROP));
    else
        play_say(play, "Trials go at most %d deep.", MAX_TRIAL_DEPTH);
}

static void end_trial(struct play *play, bool (*end)(struct game *game), const char *outcome)
{
    size_t depth = play->game->position.trials;
    if (!moves_follow_up(play, end(play->game)))
        play_say(play, "Press %s to start a trial first.", play_key(play, ACTION_TRIAL));
    else if (note_is_empty(&play->message) && !play->solved)
        play_say(play, "Trial %zu is %s. Press %s to take that back.", depth, outcome,
                 play_key(play, ACTION_UNDO));
}

void trials_keep(struct play *play)
{
    end_trial(play, game_keep_trial, "kept");
}

void trials_drop(struct play *play)
{
    end_trial(play, game_drop_trial, "dropped");
}

void trials_next_branch(struct play *play)
{
    if (!moves_follow_up(play, game_next_branch(play->game))) {
        play_say(play, "There is no other branch. One begins with a move after an undo.");
        return;
    }
    size_t count;
    struct history_branch *branches = history_branches(&play->game->history, &count);
    for (size_t i = 0; i < count && !play->solved; i++) {
        if (branches[i].current)
            play_say(play, "%sBranch %zu of %zu, after %zu move%s. Press %s for the next.",
                     note_is_empty(&play->message) ? "" : " ", i + 1, count, branches[i].shared,
                     plural(branches[i].shared), play_key(play, ACTION_BRANCH));
    }
    free(branches);
}
