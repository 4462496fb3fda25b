/* What happens to a screen. */
#ifndef GRIDWIT_UI_EVENT_H
#define GRIDWIT_UI_EVENT_H

#include <stdint.h>

#include "ui/action.h"

enum event_type {
    EVENT_KEY,
    EVENT_TICK, /* time has passed, or a worker has news */
};

struct event {
    enum event_type type;
    double now;         /* seconds, on the scale of clock_now() */
    enum action action; /* what the key is bound to on this screen, or ACTION_NONE */
    uint32_t character; /* what the key types, or 0 */
};

#endif
