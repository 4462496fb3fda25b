/* Shortens text without splitting a UTF-8 character, as printf's "%.40s" and snprintf() can. */
#ifndef GRIDWIT_BASE_EXCERPT_H
#define GRIDWIT_BASE_EXCERPT_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

enum {
    LONGEST_EXCERPT = 200,
};

struct excerpt {
    char text[LONGEST_EXCERPT + 1];
};

/* As much of the string's start as fits in `bytes`. It is returned by value, so that
 * `excerpt(word, 40).text` can be passed straight to printf. */
struct excerpt excerpt(const char *string, size_t bytes);

/* Only the string's first character. */
struct excerpt excerpt_character(const char *string);

/* Like vsnprintf(), but leaves out a character that fits only in part. */
void excerpt_vprintf(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

#endif
