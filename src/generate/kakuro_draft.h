/* A Kakuro in the making: a layout full of digits, which can change, and the sums that
 * they give. */
#ifndef GRIDWIT_GENERATE_KAKURO_DRAFT_H
#define GRIDWIT_GENERATE_KAKURO_DRAFT_H

#include "generate/kakuro_layout.h"
#include "puzzle/puzzle.h"

enum {
    KAKURO_DIGITS = 9,
    KAKURO_MAX_CELLS = KAKURO_MAX_SIZE * KAKURO_MAX_SIZE,
    KAKURO_MAX_RUNS = KAKURO_MAX_CELLS, /* a cell has two runs, and a run two cells or more */
};

struct kakuro_run {
    uint16_t size;
    uint16_t cells[KAKURO_MAX_RUN];
};

struct kakuro_cell {
    int x, y; /* as in the layout */
    uint16_t runs[KAKURO_AXES];
};

struct kakuro_fill {
    uint8_t digits[KAKURO_MAX_CELLS];
    uint8_t sums[KAKURO_MAX_RUNS];
};

struct kakuro_draft {
    int width, height; /* as in the layout */
    size_t cell_count, run_count;
    struct kakuro_cell cells[KAKURO_MAX_CELLS];
    struct kakuro_run runs[KAKURO_MAX_RUNS];
    struct kakuro_fill fill;
};

/* Fills the layout with random digits in a zeroed draft; false if a cell was left without one. */
bool kakuro_draft_start(struct kakuro_draft *draft, const struct kakuro_layout *layout,
                        struct rng *rng);

/* Gives the cell another digit, and its old one to the cells of its runs that had the new one.
 * Returns false, changing nothing, if that would repeat a digit in a run. */
bool kakuro_draft_change(struct kakuro_draft *draft, size_t cell, int digit);

/* The caller calls puzzle_free(). */
struct puzzle *kakuro_draft_build(const struct kakuro_draft *draft);

#endif
