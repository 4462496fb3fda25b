#include "format/literal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "format/match.h"

enum {
    LONGEST_DECLARATION = 80,
};

static const char spaces[] = " \t";
static const char openers[] = "[{(";
static const char closers[] = "]})";

struct literal_scan {
    struct lines *lines;
    const char *at;
    enum literal_outcome outcome;
};

/* A list as far as it has been read. */
struct partial {
    LIST(struct json) items;
    size_t rows; /* how many of its first items are rows that a '|' or ';' has closed */
};

static bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

static const char *after_name(const char *at)
{
    while (isalnum((unsigned char)*at) || is_one_of(*at, "_.!"))
        at++;
    return at;
}

const char *literal_start(const char *line)
{
    if (!isalpha((unsigned char)*line))
        return is_one_of(*line, openers) ? line : NULL;
    size_t length = strcspn(line, "=\"'");
    bool is_assigned = line[length] == '=' && length < LONGEST_DECLARATION;
    const char *value = is_assigned ? line + length + 1 : line;
    value += strspn(value, spaces);
    if (is_assigned && !*value)
        return value;
    if (starts_with(value, "new "))
        return strchr(value, '{');
    value = after_name(value);
    return is_one_of(*value, is_assigned ? openers : "(") ? value : NULL;
}

bool literal_is_minizinc(const char *line)
{
    const char *start = literal_start(line);
    return start && start > line && (strstr(line, "array2d") || strncmp(start, "[|", 2) == 0);
}

static bool is_comment(const char *at)
{
    return *at == '#' || *at == '%' || (at[0] == '/' && at[1] == '/');
}

/* Moves to the next character that counts. False at the end of the input. */
static bool skip_space(struct literal_scan *scan)
{
    for (;;) {
        scan->at += strspn(scan->at, spaces);
        if (*scan->at && !is_comment(scan->at))
            return true;
        const char *line = lines_peek(scan->lines);
        if (!line)
            return false;
        scan->at = line;
        lines_take(scan->lines);
    }
}

static void add_string(struct literal_scan *scan, struct partial *list, const char *start,
                       size_t length)
{
    struct json value = {SHAPE_STRING, .string = xcalloc(length + 1, 1),
                         .line = scan->lines->number};
    memcpy(value.string, start, length);
    LIST_PUSH(list->items, value);
}

static void close_row(struct partial *list)
{
    size_t count = list->items.count - list->rows;
    if (!count)
        return;
    const struct json *first = &list->items.items[list->rows];
    struct json row = {SHAPE_ARRAY, .count = count, .items = xmemdup(first, count, sizeof *first),
                       .line = first->line};
    list->items.count = list->rows++;
    LIST_PUSH(list->items, row);
}

static void read_quoted(struct literal_scan *scan, struct partial *list)
{
    const char *start = scan->at + 1;
    size_t length = strcspn(start, *scan->at == '"' ? "\"\\" : "'");
    if (!is_one_of(start[length], "\"'")) {
        scan->outcome = start[length] ? LITERAL_JSON : LITERAL_OTHER;
        return;
    }
    add_string(scan, list, start, length);
    scan->at = start + length + 1;
}

/* A function's name, a range such as 1..9 and a setting such as dtype=int are no values. */
static void read_word(struct literal_scan *scan, struct partial *list)
{
    const char *word = scan->at;
    size_t length = strcspn(word, " \t,;|:[]{}()\"'");
    scan->at += length;
    bool is_function = isalpha((unsigned char)*word) && is_one_of(*scan->at, openers);
    const char *dot = memchr(word, '.', length);
    bool is_range = dot && dot > word && dot[1] == '.' && dot + 2 < scan->at &&
                    !memchr(dot + 2, '.', (size_t)(scan->at - dot - 2)) &&
                    length < sizeof "1..size";
    if (!is_function && !is_range && !memchr(word, '=', length))
        add_string(scan, list, word, length);
}

static struct json read_list(struct literal_scan *scan, int depth)
{
    struct partial list = {0};
    size_t line = scan->lines->number;
    bool lacks_value = true;
    for (scan->at++; scan->outcome == LITERAL_LIST;) {
        if (!skip_space(scan)) {
            scan->outcome = LITERAL_UNCLOSED;
            break;
        }
        char next = *scan->at;
        if (is_one_of(next, closers)) {
            scan->at++;
            break;
        }
        if (next == ':') {
            scan->outcome = LITERAL_JSON;
        } else if (is_one_of(next, openers) && depth == MAX_JSON_DEPTH) {
            scan->outcome = LITERAL_TOO_DEEP;
        } else if (is_one_of(next, openers)) {
            LIST_PUSH(list.items, read_list(scan, depth + 1));
        } else if (is_one_of(next, "|;")) {
            close_row(&list);
            scan->at++;
        } else if (next == ',') {
            if (lacks_value)
                add_string(scan, &list, "", 0);
            scan->at++;
        } else {
            (is_one_of(next, "\"'") ? read_quoted : read_word)(scan, &list);
        }
        lacks_value = is_one_of(next, ",|;");
    }
    if (list.rows)
        close_row(&list);
    return (struct json){SHAPE_ARRAY, .count = list.items.count, .items = list.items.items,
                         .line = line};
}

enum literal_outcome literal_read(struct lines *lines, struct json **list)
{
    struct literal_scan scan = {lines, literal_start(lines_peek(lines)), LITERAL_LIST};
    *list = xcalloc(1, sizeof **list);
    lines_take(lines);
    if (!scan.at || !skip_space(&scan) || !is_one_of(*scan.at, openers))
        return LITERAL_OTHER;
    **list = read_list(&scan, 1);
    if (scan.outcome != LITERAL_LIST)
        return scan.outcome;
    scan.at += strspn(scan.at, " \t;.");
    return !*scan.at || is_comment(scan.at) ? LITERAL_LIST : LITERAL_OTHER;
}
