/* A Sudoku, a killer or a variant of either, as the f-puzzles editor describes it. A rule that
 * gridwit lacks is refused by name. */
#ifndef GRIDWIT_FORMAT_SUDOKU_FPUZZLES_H
#define GRIDWIT_FORMAT_SUDOKU_FPUZZLES_H

#include "format/json.h"
#include "puzzle/puzzle.h"

bool fpuzzles_describes(const struct json *object);

/* The caller frees the puzzle. */
struct puzzle *fpuzzles_build(const struct json *object, size_t line, struct error *error);

#endif
