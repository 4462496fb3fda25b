#include "format/table/row.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "format/match.h"
#include "format/one_line.h"

static bool is_padding(char character, char separator)
{
    return (character == ' ' || character == '\t') && character != separator;
}

static const char *after_padding(const char *at, char separator)
{
    while (is_padding(*at, separator))
        at++;
    return at;
}

/* From just inside the opening quote. Returns the end of the field, or NULL if it has none. */
static const char *add_quoted(struct text *out, const char *at, struct lines *lines, char separator)
{
    while (at) {
        size_t length = strcspn(at, "\"");
        text_add_bytes(out, at, length);
        at += length;
        if (!*at) {
            text_add_char(out, '\n');
            lines_take(lines);
            at = lines_peek_exact(lines);
        } else if (at[1] == '"') {
            text_add_char(out, '"');
            at += 2;
        } else {
            at = after_padding(at + 1, separator);
            return !*at || *at == separator ? at : NULL;
        }
    }
    return NULL;
}

static const char *add_bare(struct text *out, const char *at, char separator)
{
    size_t length = strcspn(at, (const char[]){separator, '\0'});
    const char *end = at + length;
    while (length && is_padding(at[length - 1], separator))
        length--;
    text_add_bytes(out, at, length);
    return end;
}

/* How many asterisks stand on each side of a field in bold or italics. */
static size_t emphasis_of(const char *field, size_t length)
{
    size_t marks = strspn(field, "*");
    size_t inner = strcspn(field + marks, "*");
    bool is_wrapped = marks <= strlen("**") && inner && length == inner + 2 * marks &&
                      strspn(field + marks + inner, "*") == marks;
    /* Alone at the ends of a long field, they may be a Sudoku's empty cells. */
    return is_wrapped && !one_line_size(length) ? marks : 0;
}

/* Markdown has escapes, code spans, emphasis and <br> in place of quotes. */
static const char *add_marked_up(struct text *out, const char *at)
{
    static const char line_break[] = "<br>";
    size_t start = out->length;
    for (; *at && *at != '|'; at++) {
        if (starts_with(at, line_break)) {
            text_add_char(out, '\n');
            at += strlen(line_break) - 1;
        } else if (*at != '`') {
            at += *at == '\\' && at[1] && strchr("|_*", at[1]);
            text_add_char(out, *at);
        }
    }
    while (out->length > start && is_padding(out->bytes[out->length - 1], '|'))
        out->length--;
    text_add_char(out, '\0');
    char *field = out->bytes + start;
    size_t length = --out->length - start;
    size_t marks = emphasis_of(field, length);
    memmove(field, field + marks, length - 2 * marks);
    out->length -= 2 * marks;
    return at;
}

static const char *add_field(struct text *out, const char *at, struct lines *lines, char separator)
{
    at = after_padding(at, separator);
    /* ="0012" is how a spreadsheet is told to keep digits as text. */
    const char *quote = at + (*at == '=');
    if (*quote == '"') {
        struct lines_place place = lines->next;
        size_t offset = (size_t)(at - lines_peek_exact(lines));
        size_t length = out->length;
        const char *end = add_quoted(out, quote + 1, lines, separator);
        if (end)
            return end;
        out->length = length;
        if (lines->next.taken != place.taken) {
            lines_seek(lines, place);
            at = lines_peek_exact(lines) + offset;
        }
    }
    return separator == '|' ? add_marked_up(out, at) : add_bare(out, at, separator);
}

bool table_row_take(struct table_row *row, struct lines *lines, char separator)
{
    const char *line = lines_peek(lines);
    if (!line)
        return false;
    const char *at = lines_peek_exact(lines);
    row->line = lines->number;
    row->is_blank = !*line && !strchr(at, separator);
    row->is_rule = separator == '|' && words_hold_only(line, "-+=|: ") &&
                   (strstr(line, "--") || strstr(line, ":-") || strstr(line, "|-|"));
    row->starts.count = 0;
    text_clear(&row->fields);

    bool is_framed = separator == '|' && *after_padding(at, separator) == '|';
    for (at = row->is_blank ? "" : is_framed ? strchr(at, '|') + 1 : at;; at++) {
        LIST_PUSH(row->starts, row->fields.length);
        at = add_field(&row->fields, at, lines, separator);
        text_add_char(&row->fields, '\0');
        if (!*at || (is_framed && !*after_padding(at + 1, separator)))
            break;
    }
    lines_take(lines);
    return true;
}

void table_row_free(struct table_row *row)
{
    text_free(&row->fields);
    free(row->starts.items);
}

const char *table_row_field(const struct table_row *row, size_t column)
{
    return column < row->starts.count ? row->fields.bytes + row->starts.items[column] : "";
}

size_t table_row_filled(const struct table_row *row)
{
    size_t count = 0;
    for (size_t column = 0; column < row->starts.count; column++)
        count += *table_row_field(row, column) != '\0';
    return count;
}

void table_row_merge(struct table_row *row, size_t first, size_t count, const char *field)
{
    size_t *starts = row->starts.items + first;
    starts[0] = row->fields.length;
    text_add_bytes(&row->fields, field, strlen(field) + 1);
    memmove(starts + 1, starts + count, (row->starts.count - first - count) * sizeof *starts);
    row->starts.count -= count - 1;
}

bool table_field_precedes(const char *field, const char *next)
{
    uint64_t number;
    uint64_t next_number;
    if (words_to_unsigned(field, &number))
        return words_to_unsigned(next, &next_number) && next_number == number + 1;
    return isalpha((unsigned char)*field) && !field[1] && *next == *field + 1 && !next[1];
}

bool table_row_counts_up(const struct table_row *row, size_t first)
{
    const char *start = table_row_field(row, first);
    for (size_t column = first + 1; column < row->starts.count; column++) {
        if (!table_field_precedes(table_row_field(row, column - 1), table_row_field(row, column)))
            return false;
    }
    return first + 1 < row->starts.count && strchr("01Aa", *start) && !start[1];
}
