/* A Sudoku as a list: of its rows, each a list or a string, or of all its cells. */
#ifndef GRIDWIT_FORMAT_SUDOKU_NESTED_H
#define GRIDWIT_FORMAT_SUDOKU_NESTED_H

#include "format/family.h"
#include "format/json.h"

/* Whether the value is one, or near enough to be called a broken one. */
bool nested_is_sudoku(const struct json *list);

/* `line` serves for values that do not know their own. The caller frees the puzzle. */
struct puzzle *nested_read(struct source *source, const struct json *list, size_t line,
                           struct error *error);

#endif
