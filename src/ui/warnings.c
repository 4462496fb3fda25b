#include "ui/warnings.h"

#include <string.h>

#include "base/utf8.h"

void warnings_add(struct warnings *warnings, const char *format, va_list arguments)
{
    struct text line = {0};
    text_vprintf(&line, format, arguments);
    if (line.length) {
        utf8_make_printable(line.bytes);
        if (!strstr(text_string(&warnings->lines), line.bytes))
            text_printf(&warnings->lines, "%s\n", line.bytes);
    }
    text_free(&line);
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
