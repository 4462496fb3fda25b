/* This is LZW over UTF-16 units, with each unit spelt out when it first occurs. Every entry of the
 * dictionary is a stretch of the output, so only its place there is kept. */
#include "format/sudoku/lz_string.h"

#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "base/utf8.h"

enum code {
    CODE_BYTE,
    CODE_UNIT,
    CODE_END,
    FIRST_ENTRY,
};

enum {
    CHARACTER_BITS = 6,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_PAIRED = 0x10000,
};

struct stretch {
    size_t start, length;
};

struct expansion {
    const char *data;
    size_t bits_taken;
    bool ran_out;
    LIST(uint16_t) units;
    LIST(struct stretch) entries;
};

/* -1 for a character that is not of base 64. The library's form for addresses has '-' for '/'. */
static int sextet_of(char character)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *found = character ? strchr(alphabet, character == '-' ? '/' : character) : NULL;
    return found ? (int)(found - alphabet) : -1;
}

/* A character gives its high bit first, and a number takes its low bit first. */
static size_t take_number(struct expansion *from, int width)
{
    size_t number = 0;
    for (int bit = 0; bit < width; bit++, from->bits_taken++) {
        int sextet = sextet_of(from->data[from->bits_taken / CHARACTER_BITS]);
        if (sextet < 0) {
            from->ran_out = true;
            break;
        }
        size_t shift = CHARACTER_BITS - 1 - from->bits_taken % CHARACTER_BITS;
        number |= ((size_t)sextet >> shift & 1) << bit;
    }
    return number;
}

/* A code is just wide enough for the next entry to be made. */
static size_t take_code(struct expansion *from)
{
    int width = 0;
    while ((FIRST_ENTRY + from->entries.count) >> width)
        width++;
    return take_number(from, width);
}

static bool expand(struct expansion *from, size_t line, struct error *error)
{
    struct stretch before = {0};
    for (size_t code; (code = take_code(from)) != CODE_END && !from->ran_out;) {
        struct stretch added = {from->units.count, 1};
        struct stretch longer = {before.start, before.length + 1};
        if (code < CODE_END) {
            LIST_PUSH(from->units, (uint16_t)take_number(from, code == CODE_BYTE ? 8 : 16));
            LIST_PUSH(from->entries, added);
        } else {
            size_t index = code - FIRST_ENTRY;
            if (index > from->entries.count || !before.length)
                return error_set(error, line, "the link's data is damaged");
            struct stretch entry =
                index < from->entries.count ? from->entries.items[index] : longer;
            for (size_t i = 0; i < entry.length; i++)
                LIST_PUSH(from->units, from->units.items[entry.start + i]);
            added.length = entry.length;
        }
        if (from->units.count > MAX_EXPANDED_UNITS)
            return error_set(error, line, "the link expands past the limit of 1 MiB");
        if (before.length)
            LIST_PUSH(from->entries, longer);
        before = added;
    }
    return !from->ran_out || error_set(error, line, "the link is cut short");
}

static bool is_surrogate(uint32_t unit, uint32_t first)
{
    return unit >= first && unit < first + SURROGATE_COUNT;
}

static void add_as_utf8(struct text *out, const uint16_t *units, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t character = units[i];
        if (is_surrogate(character, HIGH_SURROGATE) && i + 1 < count &&
            is_surrogate(units[i + 1], LOW_SURROGATE))
            character = FIRST_PAIRED + (character - HIGH_SURROGATE) * SURROGATE_COUNT +
                        (units[++i] - (uint32_t)LOW_SURROGATE);
        if (!character || is_surrogate(character, HIGH_SURROGATE) ||
            is_surrogate(character, LOW_SURROGATE))
            character = UTF8_INVALID;
        char bytes[UTF8_MAX_BYTES];
        text_add_bytes(out, bytes, utf8_encode(character, bytes));
    }
}

bool lz_string_expand(const char *data, struct text *out, size_t line, struct error *error)
{
    struct expansion expansion = {.data = data};
    bool is_sound = expand(&expansion, line, error);
    if (is_sound)
        add_as_utf8(out, expansion.units.items, expansion.units.count);
    free(expansion.units.items);
    free(expansion.entries.items);
    return is_sound;
}
