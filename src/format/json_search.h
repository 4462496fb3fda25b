/* Finds the puzzles in a JSON value, wherever they lie and whatever their keys are called. */
#ifndef GRIDWIT_FORMAT_JSON_SEARCH_H
#define GRIDWIT_FORMAT_JSON_SEARCH_H

#include "base/list.h"
#include "format/family.h"
#include "format/json.h"

/* The place of a puzzle. Its pointers are into the value that was searched. */
struct json_find {
    const struct json *value;  /* NULL for a record that has no puzzle, among others that have */
    const struct json *rival;  /* another that could as well be the record's puzzle, or NULL */
    const struct json *record; /* the object that describes it, or NULL */
    const char *key;           /* its name, if it is one of several in an object; else NULL */
};

struct json_finds {
    LIST(struct json_find) list;
};

/* Adds them in the order written. */
void json_search(struct source *source, const struct json *value, struct json_finds *finds);

/* Builds one, with its name and level. The caller frees it. */
struct puzzle *json_build(struct source *source, const struct json_find *find, size_t line,
                          struct error *error);

#endif
