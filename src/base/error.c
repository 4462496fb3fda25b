#include "base/error.h"

#include <stdarg.h>

#include "base/utf8.h"

bool error_set(struct error *error, size_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    excerpt_vprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    utf8_make_printable(error->message);
    error->line = line;
    return false;
}
