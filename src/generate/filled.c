#include "generate/filled.h"

#include <string.h>

#include "puzzle/grid.h"
#include "puzzle/propagate.h"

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

/* The open cell with the fewest candidates, or NO_CELL. */
static size_t tightest_open_cell(const struct propagator *state)
{
    size_t tightest = NO_CELL;
    int fewest = MAX_DIGIT + 1;
    for (size_t cell = 0; cell < state->puzzle->cell_count && fewest > 2; cell++) {
        int count = digit_count(state->candidates[cell]);
        if (count > 1 && count < fewest) {
            fewest = count;
            tightest = cell;
        }
    }
    return tightest;
}

static bool guess_rest(struct propagator *state, struct rng *rng, size_t *tries_left)
{
    while (propagator_run(state)) {
        size_t cell = tightest_open_cell(state), length = state->trail.count;
        if (cell == NO_CELL)
            return true;
        if (*tries_left == 0)
            return false;
        --*tries_left;
        digit_set guess = digit_bit(random_digit(rng, state->candidates[cell]));
        propagator_keep(state, cell, guess);
        if (guess_rest(state, rng, tries_left))
            return true;
        propagator_undo(state, length);
        propagator_keep(state, cell, ~guess);
    }
    return false;
}

bool filled_puzzle(const struct puzzle *puzzle, struct rng *rng, struct budget *budget,
                   uint8_t *values)
{
    struct grid grid = grid_new(puzzle);
    struct propagator state = propagator_new(puzzle, grid.candidates);
    size_t tries_left = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        tries_left += !puzzle->givens[cell];
    bool filled = guess_rest(&state, rng, &tries_left);
    for (size_t cell = 0; filled && cell < puzzle->cell_count; cell++)
        values[cell] = (uint8_t)lowest_digit(state.candidates[cell]);
    budget_spend(budget, state.work);
    propagator_free(&state);
    grid_free(&grid);
    return filled;
}
