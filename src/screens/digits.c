#include "screens/digits.h"

#include "base/alloc.h"

/* The top row of a French or Belgian keyboard, whose digits otherwise need Shift. Reading it as
 * digits is a setting, because on other keyboards Shift with 7 would then write a 1. */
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

void digits_translate(const struct config *config, enum context context, struct event *event)
{
    const struct top_key *key = find_key(event);
    if (key && config->play.azerty) {
        event->character = key->digit;
        event->action = keymap_find(&config->keymap, context, (struct key){key->digit, 0});
    }
}

bool digits_suggest_azerty(const struct event *event)
{
    const struct top_key *key = find_key(event);
    return key && key->telltale;
}
