/* Nested lists as programming languages write them: in any brackets, with or without commas, and
 * with '|' or ';' after each row. What is written around them, such as np.array(), is passed over.
 */
#ifndef GRIDWIT_FORMAT_LITERAL_H
#define GRIDWIT_FORMAT_LITERAL_H

#include "format/json.h"

enum literal_outcome {
    LITERAL_LIST,
    LITERAL_JSON, /* it has keys or escapes, so it is for json_parse() */
    LITERAL_TOO_DEEP,
    LITERAL_UNCLOSED,
    LITERAL_OTHER, /* other words follow it */
};

/* Where the list starts in a line such as "int grid[9][9] = {", or NULL if the line starts none. */
const char *literal_start(const char *line);

/* Whether the line starts an array in one of MiniZinc's own ways. */
bool literal_is_minizinc(const char *line);

/* Takes the lines of the list that the next line starts. Every value becomes a string. Whatever
 * the outcome, the caller calls json_free() on `*list`. */
enum literal_outcome literal_read(struct lines *lines, struct json **list);

#endif
