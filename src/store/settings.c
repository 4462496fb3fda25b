#include "store/settings.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "base/utf8.h"

/* inih reports only the first bad line, takes an indented line to continue the one before, and
 * splits a long line in two. So it is given one line at a time, trimmed and of a safe length,
 * under the heading that is in force. */
enum {
    LONGEST_LINE = 190,
    MOST_FAULTS = 20,
};

struct settings_reader {
    const char *path;
    settings_handler *handler;
    void *owner;
    struct text *report;
    size_t line, faults;
    char heading[LONGEST_LINE + 1];
    bool heading_is_broken;
};

static void report_fault(struct settings_reader *reader, const char *cause)
{
    char *path = xstrdup(reader->path);
    utf8_make_printable(path);
    if (reader->line)
        text_printf(reader->report, "%s:%zu: %s\n", path, reader->line, cause);
    else
        text_printf(reader->report, "%s: %s\n", path, cause);
    free(path);
    reader->faults++;
}

static char *trim(char *string)
{
    size_t length = strlen(string);
    while (length > 0 && isspace((unsigned char)string[length - 1]))
        string[--length] = '\0';
    return string + strspn(string, " \t");
}

static int call_handler(void *user, const char *section, const char *name, const char *value)
{
    struct settings_reader *reader = user;
    char *padded = xstrdup(section);
    struct setting setting = {trim(padded), name, value, reader->line};
    struct error error = {0};
    if (!reader->handler(reader->owner, &setting, &error))
        report_fault(reader, error.message);
    free(padded);
    return true;
}

static void parse_heading(struct settings_reader *reader, const char *line)
{
    snprintf(reader->heading, sizeof reader->heading, "%s", line);
    utf8_drop_unfinished(reader->heading);
    reader->heading_is_broken = ini_parse_string(line, call_handler, reader) != 0;
    if (reader->heading_is_broken)
        report_fault(reader, "the heading lacks its ']', so its settings are ignored");
}

static void parse_setting(struct settings_reader *reader, const char *line)
{
    struct text fragment = {0};
    text_printf(&fragment, "%s\n%s\n", reader->heading, line);
    if (ini_parse_string(text_string(&fragment), call_handler, reader) != 0)
        report_fault(reader, "expected 'name = value' or a [heading]");
    text_free(&fragment);
}

static void parse_line(struct settings_reader *reader, char *bytes, size_t length)
{
    static const char byte_order_mark[] = "\uFEFF";
    bool is_text = strlen(bytes) == length;
    if (strncmp(bytes, byte_order_mark, strlen(byte_order_mark)) == 0)
        bytes += strlen(byte_order_mark);
    const char *line = trim(bytes);

    if (!is_text)
        report_fault(reader, "this line is not UTF-8 text");
    else if (!*line || *line == '#' || *line == ';')
        return;
    else if (strlen(line) > LONGEST_LINE)
        report_fault(reader, "this line is too long");
    else if (*line == '[')
        parse_heading(reader, line);
    else if (!reader->heading_is_broken)
        parse_setting(reader, line);
}

static void parse_file(struct settings_reader *reader, FILE *file)
{
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getline(&line, &capacity, file)) >= 0;) {
        reader->line++;
        if (reader->faults == MOST_FAULTS) {
            report_fault(reader, "too many faults; the rest of the file is ignored");
            break;
        }
        parse_line(reader, line, (size_t)length);
    }
    if (ferror(file))
        report_fault(reader, strerror(errno));
    free(line);
}

void settings_read(const char *path, settings_handler *handler, void *owner, struct text *report)
{
    struct settings_reader reader = {
        .path = path, .handler = handler, .owner = owner, .report = report};
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        report_fault(&reader, "not an ordinary file");
        return;
    }

    FILE *file = fopen(path, "r");
    if (file) {
        parse_file(&reader, file);
        fclose(file);
    } else if (errno != ENOENT && errno != ENOTDIR) {
        report_fault(&reader, strerror(errno));
    }
}
