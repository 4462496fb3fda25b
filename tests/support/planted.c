#include "support/planted.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "exact/exact.h"
#include "puzzle/builder.h"
#include "support/test.h"

enum {
    MAX_SQUARES = 32 * 32,
    MAX_CAGE = 6,
};

struct draft {
    struct rng *rng;
    struct builder *builder;
    enum kind kind;
    int size;
    uint8_t values[MAX_SQUARES]; /* for each square; 0 for a block */
    bool caged[MAX_SQUARES];
};

static int random_below(struct draft *draft, int limit)
{
    return (int)rng_below(draft->rng, (size_t)limit);
}

/* Completes a Sudoku from a few random values; without boxes, shuffles a cyclic square. */
static void fill_lines(struct draft *draft)
{
    int size = draft->size;
    int order[3][MAX_DIGIT];
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        for (int n = 0; n < MAX_DIGIT; n++)
            order[i][n] = n;
        rng_shuffle(draft->rng, order[i], (size_t)size, sizeof order[i][0]);
    }
    if (!kinds[draft->kind].has_boxes) {
        for (int i = 0; i < size * size; i++)
            draft->values[i] =
                (uint8_t)(order[2][(order[0][i % size] + order[1][i / size]) % size] + 1);
        return;
    }
    struct builder *builder = builder_new(KIND_SUDOKU, size, size, 0);
    for (int n = 0; n + 1 < size; n++)
        builder_set_cell(builder, order[0][n], order[1][n], order[2][n] + 1);
    struct puzzle *seed = builder_finish(builder, &(struct error){0});
    assert_int_not_equal(exact_solve(seed, &(struct budget){0}, draft->values, NULL), VERDICT_NONE);
    puzzle_free(seed);
}

static void give_clue(struct draft *draft, size_t cage, const int *squares, int count)
{
    int sum = 0;
    int product = 1;
    int largest = 1;
    for (int i = 0; i < count; i++) {
        sum += draft->values[squares[i]];
        product *= draft->values[squares[i]];
        largest = MAX(largest, draft->values[squares[i]]);
        builder_set_cage(draft->builder, squares[i] % draft->size, squares[i] / draft->size, cage);
    }
    const int targets[] = {
        [OP_SUM] = sum,
        [OP_PRODUCT] = product,
        [OP_DIFFERENCE] = 2 * largest - sum,
        [OP_QUOTIENT] = largest * largest % product ? -1 : largest * largest / product,
    };
    enum operator_sign op = (enum operator_sign)(OP_SUM + random_below(draft, 4));
    bool only_sums = kinds[draft->kind].distinct_clues;
    if (only_sums || targets[op] < 0)
        op = OP_SUM;
    builder_set_cage_clue(draft->builder, cage,
                          !only_sums && rng_chance(draft->rng, 0.15) ? OP_HIDDEN : op,
                          target_from_int(targets[op]), 0);
}

static void grow_cage(struct draft *draft, size_t cage, int first)
{
    int size = draft->size;
    int squares[MAX_CAGE] = {first};
    int count = 1;
    digit_set held = digit_bit(draft->values[first]);
    draft->caged[first] = true;
    for (int tries = 1 + random_below(draft, 9); tries > 0 && count < MAX_CAGE; tries--) {
        int from = squares[random_below(draft, count)];
        int way = random_below(draft, 3);
        int x = from % size + (way == 0) - (way == 1);
        int y = from / size + (way == 2);
        int square = y * size + x;
        if (x < 0 || x >= size || y >= size || draft->caged[square] ||
            (kinds[draft->kind].distinct_clues && has_digit(held, draft->values[square])))
            continue;
        draft->caged[square] = true;
        held |= digit_bit(draft->values[square]);
        squares[count++] = square;
    }
    give_clue(draft, cage, squares, count);
}

static void plant_lines(struct draft *draft)
{
    fill_lines(draft);
    size_t cages = 0;
    for (int i = 0; i < draft->size * draft->size; i++) {
        if (kinds[draft->kind].has_cages && !draft->caged[i])
            grow_cage(draft, cages++, i);
        else if (!kinds[draft->kind].has_cages && rng_chance(draft->rng, 0.4))
            builder_set_cell(draft->builder, i % draft->size, i / draft->size, draft->values[i]);
    }
}

/* The values from the next square on, up to a block or the edge. */
static digit_set run_from(const struct draft *draft, int x, int y, int dx, int dy)
{
    digit_set digits = 0;
    while ((x += dx) < draft->size && (y += dy) < draft->size && draft->values[y * draft->size + x])
        digits |= digit_bit(draft->values[y * draft->size + x]);
    return digits;
}

static int clue_for(struct draft *draft, digit_set digits)
{
    int sum = 0;
    FOR_EACH_DIGIT (digit, digits)
        sum += digit;
    return rng_chance(draft->rng, 0.03) ? 0 : sum;
}

static void plant_runs(struct draft *draft)
{
    for (int i = draft->size * draft->size; i-- > 0;) {
        int x = i % draft->size;
        int y = i / draft->size;
        digit_set across = run_from(draft, x, y, 1, 0);
        digit_set down = run_from(draft, x, y, 0, 1);
        int digit = 1 + random_below(draft, 9);
        if (x > 0 && y > 0 && !has_digit(across | down, digit)) {
            draft->values[i] = (uint8_t)digit;
            builder_set_cell(draft->builder, x, y, rng_chance(draft->rng, 0.05) ? digit : 0);
        } else {
            int down_sum = clue_for(draft, down);
            builder_set_sums(draft->builder, x, y, down_sum, clue_for(draft, across), 0);
        }
    }
}

struct planted planted_new(struct rng *rng, enum kind kind, int size)
{
    struct draft draft = {rng, builder_new(kind, size, size, 0), kind, size, {0}, {false}};
    (kinds[kind].has_lines ? plant_lines : plant_runs)(&draft);

    struct planted planted = {.puzzle = builder_finish(draft.builder, &(struct error){0})};
    assert_non_null(planted.puzzle);
    planted.solution = xcalloc(planted.puzzle->cell_count, sizeof *planted.solution);
    for (size_t cell = 0; cell < planted.puzzle->cell_count; cell++) {
        const struct cell *square = &planted.puzzle->cells[cell];
        planted.solution[cell] = draft.values[square->y * size + square->x];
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
