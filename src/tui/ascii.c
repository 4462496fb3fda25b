#include "tui/ascii.h"

#include <stdbool.h>

#include "base/alloc.h"
#include "base/utf8.h"

enum {
    LAST_ASCII = 0x7E,
    BRAILLE_BLANK = 0x2800,
    BRAILLE_LAST = 0x28FF,
    BRAILLE_UPPER_DOTS = 0x1B,
    BRAILLE_LOWER_DOTS = 0xE4,
};

static const struct {
    const char *characters;
    unsigned char likeness;
} likenesses[] = {
    {"─╌┄╴╶−–—", '-'}, {"━═╸╺", '='},   {"│┃║╎┆┊╵╷╹╻▏▕", '|'},
    {"·⋅", '.'},       {"₀⁰", '0'},     {"₁¹", '1'},
    {"₂²", '2'},       {"₃³", '3'},     {"₄⁴", '4'},
    {"₅⁵", '5'},       {"₆⁶", '6'},     {"₇⁷", '7'},
    {"₈⁸", '8'},       {"₉⁹", '9'},     {"×✗", 'x'},
    {"₊⁺", '+'},       {"÷╱", '/'},     {"╲", '\\'},
    {"…≈", '~'},       {"¬", '!'},      {"▸▶►→≥", '>'},
    {"◂◀◄←≤", '<'},    {"▾▼↓", 'v'},    {"▴▲↑", '^'},
    {"•●★✓", '*'},     {"‘’", '\''},    {"“”", '"'},
    {"▁", '_'},        {"\u00A0", ' '}, {"○", 'o'},
    {"╳", 'X'},        {"≠", '#'},
};

/* Charts are made of Braille, so keep at least whether the dots are high or low. */
static uint32_t braille_likeness(uint32_t dots)
{
    if (dots & BRAILLE_UPPER_DOTS)
        return dots & BRAILLE_LOWER_DOTS ? ':' : '\'';
    return dots ? '.' : ' ';
}

static bool is_among(uint32_t character, const char *characters)
{
    while (*characters) {
        if (utf8_next(&characters) == character)
            return true;
    }
    return false;
}

uint32_t ascii_likeness(uint32_t character)
{
    if (character <= LAST_ASCII)
        return character;
    for (size_t i = 0; i < COUNT_OF(likenesses); i++) {
        if (is_among(character, likenesses[i].characters))
            return likenesses[i].likeness;
    }
    if (character >= BRAILLE_BLANK && character <= BRAILLE_LAST)
        return braille_likeness(character - BRAILLE_BLANK);
    if (character >= U'─' && character <= U'╿')
        return '+';
    return character >= U'▀' && character <= U'▟' ? '#' : '?';
}

uint32_t ascii_console_likeness(uint32_t character)
{
    static const uint32_t heavy[] = U"━┃┏┓┗┛┣┫┳┻╋";
    static const uint32_t light[] = U"─│┌┐└┘├┤┬┴┼";
    if (character <= LAST_ASCII || is_among(character, "·ÄÇÉÑÖÜßàáâäçèéêëíîñóôöúü"))
        return character;
    for (size_t i = 0; light[i]; i++) {
        if (character == heavy[i] || character == light[i])
            return light[i];
    }
    return ascii_likeness(character);
}
