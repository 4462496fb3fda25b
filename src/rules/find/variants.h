/* Where the techniques of variants leave their details in a step, for their wording. */
#ifndef GRIDWIT_RULES_FIND_VARIANTS_H
#define GRIDWIT_RULES_FIND_VARIANTS_H

#include "rules/step.h"

/* A chain of inequalities. Its one part is its cells in order, each with its bound. */
enum {
    SLOPE_CELLS,
    SLOPE_FALLS = 0, /* among the numbers: it starts from its largest cell */
};

/* Crowded neighbours. The reasons are the crowd, with what is left to each. */
enum crowd_part {
    CROWD_LARGER, /* those of them that inequalities put above the cell */
    CROWD_SMALLER,
};

/* Cells in a row of signs. */
enum {
    ROW_CELLS,

    ROW_MOST_CELLS = 5,
    ROW_MOST_WAYS = 12, /* that a person would list */
};

struct row_ways {
    size_t count;
    uint8_t values[ROW_MOST_WAYS][ROW_MOST_CELLS];
};

/* The ways to fill some cells from their candidates. False if there are too many. */
bool row_list_ways(const struct grid *grid, const size_t *cells, size_t count,
                   struct row_ways *ways);

/* The law of leftovers. The groups are the lines, and then as many regions. */
enum leftover_part {
    LEFTOVER_IN,  /* cells of the lines that are outside the regions */
    LEFTOVER_OUT, /* and the reverse */
};

#endif
