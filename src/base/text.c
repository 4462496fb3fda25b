#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"

const char *text_string(const struct text *text)
{
    return text->length ? text->bytes : "";
}

void text_clear(struct text *text)
{
    text->length = 0;
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

char *text_extend(struct text *text, size_t count)
{
    if (!text->bytes || text->length + count >= text->capacity) {
        text->capacity = 2 * (text->length + count) + 32;
        text->bytes = xreallocarray(text->bytes, text->capacity, 1);
    }
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_bytes(struct text *text, const char *bytes, size_t count)
{
    memcpy(text_extend(text, count), bytes, count);
}

void text_add_char(struct text *text, char character)
{
    *text_extend(text, 1) = character;
}

void text_repeat(struct text *text, const char *string, size_t times)
{
    for (size_t i = 0; i < times; i++)
        text_add(text, string);
}

void text_end_line(struct text *text)
{
    while (text->length > 0 && text->bytes[text->length - 1] == ' ')
        text->length--;
    text_add_char(text, '\n');
}

void text_printf(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_vprintf(struct text *text, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int count = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (count > 0)
        vsnprintf(text_extend(text, (size_t)count), (size_t)count + 1, format, arguments);
}

void text_add_count(struct text *text, uint64_t count)
{
    uint64_t unit = 1;
    while (count / unit >= 1000)
        unit *= 1000;
    text_printf(text, "%u", (unsigned)(count / unit));
    while ((unit /= 1000) > 0)
        text_printf(text, ",%03u", (unsigned)(count / unit % 1000));
}

void text_add_separator(struct text *text, size_t index, size_t count, const char *conjunction)
{
    if (index > 0 && index + 1 == count)
        text_printf(text, " %s ", conjunction);
    else if (index > 0)
        text_add(text, ", ");
}

size_t text_fit_line(const char *string, size_t width, const char **rest)
{
    const char *end = string;
    const char *space = NULL;
    for (size_t used = 0; *end && *end != '\n' && used < MAX(width, 1); used++) {
        if (*end == ' ')
            space = end;
        utf8_next(&end);
    }
    if (*end && *end != '\n' && *end != ' ' && space)
        end = space;
    *rest = *end == '\n' ? end + 1 : end + strspn(end, " ");
    return (size_t)(end - string);
}

void text_add_wrapped(struct text *text, const char *paragraph, size_t indent, size_t width)
{
    const char *last_line = text_string(text) + text->length;
    while (last_line > text_string(text) && last_line[-1] != '\n')
        last_line--;
    size_t used = utf8_length(last_line);

    do {
        const char *line = paragraph;
        text_add_bytes(text, line, text_fit_line(line, width - MIN(used, width), &paragraph));
        text_add_char(text, '\n');
        if (*paragraph)
            text_repeat(text, " ", indent);
        used = indent;
    } while (*paragraph);
}

void capitalise(char *string)
{
    *string = (char)toupper((unsigned char)*string);
}
