/* JSON as a plain tree. Jansson parses it, but is optional: no other file needs its header, and in
 * a build without it json_parse() fails with a message that says so. */
#ifndef GRIDWIT_FORMAT_JSON_H
#define GRIDWIT_FORMAT_JSON_H

#include "format/lines.h"

enum {
    MAX_JSON_DEPTH = 32,
};

enum json_shape {
    SHAPE_NULL,
    SHAPE_FALSE,
    SHAPE_TRUE,
    SHAPE_NUMBER,
    SHAPE_STRING,
    SHAPE_ARRAY,
    SHAPE_OBJECT,
};

struct json {
    enum json_shape shape;
    char *key;    /* of a member of an object; else NULL */
    char *string; /* of a string; else NULL */
    double number;
    size_t line; /* where it starts in the input, or 0 if that is not known */
    size_t count;
    struct json *items; /* of an array or an object, in the order written */
};

bool json_is_available(void);

/* `line` is where the text starts in its input. The caller calls json_free(). */
struct json *json_parse(const char *text, size_t line, struct error *error);
void json_free(struct json *json);

/* Takes the lines from the next, which starts with a bracket, to the one that closes it, and adds
 * them to `text`. Fails if none does, or if they nest too deep. It needs no Jansson. */
bool json_take_text(struct lines *lines, struct text *text, struct error *error);

/* Each of these takes NULL, or a value of another shape, for one that has nothing. */

/* The member with this key, in either case, or NULL. */
const struct json *json_member(const struct json *object, const char *key);

/* The number of an array's items, and one of them or NULL. */
size_t json_length(const struct json *array);
const struct json *json_item(const struct json *array, size_t index);

/* Whether it is anything but null, false, 0 or empty. */
bool json_is_set(const struct json *json);

/* A string's text, or "". */
const char *json_text(const struct json *json);

/* Reads a whole number of up to nine digits, which may be written as a string. */
bool json_to_int(const struct json *json, int *number);

#endif
