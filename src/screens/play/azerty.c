#include "screens/play/azerty.h"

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

static void offer(struct play *play)
{
    play->azerty = AZERTY_OFFERED;
    text_add(&play->message.heading, "AZERTY?");
    play_say(play, "Press %s to have the top row write digits without Shift.",
             play_key(play, ACTION_ACCEPT));
}

static void turn_on(struct play *play)
{
    app_save_setting(play->screen.app, "play", "azerty", "on");
    play_say(play, "The top row now writes digits.");
}

bool azerty_takes(struct play *play, struct event *event)
{
    const struct config *config = app_config(play->screen.app);
    const struct top_key *key = find_key(event);
    bool offered = play->azerty == AZERTY_OFFERED;
    if (offered)
        play->azerty = AZERTY_ANSWERED;

    if (offered && event->action == ACTION_ACCEPT) {
        turn_on(play);
        return true;
    }
    if (key && config->play.azerty) {
        event->character = key->digit;
        event->action = keymap_find(&config->keymap, CONTEXT_PLAY, (struct key){key->digit, 0});
    } else if (key && key->telltale && (offered || play->azerty == AZERTY_NOT_OFFERED)) {
        offer(play);
        return true;
    }
    return false;
}
