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

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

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
static int code_width(size_t next_entry)
{
    int width = 0;
    while (next_entry >> width)
        width++;
    return width;
}

static size_t take_code(struct expansion *from)
{
    return take_number(from, code_width(FIRST_ENTRY + from->entries.count));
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

/* The dictionary is a tree, in which a node's index is its code. The first node is the root. */
struct lz_node {
    uint16_t unit;
    size_t child, sibling; /* 0 for none */
};

struct compression {
    struct text *out;
    unsigned sextet;
    int bits;
    LIST(uint16_t) units;
    LIST(struct lz_node) nodes;
};

static void put_number(struct compression *to, size_t number, int width)
{
    for (int bit = 0; bit < width; bit++) {
        to->sextet = to->sextet << 1 | (number >> bit & 1);
        if (++to->bits == CHARACTER_BITS) {
            text_add_char(to->out, alphabet[to->sextet]);
            to->sextet = 0;
            to->bits = 0;
        }
    }
}

static size_t child_of(const struct compression *to, size_t parent, uint16_t unit)
{
    size_t node = to->nodes.items[parent].child;
    while (node && to->nodes.items[node].unit != unit)
        node = to->nodes.items[node].sibling;
    return node;
}

static size_t add_child(struct compression *to, size_t parent, uint16_t unit)
{
    LIST_PUSH(to->nodes, (struct lz_node){unit, 0, to->nodes.items[parent].child});
    return to->nodes.items[parent].child = to->nodes.count - 1;
}

static void add_units(struct compression *to, const char *text)
{
    for (uint32_t character; (character = utf8_next(&text));) {
        if (character >= FIRST_PAIRED) {
            character -= FIRST_PAIRED;
            LIST_PUSH(to->units, (uint16_t)(HIGH_SURROGATE + character / SURROGATE_COUNT));
            character = LOW_SURROGATE + character % SURROGATE_COUNT;
        }
        LIST_PUSH(to->units, (uint16_t)character);
    }
}

static void compress_units(struct compression *to)
{
    for (size_t at = 0, before = 0; at < to->units.count;) {
        int width = code_width(to->nodes.count);
        uint16_t unit = to->units.items[at++];
        size_t node = child_of(to, 0, unit);
        bool is_new = !node;
        if (is_new) {
            put_number(to, unit > UINT8_MAX ? CODE_UNIT : CODE_BYTE, width);
            put_number(to, unit, unit > UINT8_MAX ? 16 : 8);
            node = add_child(to, 0, unit);
        }
        if (before)
            add_child(to, before, unit);
        while (!is_new && at < to->units.count && child_of(to, node, to->units.items[at]))
            node = child_of(to, node, to->units.items[at++]);
        if (!is_new)
            put_number(to, node, width);
        before = node;
    }
    put_number(to, CODE_END, code_width(to->nodes.count));
}

void lz_string_compress(const char *text, struct text *out)
{
    struct compression to = {.out = out};
    size_t start = out->length;
    for (int code = 0; code < FIRST_ENTRY; code++)
        LIST_PUSH(to.nodes, (struct lz_node){0});
    add_units(&to, text);
    compress_units(&to);
    put_number(&to, 0, CHARACTER_BITS - to.bits);
    while ((out->length - start) % 4)
        text_add_char(out, '=');
    free(to.units.items);
    free(to.nodes.items);
}
