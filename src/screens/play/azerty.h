/* The top row of a French or Belgian keyboard, whose digits otherwise need Shift. It cannot always
 * be on: elsewhere, Shift with 7 would write a 1. */
#ifndef GRIDWIT_SCREENS_PLAY_AZERTY_H
#define GRIDWIT_SCREENS_PLAY_AZERTY_H

#include <stdbool.h>

#include "tui/event.h"

struct play;

enum azerty_offer {
    AZERTY_NOT_OFFERED,
    AZERTY_OFFERED, /* the next key answers */
    AZERTY_ANSWERED,
};

/* With the setting on, turns an unbound key of that row into its digit. With it off, offers it at
 * the first accented letter. Returns whether the offer, or its answer, used up the key. */
bool azerty_takes(struct play *play, struct event *event);

#endif
