/* The kinds of puzzle, and the little that the model itself needs to know of each. */
#ifndef GRIDWIT_PUZZLE_KIND_H
#define GRIDWIT_PUZZLE_KIND_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

enum kind {
    KIND_KAKURO,
    KIND_KENKEN,
    KIND_SUDOKU,
    KIND_KILLER,
    KIND_COUNT,
};

enum {
    MAX_SIDE = 128, /* of any kind */
    MAX_GRID_CELLS = MAX_SIDE * MAX_SIDE,
};

struct kind_info {
    const char *name;  /* as typed: "kenken" */
    const char *title; /* as shown: "KenKen" */
    int min_size, max_size;
    int border;          /* rows and columns at the top left that hold only clues */
    bool has_lines;      /* square, with every value once in each row and column */
    bool has_boxes;      /* and once in each box, unless it is a variant that has none */
    bool has_cages;      /* every cell lies in a cage */
    bool has_operators;  /* a clue need not be a sum */
    bool distinct_clues; /* a run or cage repeats no value */
    const char *rules;   /* a paragraph for a newcomer */
};

extern const struct kind_info kinds[KIND_COUNT];

/* `error` may be NULL. */
bool kind_from_name(const char *name, enum kind *kind, struct error *error);

/* Whether the kind comes in this size; if not, the error names the sizes that it does. */
bool kind_check_size(enum kind kind, int width, int height, struct error *error);

/* The same for a variant, which may also have a size that no boxes fit. */
bool kind_check_any_size(enum kind kind, int width, int height, struct error *error);

/* The height of a box in a grid of this size, boxes being wider than tall; 0 if it has none. */
int kind_box_height(int size);

/* Reads "9" or "12x10". */
bool kind_parse_size(const char *word, int *width, int *height);

#endif
