/* The offer to read the top row of an AZERTY keyboard as digits. */
#include "screens/play/state.h"

bool azerty_detect(struct play *play, const struct event *event)
{
    if (!digits_suggest_azerty(event))
        return false;
    play->open[OVERLAY_AZERTY_DETECTOR] = false;
    play->open[OVERLAY_AZERTY_OFFER] = true;
    text_add(&play->message.heading, "AZERTY?");
    play_say(play, "Press %s to have the top row write digits without Shift.",
             play_key(play, ACTION_ACCEPT));
    return true;
}

bool azerty_answer_offer(struct play *play, const struct event *event)
{
    if (event->action != ACTION_ACCEPT)
        return azerty_detect(play, event);
    app_save_setting(play->screen.app, "play", "azerty", "on");
    play_say(play, "The top row now writes digits.");
    return true;
}
