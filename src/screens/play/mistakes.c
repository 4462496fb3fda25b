/* Checking the grid against the solution, and going back to before the first mistake. */
#include "puzzle/names.h"
#include "rules/wording.h"
#include "screens/play/state.h"

enum {
    MAX_MISTAKES_NAMED = 4,
    MOST_LINKS_TOLD = 4,
};

/* Of the wrong value at the cursor. The answer goes to mistakes_tell_why(). */
static void seek_why(struct play *play)
{
    size_t cell = play->game->seat.cursor;
    struct question question = {QUESTION_MISTAKE, cell, .digit = play->game->position.values[cell]};
    if (question.digit && play->flagged[cell])
        active_hint_start(&play->hint, play->game, question, app_wake_fd(play->screen.app));
}

void mistakes_admit_reveal(struct play *play)
{
    play_say(play, "That is a reveal, from the solution: no short argument shows it yet.");
}

void mistakes_tell_why(struct play *play)
{
    const struct active_hint *hint = &play->hint;
    if (!play->open[OVERLAY_REWIND] || note_is_empty(&play->message))
        return;
    if (hint->steps.count == 0) {
        mistakes_admit_reveal(play);
        return;
    }
    const struct step *step = steps_last(&hint->steps);
    if (step->links.count > MOST_LINKS_TOLD)
        play_say(play, "Press %s to follow the %c in %s to a contradiction, in %zu links.",
                 play_key(play, ACTION_ASK), digit_char(hint->question.digit),
                 name_of_cell(play->game->puzzle, hint->question.cell).text, step->links.count);
    else
        wording_reason(&play->message.body, &hint->start, step);
}

bool mistakes_show(struct play *play)
{
    struct game *game = play->game;
    size_t count = 0;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        play->flagged[cell] = game_is_mistake(game, cell);
        if (!play->flagged[cell])
            continue;
        if (count == 0 && !game_is_mistake(game, game->seat.cursor))
            game->seat.cursor = cell;
        if (++count <= MAX_MISTAKES_NAMED)
            game_describe_mistake(game, cell, &play->message.body);
    }
    if (count > MAX_MISTAKES_NAMED)
        play_say(play, "The rest are marked too. ");
    count += game_describe_wrong_strike(game, &play->message.body);
    if (count == 0)
        return false;

    text_printf(&play->message.heading, "%zu mistake%s", count, plural(count));
    seek_why(play);
    text_printf(&play->message.outcome, "Press %s to rewind.", play_key(play, ACTION_CHECK));
    play->message.outcome_ink = INK_TEXT;
    play->open[OVERLAY_REWIND] = true;
    return true;
}

void mistakes_check(struct play *play)
{
    game_take_aid(play->game, AID_CHECK);
    if (mistakes_show(play))
        return;
    text_add(&play->message.outcome, "No mistakes: all agrees with the solution.");
    play->message.outcome_ink = INK_GOOD;
}

bool mistakes_answer_rewind(struct play *play, const struct event *event)
{
    if (play->hint.question.type == QUESTION_MISTAKE)
        active_hint_dismiss(&play->hint);
    if (event->action != ACTION_CHECK)
        return false;
    size_t moves = game_rewind(play->game);
    moves_follow_up(play, moves > 0);
    play_say(play, "Went back %zu move%s, to before the first mistake.", moves, plural(moves));
    return true;
}
