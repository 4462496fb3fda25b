#include "support/planted.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "exact/exact.h"
#include "puzzle/draft.h"
#include "support/test.h"

enum {
    MAX_SQUARES = 32 * 32,
    MAX_CAGE = 6,
};

struct seedbed {
    struct rng *rng;
    struct draft *draft;
    enum kind kind;
    int size;
    uint8_t values[MAX_SQUARES]; /* for each square; 0 for a block */
    bool caged[MAX_SQUARES];
};

static int random_below(struct seedbed *bed, int limit)
{
    return (int)rng_below(bed->rng, (size_t)limit);
}

/* Completes a Sudoku from a few random values; without boxes, shuffles a cyclic square. */
static void fill_lines(struct seedbed *bed)
{
    int size = bed->size;
    int order[3][MAX_DIGIT];
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        for (int n = 0; n < MAX_DIGIT; n++)
            order[i][n] = n;
        rng_shuffle(bed->rng, order[i], (size_t)size, sizeof order[i][0]);
    }
    if (!kinds[bed->kind].has_boxes) {
        for (int i = 0; i < size * size; i++)
            bed->values[i] =
                (uint8_t)(order[2][(order[0][i % size] + order[1][i / size]) % size] + 1);
        return;
    }
    struct draft *draft = draft_new(KIND_SUDOKU, size, size, 0);
    for (int n = 0; n + 1 < size; n++)
        draft_set_cell(draft, order[0][n], order[1][n], order[2][n] + 1);
    struct puzzle *seed = draft_finish(draft, &(struct error){0});
    assert_int_not_equal(exact_solve(seed, &(struct budget){0}, bed->values, NULL), VERDICT_NONE);
    puzzle_free(seed);
}

static void give_clue(struct seedbed *bed, size_t cage, const int *squares, int count)
{
    int sum = 0;
    int product = 1;
    int largest = 1;
    for (int i = 0; i < count; i++) {
        sum += bed->values[squares[i]];
        product *= bed->values[squares[i]];
        largest = MAX(largest, bed->values[squares[i]]);
        draft_set_cage(bed->draft, squares[i] % bed->size, squares[i] / bed->size, cage);
    }
    const int targets[] = {
        [OP_SUM] = sum,
        [OP_PRODUCT] = product,
        [OP_DIFFERENCE] = 2 * largest - sum,
        [OP_QUOTIENT] = largest * largest % product ? -1 : largest * largest / product,
    };
    enum operator_sign op = (enum operator_sign)(OP_SUM + random_below(bed, 4));
    bool only_sums = kinds[bed->kind].distinct_clues;
    if (only_sums || targets[op] < 0)
        op = OP_SUM;
    draft_set_cage_clue(bed->draft, cage, !only_sums && rng_chance(bed->rng, 0.15) ? OP_HIDDEN : op,
                        target_from_int(targets[op]), 0);
}

static void grow_cage(struct seedbed *bed, size_t cage, int first)
{
    int size = bed->size;
    int squares[MAX_CAGE] = {first};
    int count = 1;
    digit_set held = digit_bit(bed->values[first]);
    bed->caged[first] = true;
    for (int tries = 1 + random_below(bed, 9); tries > 0 && count < MAX_CAGE; tries--) {
        int from = squares[random_below(bed, count)];
        int way = random_below(bed, 3);
        int x = from % size + (way == 0) - (way == 1);
        int y = from / size + (way == 2);
        int square = y * size + x;
        if (x < 0 || x >= size || y >= size || bed->caged[square] ||
            (kinds[bed->kind].distinct_clues && has_digit(held, bed->values[square])))
            continue;
        bed->caged[square] = true;
        held |= digit_bit(bed->values[square]);
        squares[count++] = square;
    }
    give_clue(bed, cage, squares, count);
}

static void plant_lines(struct seedbed *bed)
{
    fill_lines(bed);
    size_t cages = 0;
    for (int i = 0; i < bed->size * bed->size; i++) {
        if (kinds[bed->kind].has_cages && !bed->caged[i])
            grow_cage(bed, cages++, i);
        else if (!kinds[bed->kind].has_cages && rng_chance(bed->rng, 0.4))
            draft_set_cell(bed->draft, i % bed->size, i / bed->size, bed->values[i]);
    }
}

/* The values from the next square on, up to a block or the edge. */
static digit_set run_from(const struct seedbed *bed, int x, int y, int dx, int dy)
{
    digit_set digits = 0;
    while ((x += dx) < bed->size && (y += dy) < bed->size && bed->values[y * bed->size + x])
        digits |= digit_bit(bed->values[y * bed->size + x]);
    return digits;
}

static int clue_for(struct seedbed *bed, digit_set digits)
{
    int sum = 0;
    FOR_EACH_DIGIT (digit, digits)
        sum += digit;
    return rng_chance(bed->rng, 0.03) ? 0 : sum;
}

static void plant_runs(struct seedbed *bed)
{
    for (int i = bed->size * bed->size; i-- > 0;) {
        int x = i % bed->size;
        int y = i / bed->size;
        digit_set across = run_from(bed, x, y, 1, 0);
        digit_set down = run_from(bed, x, y, 0, 1);
        int digit = 1 + random_below(bed, 9);
        if (x > 0 && y > 0 && !has_digit(across | down, digit)) {
            bed->values[i] = (uint8_t)digit;
            draft_set_cell(bed->draft, x, y, rng_chance(bed->rng, 0.05) ? digit : 0);
        } else {
            int down_sum = clue_for(bed, down);
            draft_set_sums(bed->draft, x, y, down_sum, clue_for(bed, across), 0);
        }
    }
}

struct planted planted_new(struct rng *rng, enum kind kind, int size)
{
    struct seedbed bed = {rng, draft_new(kind, size, size, 0), kind, size, {0}, {false}};
    (kinds[kind].has_lines ? plant_lines : plant_runs)(&bed);

    struct planted planted = {.puzzle = draft_finish(bed.draft, &(struct error){0})};
    assert_non_null(planted.puzzle);
    planted.solution = xcalloc(planted.puzzle->cell_count, sizeof *planted.solution);
    for (size_t cell = 0; cell < planted.puzzle->cell_count; cell++) {
        const struct cell *square = &planted.puzzle->cells[cell];
        planted.solution[cell] = bed.values[square->y * size + square->x];
    }
    return planted;
}

void planted_free(struct planted *planted)
{
    puzzle_free(planted->puzzle);
    free(planted->solution);
}

struct grid planted_position(struct rng *rng, const struct planted *planted, double filled,
                             double struck)
{
    const struct puzzle *puzzle = planted->puzzle;
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (rng_chance(rng, filled))
            grid_place(&grid, cell, planted->solution[cell]);
        FOR_EACH_DIGIT (digit, grid.candidates[cell]) {
            if (digit != planted->solution[cell] && rng_chance(rng, struck))
                grid.candidates[cell] &= ~digit_bit(digit);
        }
    }
    return grid;
}
