/* The native format, for those who read parts of it, or read it unfinished. */
#ifndef GRIDWIT_FORMAT_NATIVE_H
#define GRIDWIT_FORMAT_NATIVE_H

#include "format/lines.h"
#include "puzzle/draft.h"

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

/* Returns whether the field is well formed. */
bool native_square(const char *field, struct native_square *square);

/* Reads on past every fault, for the editor. `text` starts with a header, which is line
 * `first_line`. A square whose field is at fault gets a stand-in and is marked `wrong`, and a
 * Kakuro grows to hold fields that it has too many of. */
struct native_draft {
    struct draft *draft; /* for draft_free(); NULL without a sound header */
    size_t last_line;
    size_t lost_line; /* the first that says something which the draft does not hold, or 0 */
};
struct native_draft native_read_draft(const char *text, size_t first_line);

#endif
