#include "base/utf8.h"

#include <string.h>

static size_t encoded_size(uint32_t character)
{
    return character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
}

/* Of the character that starts with this byte, which is not ASCII. */
static size_t announced_size(unsigned char lead)
{
    return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

uint32_t utf8_next(const char **string)
{
    const unsigned char *bytes = (const unsigned char *)*string;
    if (!bytes[0])
        return 0;
    *string += 1;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return UTF8_INVALID;

    size_t size = announced_size(bytes[0]);
    uint32_t character = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (encoded_size(character) != size || surrogate || character > 0x10FFFF)
        return UTF8_INVALID;
    *string += size - 1;
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = encoded_size(character);
    for (size_t i = size - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(lead[size] | character);
    return size;
}

size_t utf8_length(const char *string)
{
    size_t length = 0;
    while (utf8_next(&string))
        length++;
    return length;
}

void utf8_drop_unfinished(char *string)
{
    char *end = string + strlen(string);
    char *last = end;
    while (last > string && (*--last & 0xC0) == 0x80)
        continue;
    unsigned char lead = (unsigned char)*last;
    if (lead >= 0xC0 && (size_t)(end - last) < announced_size(lead))
        *last = '\0';
}

bool utf8_is_control(uint32_t character)
{
    bool reorders_text = (character >= 0x2028 && character <= 0x202E) ||
                         (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders_text;
}

void utf8_make_printable(char *string)
{
    char *out = string;
    for (const char *in = string; *in;) {
        const char *start = in;
        uint32_t character = utf8_next(&in);
        if (utf8_is_control(character) || character == UTF8_INVALID) {
            *out++ = character == '\t' ? ' ' : '?';
        } else {
            memmove(out, start, (size_t)(in - start));
            out += in - start;
        }
    }
    *out = '\0';
}
