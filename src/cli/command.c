#include "cli/command.h"

#include <stdio.h>

#include "base/utf8.h"

void command_describe_error(struct text *out, const char *source, const struct error *error)
{
    text_add(out, source ? source : "gridwit");
    if (error->line)
        text_printf(out, ":%zu", error->line);
    text_printf(out, ": %s\n", error->message);
}

void command_add_prose(struct text *out, const char *prose)
{
    enum {
        INDENT = 4,
        WIDTH = 79,
    };
    text_repeat(out, " ", INDENT);
    text_add_wrapped(out, prose, INDENT, WIDTH);
}

enum exit_status command_fail(const char *source, const struct error *error)
{
    struct text message = {0};
    command_describe_error(&message, source, error);
    fputs(text_string(&message), stderr);
    text_free(&message);
    return STATUS_BAD_INPUT;
}

enum exit_status command_refuse(const char *format, ...)
{
    struct error error = {0};
    va_list arguments;
    va_start(arguments, format);
    excerpt_vprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    utf8_make_printable(error.message);
    return command_fail(NULL, &error);
}
