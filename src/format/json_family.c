/* Puzzles in JSON, or in nested lists as a program's source has them. Only JSON with objects or
 * escapes needs Jansson. A text with several puzzles stays until the last has been read. */
#include <stdlib.h>
#include <string.h>

#include "format/json_search.h"
#include "format/literal.h"

struct json_document {
    struct json *value;
    struct json_finds finds;
    size_t done; /* how many of them have been read */
    size_t line, last_line;
};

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

void json_document_free(struct json_document *document)
{
    if (!document)
        return;
    free(document->finds.list.items);
    json_free(document->value);
    free(document);
}

static struct json_document *read_document(struct source *source, struct error *error)
{
    struct json_document found = {.line = source->lines.next.taken + 1};
    bool is_json = false;
    found.value = read_value(source, &is_json, error);
    source->is_sure = is_json;
    if (!found.value)
        return NULL;
    found.last_line = source->lines.next.taken;
    json_search(source, found.value, &found.finds);
    if (!found.finds.list.count && is_json)
        LIST_PUSH(found.finds.list, (struct json_find){.record = found.value});
    struct json_document *document = xmemdup(&found, 1, sizeof found);
    if (found.finds.list.count)
        return document;
    json_document_free(document);
    family_declines(error);
    return NULL;
}

static struct puzzle *read_json(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    struct lines_place start = lines->next;
    if (!source->document || source->document->line != start.taken + 1) {
        json_document_free(source->document);
        if (!(source->document = read_document(source, error)))
            return NULL;
    }
    struct json_document *document = source->document;
    size_t count = document->finds.list.count;
    const struct json_find *find = &document->finds.list.items[document->done++];
    bool knows_line = document->done > 1 && find->value && find->value->line;
    struct puzzle *puzzle =
        json_build(source, find, knows_line ? find->value->line : document->line, error);
    if (!puzzle && count > 1) {
        struct error cause = *error;
        error_set(error, cause.line, "in puzzle %zu of the list, %s", document->done,
                  cause.message);
    }
    source->is_sure |= count > 1;
    source->took_all = true;
    source->took_part = document->done < count;
    if (source->took_part) {
        lines_seek(lines, start);
        return puzzle;
    }
    while (lines->next.taken < document->last_line && lines_peek(lines))
        lines_take(lines);
    json_document_free(document);
    source->document = NULL;
    return puzzle;
}

const struct family json_family = {.name = "json", .recognises = recognises, .read = read_json};
