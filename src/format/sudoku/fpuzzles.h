/* A Sudoku, a killer or a variant of either, as the f-puzzles editor describes it. A rule that
 * gridwit lacks is refused by name. */
#ifndef GRIDWIT_FORMAT_SUDOKU_FPUZZLES_H
#define GRIDWIT_FORMAT_SUDOKU_FPUZZLES_H

#include "format/json.h"
#include "puzzle/puzzle.h"

bool fpuzzles_describes(const struct json *object);

/* The caller frees the puzzle. */
struct puzzle *fpuzzles_build(const struct json *object, size_t line, struct error *error);

/* The rest is shared with the writer. */
struct fpuzzles_rule {
    const char *name; /* of a field that is true; NULL if the rule has none */
    bool negative;    /* the name is instead an item of the list `negative` */
};

extern const struct fpuzzles_rule fpuzzles_rules[RULE_COUNT];

/* The box that a cell is in unless it says otherwise. At a prime size, that is its row. */
int fpuzzles_usual_box(int size, int x, int y);

#endif
