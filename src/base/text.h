/* A string that grows. A zeroed one is empty; its owner calls text_free(). */
#ifndef GRIDWIT_BASE_TEXT_H
#define GRIDWIT_BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

struct text {
    char *bytes;
    size_t length, capacity;
};

/* The contents, never NULL, valid until the next change. */
const char *text_string(const struct text *text) __attribute__((returns_nonnull));
void text_clear(struct text *text);
void text_free(struct text *text);

/* Lengthens the text by `count` bytes and returns them, for the caller to fill. */
char *text_extend(struct text *text, size_t count);

void text_add(struct text *text, const char *string);
void text_add_bytes(struct text *text, const char *bytes, size_t count);
void text_add_char(struct text *text, char character);
void text_repeat(struct text *text, const char *string, size_t times);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Makes the first letter of a string a capital. */
void capitalise(char *string);

/* Drops any trailing spaces, and adds a newline. */
void text_end_line(struct text *text);

/* A number with its thousands apart: 19,208. */
void text_add_count(struct text *text, uint64_t count);

/* What goes before item `index` of `count` in a list such as "a, b and c". */
void text_add_separator(struct text *text, size_t index, size_t count, const char *conjunction);

/* Adds a paragraph broken at `width` columns. Lines after the first begin with `indent` spaces;
 * the first continues the text's last line. */
void text_add_wrapped(struct text *text, const char *paragraph, size_t indent, size_t width);

/* How many bytes of `string` go on a line of `width` characters, breaking at a space or a newline.
 * `rest` is set to the start of the next line. */
size_t text_fit_line(const char *string, size_t width, const char **rest);

#endif
