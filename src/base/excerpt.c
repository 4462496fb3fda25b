#include "base/excerpt.h"

#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"

struct excerpt excerpt(const char *string, size_t bytes)
{
    size_t length = 0;
    for (const char *next = string;
         utf8_next(&next) && (size_t)(next - string) <= MIN(bytes, LONGEST_EXCERPT);)
        length = (size_t)(next - string);
    struct excerpt start = {""};
    memcpy(start.text, string, length);
    return start;
}

struct excerpt excerpt_character(const char *string)
{
    const char *end = string;
    utf8_next(&end);
    return excerpt(string, (size_t)(end - string));
}

void excerpt_vprintf(char *buffer, size_t size, const char *format, va_list arguments)
{
    if (vsnprintf(buffer, size, format, arguments) >= (int)size)
        utf8_drop_unfinished(buffer);
}
