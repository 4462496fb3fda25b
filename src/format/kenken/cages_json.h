/* A KenKen or killer as a JSON object with a list of "cages", which includes Gauguin's saves. */
#ifndef GRIDWIT_FORMAT_KENKEN_CAGES_JSON_H
#define GRIDWIT_FORMAT_KENKEN_CAGES_JSON_H

#include "format/json.h"
#include "puzzle/puzzle.h"

bool cages_json_holds(const struct json *object);

/* Returns a puzzle for puzzle_free(), or NULL. Either is placed at `line`. */
struct puzzle *cages_json_read(const struct json *object, size_t line, struct error *error);

#endif
