#include "format/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#ifdef HAVE_JANSSON
#include <jansson.h>
#endif

#include "base/alloc.h"
#include "base/words.h"

enum {
    LARGEST_INT = 999999999,
};

/* Follows the brackets of a text, so that its end and its depth are known before it is parsed. */
struct nesting {
    int depth;
    bool in_string;
};

static bool follow(struct nesting *nesting, const char *text, size_t line, struct error *error)
{
    for (; *text; text++) {
        if (nesting->in_string && *text == '\\' && text[1])
            text++;
        else if (*text == '"')
            nesting->in_string = !nesting->in_string;
        else if (!nesting->in_string)
            nesting->depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
        if (nesting->depth > MAX_JSON_DEPTH)
            return error_set(error, line, "the JSON nests deeper than the limit of %d levels",
                             MAX_JSON_DEPTH);
    }
    return true;
}

/* Cleans only what lies between the strings, so that a name stays as it was written. */
static void add_exact(struct text *text, const char *line)
{
    struct text between = {0};
    while (*line) {
        size_t length = strcspn(line, "\"");
        text_clear(&between);
        text_add_bytes(&between, line, length);
        lines_make_plain(&between);
        text_add(text, text_string(&between));
        line += length;
        for (length = *line == '"'; line[length] && line[length] != '"';)
            length += line[length] == '\\' && line[length + 1] ? 2 : 1;
        length += line[length] == '"';
        text_add_bytes(text, line, length);
        line += length;
    }
    text_free(&between);
}

bool json_take_text(struct lines *lines, struct text *text, struct error *error)
{
    struct nesting nesting = {0};
    size_t first = lines->next.taken + 1;
    for (const char *line; (line = lines_peek(lines));) {
        size_t start = text->length;
        const char *exact = lines_peek_exact(lines);
        if (lines->number == first)
            exact = strchr(exact, *line);
        if (exact && lines->exact)
            add_exact(text, exact);
        else
            text_add(text, line);
        text_add_char(text, '\n');
        lines_take(lines);
        if (!follow(&nesting, text->bytes + start, lines->number, error))
            return false;
        if (nesting.in_string)
            return error_set(error, lines->number, "a string of the JSON has no closing quote");
        if (nesting.depth <= 0)
            return true;
    }
    return error_set(error, first, "the JSON that starts here has no closing bracket");
}

#ifdef HAVE_JANSSON

bool json_is_available(void)
{
    return true;
}

static enum json_shape shape_of(const json_t *from)
{
    static const enum json_shape shapes[] = {
        [JSON_OBJECT] = SHAPE_OBJECT,  [JSON_ARRAY] = SHAPE_ARRAY, [JSON_STRING] = SHAPE_STRING,
        [JSON_INTEGER] = SHAPE_NUMBER, [JSON_REAL] = SHAPE_NUMBER, [JSON_TRUE] = SHAPE_TRUE,
        [JSON_FALSE] = SHAPE_FALSE,    [JSON_NULL] = SHAPE_NULL,
    };
    return shapes[json_typeof(from)];
}

static void copy(struct json *to, json_t *from)
{
    to->shape = shape_of(from);
    to->number = json_number_value(from);
    to->string = to->shape == SHAPE_STRING ? xstrdup(json_string_value(from)) : NULL;
    to->count = json_array_size(from) + json_object_size(from);
    to->items = to->count ? xcalloc(to->count, sizeof *to->items) : NULL;
    void *member = json_object_iter(from);
    for (size_t i = 0; i < to->count; i++) {
        if (member) {
            to->items[i].key = xstrdup(json_object_iter_key(member));
            copy(&to->items[i], json_object_iter_value(member));
            member = json_object_iter_next(from, member);
        } else {
            copy(&to->items[i], json_array_get(from, i));
        }
    }
}

struct json *json_parse(const char *text, size_t line, struct error *error)
{
    if (!follow(&(struct nesting){0}, text, line, error))
        return NULL;
    /* As reals, an id or a seed of any length is no fault. */
    json_error_t fault;
    json_t *parsed = json_loads(text, JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &fault);
    if (!parsed) {
        error_set(error, line + (size_t)MAX(fault.line - 1, 0), "the JSON is malformed: %s",
                  fault.text);
        return NULL;
    }
    struct json *json = xcalloc(1, sizeof *json);
    copy(json, parsed);
    json_decref(parsed);
    return json;
}

#else

bool json_is_available(void)
{
    return false;
}

struct json *json_parse(const char *text, size_t line, struct error *error)
{
    (void)text;
    error_set(error, line,
              "this holds JSON, which needs the Jansson library; install it (Debian package: "
              "libjansson-dev) and build gridwit again");
    return NULL;
}

#endif

static void free_parts(struct json *json)
{
    for (size_t i = 0; i < json->count; i++)
        free_parts(&json->items[i]);
    free(json->items);
    free(json->key);
    free(json->string);
}

void json_free(struct json *json)
{
    if (json)
        free_parts(json);
    free(json);
}

const struct json *json_member(const struct json *object, const char *key)
{
    for (size_t i = 0; object && object->shape == SHAPE_OBJECT && i < object->count; i++) {
        if (strcasecmp(object->items[i].key, key) == 0)
            return &object->items[i];
    }
    return NULL;
}

size_t json_length(const struct json *array)
{
    return array && array->shape == SHAPE_ARRAY ? array->count : 0;
}

const struct json *json_item(const struct json *array, size_t index)
{
    return index < json_length(array) ? &array->items[index] : NULL;
}

bool json_is_set(const struct json *json)
{
    return json &&
           (json->shape == SHAPE_TRUE || json->number != 0 || json->count || *json_text(json));
}

const char *json_text(const struct json *json)
{
    return json && json->string ? json->string : "";
}

bool json_to_int(const struct json *json, int *number)
{
    if (!json)
        return false;
    double value = json->number;
    if (json->shape != SHAPE_NUMBER && !words_to_real(json_text(json), &value))
        return false;
    if (value != floor(value) || fabs(value) > LARGEST_INT)
        return false;
    *number = (int)value;
    return true;
}
