/* Which keys do what. A key may do different things on screens of different contexts. */
#ifndef GRIDWIT_TUI_KEYMAP_H
#define GRIDWIT_TUI_KEYMAP_H

#include <stddef.h>

#include "tui/action.h"
#include "tui/key.h"

enum {
    KEYMAP_MOST_KEYS = 8
};

struct binding {
    size_t count;
    struct key keys[KEYMAP_MOST_KEYS];
    struct key_name names[KEYMAP_MOST_KEYS];
    bool chosen; /* by the player, and not by default */
};

struct keymap {
    struct binding bindings[ACTION_COUNT];
};

/* Sets the default bindings. */
void keymap_init(struct keymap *keymap);

/* Replaces an action's keys by `names`: key names separated by spaces, or "none". A key is taken
 * from any action that has it by default on the same screen. On failure nothing changes. */
bool keymap_bind(struct keymap *keymap, enum action action, const char *names, struct error *error);

/* An action that would lose the key to `action`, or ACTION_NONE. */
enum action keymap_find_rival(const struct keymap *keymap, enum action action, struct key key);

/* ACTION_NONE if the key is not bound in any of `contexts`. Where a screen borrows two actions that
 * have the key, the later one gets it: the editor's or the walk's, before the game's. */
enum action keymap_find(const struct keymap *keymap, unsigned contexts, struct key key);

#endif
