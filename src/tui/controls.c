#include "tui/controls.h"

#include <string.h>

struct action_set action_set_all(void)
{
    struct action_set set;
    memset(set.has, true, sizeof set.has);
    return set;
}

bool controls_offer(struct controls controls, enum action action)
{
    return controls.allowed->has[action] && actions[action].contexts & controls.context;
}

const char *controls_key_name(struct controls controls, enum action action)
{
    const struct binding *binding = &controls.keymap->bindings[action];
    for (size_t i = 0; i < binding->count; i++) {
        struct key key = binding->keys[i];
        bool outranked = actions[action].contexts & controls.context &&
                         keymap_find(controls.keymap, controls.context, key) != action;
        if (!outranked && !(controls.typing && key_character(key)))
            return binding->names[i].text;
    }
    return "(no key)";
}
