#include "tui/key.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "base/words.h"

/* The first name for a code is the one shown. */
static const struct {
    const char *name;
    uint32_t code;
} named_keys[] = {
    {"Up", SYMBOL_UP},          {"Down", SYMBOL_DOWN},
    {"Left", SYMBOL_LEFT},      {"Right", SYMBOL_RIGHT},
    {"PgUp", SYMBOL_PAGE_UP},   {"PageUp", SYMBOL_PAGE_UP},
    {"PgDn", SYMBOL_PAGE_DOWN}, {"PageDown", SYMBOL_PAGE_DOWN},
    {"Home", SYMBOL_HOME},      {"End", SYMBOL_END},
    {"Insert", SYMBOL_INSERT},  {"Del", SYMBOL_DELETE},
    {"Delete", SYMBOL_DELETE},  {"Backspace", SYMBOL_BACKSPACE},
    {"Tab", SYMBOL_TAB},        {"Enter", SYMBOL_ENTER},
    {"Return", SYMBOL_ENTER},   {"Esc", SYMBOL_ESCAPE},
    {"Escape", SYMBOL_ESCAPE},  {"Space", ' '},
    {"Semicolon", ';'},         {"F1", SYMBOL_F1},
    {"F2", SYMBOL_F1 + 1},      {"F3", SYMBOL_F1 + 2},
    {"F4", SYMBOL_F1 + 3},      {"F5", SYMBOL_F1 + 4},
    {"F6", SYMBOL_F1 + 5},      {"F7", SYMBOL_F1 + 6},
    {"F8", SYMBOL_F1 + 7},      {"F9", SYMBOL_F1 + 8},
    {"F10", SYMBOL_F1 + 9},     {"F11", SYMBOL_F1 + 10},
    {"F12", SYMBOL_F12},
};

static const struct {
    const char *prefix;
    enum key_modifier modifier;
} prefixes[] = {
    {"Ctrl-", MODIFIER_CTRL}, {"Alt-", MODIFIER_ALT}, {"Shift-", MODIFIER_SHIFT},
    {"C-", MODIFIER_CTRL},    {"A-", MODIFIER_ALT},   {"M-", MODIFIER_ALT},
    {"S-", MODIFIER_SHIFT},
};

/* With Ctrl, these send the same byte as a key of their own. */
static const struct {
    uint32_t character, code;
} control_aliases[] = {
    {'H', SYMBOL_BACKSPACE}, {'I', SYMBOL_TAB},    {'J', SYMBOL_ENTER},
    {'M', SYMBOL_ENTER},     {'[', SYMBOL_ESCAPE},
};

struct key key_canonical(struct key key)
{
    if (key.code >= 'a' && key.code <= 'z' && key.modifiers & (MODIFIER_CTRL | MODIFIER_SHIFT))
        key.code -= 'a' - 'A';
    if (key.code >= 'A' && key.code <= 'Z')
        key.modifiers &= ~(unsigned)MODIFIER_SHIFT;
    for (size_t i = 0; i < COUNT_OF(control_aliases); i++) {
        if (key.modifiers & MODIFIER_CTRL && key.code == control_aliases[i].character)
            return (struct key){control_aliases[i].code, key.modifiers & ~(unsigned)MODIFIER_CTRL};
    }
    return key;
}

bool key_equal(struct key a, struct key b)
{
    return a.code == b.code && a.modifiers == b.modifiers;
}

uint32_t key_character(struct key key)
{
    return key.modifiers || key.code >= SYMBOL_UP ? 0 : key.code;
}

static bool take_modifier(const char **name, unsigned *modifiers)
{
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        size_t length = strlen(prefixes[i].prefix);
        if (strncasecmp(*name, prefixes[i].prefix, length) == 0 && (*name)[length]) {
            *name += length;
            *modifiers |= prefixes[i].modifier;
            return true;
        }
    }
    return false;
}

static bool parse_code(const char *name, uint32_t *code, struct error *error)
{
    const char *rest = name;
    *code = utf8_next(&rest);
    if (!*rest && !utf8_is_control(*code) && *code != UTF8_INVALID)
        return true;

    size_t index;
    if (!words_choose(WORDS_IN(named_keys, COUNT_OF(named_keys), name), "key", name, &index, error))
        return false;
    *code = named_keys[index].code;
    return true;
}

bool key_parse(const char *name, struct key *key, struct error *error)
{
    struct key parsed = {0};
    const char *rest = name;
    while (take_modifier(&rest, &parsed.modifiers))
        continue;
    if (!parse_code(rest, &parsed.code, error))
        return false;

    *key = key_canonical(parsed);
    if (key->modifiers & MODIFIER_SHIFT && key->code < SYMBOL_UP)
        return error_set(error, 0, "terminals cannot send '%s'; write the character that it types",
                         name);
    return true;
}

static const char *name_of_code(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].code == code)
            return named_keys[i].name;
    }
    return NULL;
}

/* `word` is NULL for a key that goes by its character. */
static struct key_name name_with(struct key key, const char *word)
{
    char character[UTF8_MAX_BYTES + 1] = "";
    if (!word)
        utf8_encode(key.code, character);

    struct key_name name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s", key.modifiers & MODIFIER_CTRL ? "Ctrl-" : "",
             key.modifiers & MODIFIER_ALT ? "Alt-" : "",
             key.modifiers & MODIFIER_SHIFT ? "Shift-" : "", word ? word : character);
    return name;
}

struct key_name key_describe(struct key key)
{
    return name_with(key, key.code == ';' ? NULL : name_of_code(key.code));
}

struct key_name key_spell(struct key key)
{
    return name_with(key, name_of_code(key.code));
}
