#include "tui/keymap.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/words.h"

static bool binding_has(const struct binding *binding, struct key key)
{
    for (size_t i = 0; i < binding->count; i++) {
        if (key_equal(binding->keys[i], key))
            return true;
    }
    return false;
}

static void binding_add(struct binding *binding, struct key key)
{
    binding->keys[binding->count] = key;
    binding->names[binding->count++] = key_describe(key);
}

static void binding_subtract(struct binding *binding, const struct binding *taken)
{
    struct binding kept = {.chosen = binding->chosen};
    for (size_t i = 0; i < binding->count; i++) {
        if (!binding_has(taken, binding->keys[i]))
            binding_add(&kept, binding->keys[i]);
    }
    *binding = kept;
}

static bool binding_add_named(struct binding *binding, const char *name, struct error *error)
{
    struct key key;
    if (binding->count == KEYMAP_MOST_KEYS)
        return error_set(error, 0, "an action can have at most %d keys", KEYMAP_MOST_KEYS);
    if (!key_parse(name, &key, error))
        return false;
    if (!binding_has(binding, key))
        binding_add(binding, key);
    return true;
}

static bool binding_parse(struct binding *binding, const char *names, struct error *error)
{
    char *copy = xstrdup(names);
    char *rest = copy;
    bool parsed = true;
    for (const char *name; parsed && (name = words_cut(&rest, " \t"));)
        parsed = binding_add_named(binding, name, error);
    free(copy);
    return parsed;
}

void keymap_init(struct keymap *keymap)
{
    *keymap = (struct keymap){0};
    struct error unused;
    for (enum action action = 0; action < ACTION_COUNT; action++)
        binding_parse(&keymap->bindings[action], actions[action].keys, &unused);
}

/* Whether the two cannot have the same key. Some screens borrow actions from several others, and
 * to meet only there costs neither its key on its own screen. */
static bool are_rivals(enum action one, enum action other)
{
    const unsigned borrowers = CONTEXT_GRID | CONTEXT_LESSON | CONTEXT_CHOOSER;
    unsigned first = actions[one].contexts, second = actions[other].contexts;
    bool both_borrowed = first & ~borrowers && second & ~borrowers;
    return one != other && first & second & (both_borrowed ? ~borrowers : ~0U);
}

enum action keymap_find_rival(const struct keymap *keymap, enum action action, struct key key)
{
    for (enum action other = 0; other < ACTION_COUNT; other++) {
        if (are_rivals(action, other) && binding_has(&keymap->bindings[other], key))
            return other;
    }
    return ACTION_NONE;
}

static bool check_available(const struct keymap *keymap, enum action action, struct key key,
                            struct error *error)
{
    uint32_t character = key_character(key);
    if (actions[action].contexts & CONTEXT_PLAY && character >= '1' && character <= '9')
        return error_set(error, 0, "the key %c is needed to enter a value", (char)character);

    for (enum action other = 0; other < ACTION_COUNT; other++) {
        const struct binding *binding = &keymap->bindings[other];
        if (are_rivals(action, other) && binding->chosen && binding_has(binding, key))
            return error_set(error, 0, "the key %s was already given to '%s'",
                             key_describe(key).text, actions[other].name);
    }
    return true;
}

static bool check_way_out(const struct keymap *keymap, struct error *error)
{
    return keymap->bindings[ACTION_QUIT].count > 0 ||
           error_set(error, 0, "that would leave no key for 'quit'");
}

bool keymap_bind(struct keymap *keymap, enum action action, const char *names, struct error *error)
{
    struct binding binding = {.chosen = true};
    if (!*names)
        return error_set(error, 0, "expected keys or 'none' (the key ; is called Semicolon)");
    if (strcasecmp(names, "none") != 0 && !binding_parse(&binding, names, error))
        return false;
    for (size_t i = 0; i < binding.count; i++) {
        if (!check_available(keymap, action, binding.keys[i], error))
            return false;
    }

    struct keymap changed = *keymap;
    for (enum action other = 0; other < ACTION_COUNT; other++) {
        if (are_rivals(action, other))
            binding_subtract(&changed.bindings[other], &binding);
    }
    changed.bindings[action] = binding;
    if (!check_way_out(&changed, error))
        return false;
    *keymap = changed;
    return true;
}

enum action keymap_find(const struct keymap *keymap, unsigned contexts, struct key key)
{
    for (enum action action = ACTION_COUNT - 1; action > ACTION_NONE; action--) {
        if (actions[action].contexts & contexts && binding_has(&keymap->bindings[action], key))
            return action;
    }
    return ACTION_NONE;
}
