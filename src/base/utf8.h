/* UTF-8, whatever the locale. */
#ifndef GRIDWIT_BASE_UTF8_H
#define GRIDWIT_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4,
    UTF8_INVALID = 0xFFFD,
};

/* Decodes one character and moves past it. A malformed byte gives UTF8_INVALID; the end gives 0. */
uint32_t utf8_next(const char **string);

/* Writes one character, without a terminator, and returns its number of bytes. */
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* The number of characters. */
size_t utf8_length(const char *string);

/* Removes the last character if its later bytes have been cut off. */
void utf8_drop_unfinished(char *string);

/* Whether a terminal would act on this character instead of showing it. */
bool utf8_is_control(uint32_t character);

/* Replaces control characters and malformed bytes by '?', but a tab by a space, in place. */
void utf8_make_printable(char *string);

#endif
