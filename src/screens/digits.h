/* Digits as they are typed at a board, in a game or a drill. */
#ifndef GRIDWIT_SCREENS_DIGITS_H
#define GRIDWIT_SCREENS_DIGITS_H

#include "puzzle/names.h"
#include "screens/config.h"
#include "tui/event.h"

/* The digit that a key types, or 0. Values above 9 are capitals, as small letters are commands. */
static inline int typed_digit(const struct event *event)
{
    if (event->action != ACTION_NONE || event->character >= 'a')
        return 0;
    return digit_from_char((int)event->character);
}

/* With the setting on, this turns an unbound key of an AZERTY keyboard's top row into its digit. */
void digits_translate(const struct config *config, enum context context, struct event *event);

/* Whether the key is of that row, and seldom typed on another keyboard. */
bool digits_suggest_azerty(const struct event *event);

#endif
