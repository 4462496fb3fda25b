#include "ui/ascii.h"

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
    {"─╌┄╴╶−–—", '-'}, {"━═╸╺", '='}, {"│┃║╎┆┊╵╷╹╻▏▕", '|'}, {"·⋅", '.'},   {"₀⁰", '0'},
    {"₁¹", '1'},       {"₂²", '2'},   {"₃³", '3'},           {"₄⁴", '4'},   {"₅⁵", '5'},
    {"₆⁶", '6'},       {"₇⁷", '7'},   {"₈⁸", '8'},           {"₉⁹", '9'},   {"×✗", 'x'},
    {"÷╱", '/'},       {"╲", '\\'},   {"…≈", '~'},           {"¬", '!'},    {"▸▶►→≥", '>'},
    {"◂◀◄←≤", '<'},    {"▾▼↓", 'v'},  {"▴▲↑", '^'},          {"•●★✓", '*'}, {"‘’", '\''},
    {"“”", '"'},       {"▁", '_'},    {"\u00A0", ' '},
};

/* Charts are made of Braille, so keep at least whether the dots are high or low. */
static uint32_t braille_likeness(uint32_t dots)
{
    if (dots & BRAILLE_UPPER_DOTS)
        return dots & BRAILLE_LOWER_DOTS ? ':' : '\'';
    return dots ? '.' : ' ';
}

uint32_t ascii_likeness(uint32_t character)
{
    if (character <= LAST_ASCII)
        return character;
    for (size_t i = 0; i < COUNT_OF(likenesses); i++) {
        for (const char *known = likenesses[i].characters; *known;) {
            if (utf8_next(&known) == character)
                return likenesses[i].likeness;
        }
    }
    if (character >= BRAILLE_BLANK && character <= BRAILLE_LAST)
        return braille_likeness(character - BRAILLE_BLANK);
    if (character >= U'─' && character <= U'╿')
        return '+';
    return character >= U'▀' && character <= U'▟' ? '#' : '?';
}
