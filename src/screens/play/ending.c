/* What the player is told once the grid is solved. */
#include "puzzle/names.h"
#include "screens/play/state.h"

static void congratulate(struct play *play)
{
    const struct game *game = play->game;
    text_add(&play->message.heading, game->revealed ? "Finished" : "Solved");
    saving_record_time(play);
    text_add(&play->message.outcome, game->revealed ? "It took " : "Well done! ");
    play->message.outcome_ink = INK_GOOD;
    text_add(&play->message.outcome, name_of_time(game->seconds).text);
    if (game->revealed)
        text_add(&play->message.outcome, " with the solution shown.");
    else if (game->walked)
        text_add(&play->message.outcome, " after a walk through the solution.");
    else if (game->watched)
        text_add(&play->message.outcome, " after watching a solver.");
    else if (game->hints)
        text_printf(&play->message.outcome, " with %zu hint%s.", game->hints, plural(game->hints));
    else
        text_add(&play->message.outcome, " without a hint.");
}

void ending_announce(struct play *play)
{
    if (!play->solved || !note_is_empty(&play->message))
        return;
    if (game_shows_solution(play->game)) {
        text_add(&play->message.heading, "Solution");
        play_say(play, "Press %s to get your own grid back.", play_key(play, ACTION_UNDO));
    } else {
        congratulate(play);
    }
}
