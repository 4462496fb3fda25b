/* The fields of the native format, one at a time. */
#ifndef GRIDWIT_FORMAT_NATIVE_H
#define GRIDWIT_FORMAT_NATIVE_H

#include "format/lines.h"
#include "puzzle/puzzle.h"

/* Whether the line is a header, such as "kakuro 12x10", and not a title, such as "Sudoku 512". */
bool native_is_header(const char *line);

/* Reads a puzzle whose lines are all parts of the line last taken. `parts` has newlines between
 * them, and is cut up. The caller frees the puzzle. */
struct puzzle *native_read_parts(struct lines *lines, char *parts, struct error *error);

/* A square of a Kakuro. A number that it lacks is 0. */
struct native_square {
    bool playable;
    int given;
    int down, across;
};

/* Each returns whether the field is well formed. */
bool native_value(const char *field, int max_digit, int *given);
bool native_square(const char *field, struct native_square *square);
bool native_is_label(const char *field);

/* The operation of a clue such as "12+", or OP_NONE; `length` is set to its number of digits. */
enum operator_sign native_operation(const char *text, size_t *length);

#endif
