#include "cli/record.h"

#include <stdio.h>
#include <string.h>

void record_print_header(enum output_format format, const char *const *columns)
{
    for (size_t i = 0; format == OUTPUT_CSV && columns[i]; i++)
        printf("%s%c", columns[i], columns[i + 1] ? ',' : '\n');
}

struct record record_begin(struct text *out, enum output_format format, const char *const *columns)
{
    if (format == OUTPUT_JSON)
        text_add_char(out, '{');
    return (struct record){.out = out, .format = format, .columns = columns};
}

void record_add_json_string(struct text *out, const char *string)
{
    text_add_char(out, '"');
    for (; *string; string++) {
        if (*string == '"' || *string == '\\')
            text_add_char(out, '\\');
        if (*string == '\n')
            text_add(out, "\\n");
        else if ((unsigned char)*string < ' ')
            text_printf(out, "\\u%04x", (unsigned)*string);
        else
            text_add_char(out, *string);
    }
    text_add_char(out, '"');
}

/* A spreadsheet would run a field that starts like a formula, so it gets an apostrophe first.
 * So does one with apostrophes before that, for a reader to take off just one. */
static void add_csv_string(struct text *out, const char *string)
{
    bool has_padding = *string == ' ' || (*string && string[strlen(string) - 1] == ' ');
    bool quoted = has_padding || strpbrk(string, ",;\"\n");
    const char *start = string + strspn(string, "'");
    text_repeat(out, "\"", quoted);
    if (*start && strchr("=+-@", *start))
        text_add_char(out, '\'');
    for (; *string; string++) {
        text_repeat(out, "\"", *string == '"');
        text_add_char(out, *string);
    }
    text_repeat(out, "\"", quoted);
}

/* Leaves empty the CSV columns before `name`, or all that remain if it is NULL. */
static void skip_columns(struct record *record, const char *name)
{
    for (const char *column; (column = record->columns[record->fields]);) {
        text_repeat(record->out, ",", record->fields++ > 0);
        if (name && strcmp(column, name) == 0)
            return;
    }
}

static void begin_field(struct record *record, const char *name)
{
    if (record->format == OUTPUT_JSON)
        text_printf(record->out, "%s\"%s\":", record->fields++ ? "," : "", name);
    else
        skip_columns(record, name);
}

void record_string(struct record *record, const char *name, const char *value)
{
    begin_field(record, name);
    (record->format == OUTPUT_JSON ? record_add_json_string : add_csv_string)(record->out, value);
}

void record_unsigned(struct record *record, const char *name, uint64_t value)
{
    begin_field(record, name);
    text_printf(record->out, "%ju", (uintmax_t)value);
}

void record_real(struct record *record, const char *name, double value, int decimals)
{
    begin_field(record, name);
    text_printf(record->out, "%.*f", decimals, value);
}

void record_bool(struct record *record, const char *name, bool value)
{
    begin_field(record, name);
    text_add(record->out, value ? "true" : "false");
}

void record_json(struct record *record, const char *name, const char *json)
{
    begin_field(record, name);
    (record->format == OUTPUT_JSON ? text_add : add_csv_string)(record->out, json);
}

void record_end(struct record *record)
{
    if (record->format == OUTPUT_JSON)
        text_add_char(record->out, '}');
    else
        skip_columns(record, NULL);
    text_add_char(record->out, '\n');
}
