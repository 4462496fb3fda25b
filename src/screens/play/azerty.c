/* The top row of a French or Belgian keyboard, whose digits otherwise need Shift. Reading it as
 * digits is a setting, because on other keyboards Shift with 7 would then write a 1. */
#include "screens/play/state.h"

static const struct top_key {
    uint32_t character, digit;
    bool telltale; /* it is seldom typed on another keyboard */
} top_row[] = {
    {'&', '1', false}, {U'é', '2', true}, {'"', '3', false},  {'\'', '4', false},
    {'(', '5', false}, {'-', '6', false}, {U'è', '7', true},  {'_', '8', false},
    {U'ç', '9', true}, {U'à', '0', true}, {U'§', '6', false}, {'!', '8', false},
};

static const struct top_key *find_key(const struct event *event)
{
    for (size_t i = 0; event->action == ACTION_NONE && i < COUNT_OF(top_row); i++) {
        if (top_row[i].character == event->character)
            return &top_row[i];
    }
    return NULL;
}

void azerty_translate(const struct config *config, struct event *event)
{
    const struct top_key *key = find_key(event);
    if (key && config->play.azerty) {
        event->character = key->digit;
        event->action = keymap_find(&config->keymap, CONTEXT_PLAY, (struct key){key->digit, 0});
    }
}

bool azerty_detect(struct play *play, const struct event *event)
{
    const struct top_key *key = find_key(event);
    if (!key || !key->telltale)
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
