/* What happens to a screen. */
#ifndef GRIDWIT_TUI_EVENT_H
#define GRIDWIT_TUI_EVENT_H

#include <stdint.h>

#include "tui/key.h"
#include "tui/mouse.h"

enum event_type {
    EVENT_KEY,
    EVENT_MOUSE, /* one that the app could not turn into a key: see mouse.h */
    EVENT_TICK,  /* time has passed, or a worker has news */
};

struct event {
    enum event_type type;
    double now;               /* seconds, on the scale of clock_now() */
    enum action action;       /* what the key is bound to on this screen, or ACTION_NONE */
    uint32_t character;       /* what the key types, or 0 */
    enum mouse_button button; /* of an EVENT_MOUSE, as is the spot under the pointer */
    struct spot spot;
    struct key key; /* as pressed; zero where a click stands for a key */
};

#endif
