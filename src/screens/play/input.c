/* A key's way: down the stack of open overlays until one uses it up, and otherwise to its command.
 * To add an overlay, give it a place in enum overlay and a row here, and set play->open[] for it.
 */
#include "screens/play/state.h"

static bool swallow_key(struct play *play, const struct event *event)
{
    (void)play;
    (void)event;
    return true;
}

static bool page_or_close_message(struct play *play, const struct event *event)
{
    return note_handle_key(&play->message, &play->hint.note, event->action);
}

static const struct {
    overlay_handler *handle;
    bool stays; /* until it closes itself; any other closes at the first key that reaches it */
} overlays[OVERLAY_COUNT] = {
    [OVERLAY_PAUSE] = {swallow_key, false},
    [OVERLAY_SOLUTION] = {moves_answer_solution, false},
    [OVERLAY_MESSAGE] = {page_or_close_message, true},
    [OVERLAY_AZERTY_OFFER] = {azerty_answer_offer, false},
    [OVERLAY_AZERTY_DETECTOR] = {azerty_detect, true},
    [OVERLAY_HIGHLIGHT] = {aids_answer_highlight, false},
    [OVERLAY_WHY_NOT] = {hints_answer_why_not, false},
    [OVERLAY_MARK] = {colours_answer_mark, false},
    [OVERLAY_MARK_COLOUR] = {colours_answer_colour, false},
    [OVERLAY_STRIKE] = {marks_answer_strike, false},
    [OVERLAY_COPY] = {aids_answer_copy, false},
    [OVERLAY_POPUP] = {popup_handle_key, true},
    [OVERLAY_REWIND] = {mistakes_answer_rewind, false},
};

void play_handle_key(struct play *play, struct event event)
{
    digits_translate(app_config(play->screen.app), CONTEXT_PLAY, &event);
    const struct game *game = play->game;
    size_t moves = game->history.at;
    digit_set marks = game->position.marks[game->seat.cursor];
    bool hinted = game->aid >= AID_HINT;
    bool used = false;
    for (size_t i = 0; i < OVERLAY_COUNT && !used; i++) {
        if (play->open[i]) {
            play->open[i] = overlays[i].stays;
            used = overlays[i].handle(play, &event);
        }
    }
    if (!used)
        commands_run(play, &event);
    if (game->history.at > moves)
        practice_follow(play, marks, hinted);
    practice_finish(play);
}
