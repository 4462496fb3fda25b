/* A family of formats that the reader understands. Each lives in a file of its own, and has a row
 * in reader.c. */
#ifndef GRIDWIT_FORMAT_FAMILY_H
#define GRIDWIT_FORMAT_FAMILY_H

#include "format/lines.h"
#include "puzzle/puzzle.h"

/* An input, and what is kept from one of its puzzles to the next. */
struct source {
    struct lines lines;
    struct puzzle *blank; /* an empty Sudoku, since copying one is far quicker than building it */
};

struct family {
    const char *name;
    bool one_line; /* a puzzle is one line, and so may be given in place of a file's name */

    /* Whether a puzzle of this family, sound or broken, starts with this line. */
    bool (*recognises)(const char *line);

    /* Reads the puzzle that starts at the next line, taking at least that line. */
    struct puzzle *(*read)(struct source *source, struct error *error);
};

extern const struct family native_family, keen_family, solo_family, one_line_family;

#endif
