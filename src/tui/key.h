/* Keys, and their names on screen and in the settings file. */
#ifndef GRIDWIT_TUI_KEY_H
#define GRIDWIT_TUI_KEY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

/* Keys that type nothing are numbered from the end of Unicode. */
enum key_symbol {
    SYMBOL_UP = 0x110000,
    SYMBOL_DOWN,
    SYMBOL_LEFT,
    SYMBOL_RIGHT,
    SYMBOL_PAGE_UP,
    SYMBOL_PAGE_DOWN,
    SYMBOL_HOME,
    SYMBOL_END,
    SYMBOL_INSERT,
    SYMBOL_DELETE,
    SYMBOL_BACKSPACE,
    SYMBOL_TAB,
    SYMBOL_ENTER,
    SYMBOL_ESCAPE,
    SYMBOL_F1,
    SYMBOL_F12 = SYMBOL_F1 + 11,
};

enum key_modifier {
    MODIFIER_CTRL = 1,
    MODIFIER_ALT = 2,
    MODIFIER_SHIFT = 4,
};

struct key {
    uint32_t code;      /* a character, or an enum key_symbol */
    unsigned modifiers; /* a set of enum key_modifier */
};

struct key_name {
    char text[32];
};

/* One form for the keys that terminals cannot tell apart, such as Ctrl-I and Tab. */
struct key key_canonical(struct key key);
bool key_equal(struct key a, struct key b);

/* What the key types, or 0. */
uint32_t key_character(struct key key);

/* Reads a name such as "x", "PgUp" or "Ctrl-R", giving a canonical key. */
bool key_parse(const char *name, struct key *key, struct error *error);

/* Its name on screen. */
struct key_name key_describe(struct key key);

/* Its name in the settings file, where a bare ; would begin a comment. */
struct key_name key_spell(struct key key);

#endif
