#include "generate/filled.h"

#include <string.h>

#include "puzzle/digits.h"

enum {
    TRIES_PER_CELL = 3, /* beyond that, starting again is quicker than backtracking */
};

struct filler {
    int size;
    int box_height; /* 1 without boxes, which makes each box a row */
    digit_set rows[MAX_DIGIT], columns[MAX_DIGIT], boxes[MAX_DIGIT];
    int tries_left;
    struct rng *rng;
    uint8_t *values;
};

static int box_at(const struct filler *filler, int x, int y)
{
    return y - y % filler->box_height + x * filler->box_height / filler->size;
}

static digit_set options_at(const struct filler *filler, int x, int y)
{
    return digits_up_to(filler->size) &
           ~(filler->rows[y] | filler->columns[x] | filler->boxes[box_at(filler, x, y)]);
}

/* Enters a value in an empty cell, or takes it out again. */
static void toggle(struct filler *filler, int x, int y, int digit)
{
    filler->values[y * filler->size + x] ^= (uint8_t)digit;
    filler->rows[y] ^= digit_bit(digit);
    filler->columns[x] ^= digit_bit(digit);
    filler->boxes[box_at(filler, x, y)] ^= digit_bit(digit);
}

/* The empty cell with the fewest options, or -1 in a full grid. */
static int tightest_cell(const struct filler *filler)
{
    int tightest = -1;
    int fewest = MAX_DIGIT + 1;
    for (int cell = 0; cell < filler->size * filler->size && fewest > 1; cell++) {
        if (filler->values[cell])
            continue;
        int count = digit_count(options_at(filler, cell % filler->size, cell / filler->size));
        if (count < fewest) {
            fewest = count;
            tightest = cell;
        }
    }
    return tightest;
}

static bool fill_rest(struct filler *filler)
{
    int cell = tightest_cell(filler);
    if (cell < 0)
        return true;
    int x = cell % filler->size;
    int y = cell / filler->size;
    for (digit_set options = options_at(filler, x, y); options && filler->tries_left-- > 0;) {
        int digit = random_digit(filler->rng, options);
        options &= ~digit_bit(digit);
        toggle(filler, x, y, digit);
        if (fill_rest(filler))
            return true;
        toggle(filler, x, y, digit);
    }
    return false;
}

void filled_grid(enum kind kind, int size, struct rng *rng, uint8_t *values)
{
    memset(values, 0, (size_t)size * (size_t)size);
    struct filler filler = {
        .size = size,
        .box_height = kinds[kind].has_boxes ? kind_box_height(size) : 1,
        .rng = rng,
        .values = values,
    };
    do
        filler.tries_left = TRIES_PER_CELL * size * size;
    while (!fill_rest(&filler));
}
