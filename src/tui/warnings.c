#include "tui/warnings.h"

#include <string.h>

#include "base/utf8.h"

/* Where a whole line starts, or SIZE_MAX. */
static size_t find_line(const struct warnings *warnings, const char *line)
{
    const char *lines = text_string(&warnings->lines);
    size_t length = strlen(line);
    for (size_t at = 0; at < warnings->lines.length; at += strcspn(lines + at, "\n") + 1) {
        if (strncmp(lines + at, line, length) == 0 && lines[at + length] == '\n')
            return at;
    }
    return SIZE_MAX;
}

void warnings_add(struct warnings *warnings, const char *format, va_list arguments)
{
    struct text line = {0};
    text_vprintf(&line, format, arguments);
    if (line.length) {
        utf8_make_printable(line.bytes);
        if (find_line(warnings, line.bytes) == SIZE_MAX)
            text_printf(&warnings->lines, "%s\n", line.bytes);
    }
    text_free(&line);
}

void warnings_withdraw(struct warnings *warnings, const char *line)
{
    size_t at = find_line(warnings, line);
    if (at == SIZE_MAX)
        return;
    size_t length = strlen(line) + 1;
    struct text rest = {0};
    text_add_bytes(&rest, warnings->lines.bytes, at);
    text_add(&rest, warnings->lines.bytes + at + length);
    text_free(&warnings->lines);
    warnings->lines = rest;
    if (at < warnings->seen)
        warnings->seen -= length;
}

const char *warnings_unseen(const struct warnings *warnings)
{
    return warnings->seen < warnings->lines.length ? warnings->lines.bytes + warnings->seen : NULL;
}

void warnings_dismiss(struct warnings *warnings)
{
    warnings->seen = warnings->lines.length;
}

void warnings_free(struct warnings *warnings)
{
    text_free(&warnings->lines);
    warnings->seen = 0;
}
