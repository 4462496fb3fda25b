/* Puzzles in JSON, or in nested lists as a program's source has them. Only JSON with objects or
 * escapes needs Jansson. A text with several puzzles stays until the last has been read. */
#include <stdlib.h>
#include <string.h>

#include "format/json_search.h"
#include "format/literal.h"

static bool recognises(const char *line)
{
    return literal_start(line) && !literal_is_minizinc(line);
}

static struct json *read_json_text(struct lines *lines, struct lines_place start,
                                   struct error *error)
{
    lines_seek(lines, start);
    char *line = lines_peek(lines);
    const char *value = literal_start(line);
    if (*value != '{' && *value != '[') {
        family_declines(error);
        return NULL;
    }
    memmove(line, value, strlen(value) + 1);
    struct text text = {0};
    struct json *json = NULL;
    bool is_closed = json_take_text(lines, &text, error);
    while (text.length && strchr(" ;\n", text.bytes[text.length - 1]))
        text.bytes[--text.length] = '\0';
    if (!strchr(text_string(&text), '"'))
        family_declines(error);
    else if (is_closed)
        json = json_parse(text_string(&text), start.taken + 1, error);
    text_free(&text);
    return json;
}

/* Sets `*is_json` unless the text is a mere list, which may be something else's. */
static struct json *read_value(struct source *source, bool *is_json, struct error *error)
{
    struct lines *lines = &source->lines;
    struct lines_place start = lines->next;
    struct json *list;
    enum literal_outcome outcome = literal_read(lines, &list);
    if (outcome == LITERAL_LIST)
        return list;
    struct json_finds finds = {0};
    if (outcome == LITERAL_UNCLOSED)
        json_search(source, list, &finds);
    free(finds.list.items);
    json_free(list);

    *is_json = outcome == LITERAL_JSON;
    if (*is_json)
        return read_json_text(lines, start, error);
    if (outcome == LITERAL_TOO_DEEP)
        error_set(error, lines->number, "the lists nest deeper than the limit of %d levels",
                  MAX_JSON_DEPTH);
    else if (finds.list.count)
        error_set(error, start.taken + 1, "the list that starts here has no closing bracket");
    else
        family_declines(error);
    return NULL;
}

static struct puzzle *read_json(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    struct lines_place start = lines->next;
    size_t line = start.taken + 1;
    bool is_json = false;
    struct json *value = read_value(source, &is_json, error);
    source->is_sure = is_json;
    if (!value)
        return NULL;
    struct json_finds finds = {0};
    json_search(source, value, &finds);
    if (!finds.list.count && is_json)
        LIST_PUSH(finds.list, (struct json_find){.record = value});

    size_t index = source->game_line == line ? source->game_offset : 0;
    struct puzzle *puzzle = NULL;
    if (index < finds.list.count) {
        const struct json_find *find = &finds.list.items[index];
        bool knows_line = index && find->value && find->value->line;
        puzzle = json_build(source, find, knows_line ? find->value->line : line, error);
    } else {
        family_declines(error);
    }
    if (!puzzle && finds.list.count > 1) {
        struct error cause = *error;
        error_set(error, cause.line, "in puzzle %zu of the list, %s", index + 1, cause.message);
    }
    source->is_sure |= finds.list.count > 1;
    source->took_all = true;
    source->took_part = index + 1 < finds.list.count;
    if (finds.list.count > 1) {
        source->game_line = line;
        source->game_offset = index + 1;
    }
    if (source->took_part)
        lines_seek(lines, start);
    free(finds.list.items);
    json_free(value);
    return puzzle;
}

const struct family json_family = {.name = "json", .recognises = recognises, .read = read_json};
