/* What the player can do on one screen, and by which keys. The key bar, the menu and the help show
 * nothing else, and no other action reaches the screen. */
#ifndef GRIDWIT_TUI_CONTROLS_H
#define GRIDWIT_TUI_CONTROLS_H

#include "tui/keymap.h"

struct action_set {
    bool has[ACTION_COUNT];
};

/* It borrows what it points to. */
struct controls {
    const struct keymap *keymap;
    const struct action_set *allowed;
    enum context context;
    bool typing; /* keys that type a character are text, and bound to nothing */
};

struct action_set action_set_all(void);

/* Whether the action is allowed, and works in the context. */
bool controls_offer(struct controls controls, enum action action);

/* The name of the first key that does an action, for use in a message; "(no key)" if none does. */
const char *controls_key_name(struct controls controls, enum action action);

#endif
