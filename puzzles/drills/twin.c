#include "twin.h"

#include <stdlib.h>

#include "puzzle/draft.h"
#include "puzzle/names.h"

/* Where each column, row and digit goes. */
struct symmetry {
    int columns[MAX_DIGIT], rows[MAX_DIGIT], digits[MAX_DIGIT + 1];
    bool transposed;
    bool inverted; /* high digits and low change places, which keeps a sum a sum */
};

static void count_up(int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = i;
}

static void move_lines(const struct puzzle *puzzle, int *lines, int band, struct rng *rng)
{
    int size = puzzle->width;
    if (puzzle_has_clues(puzzle)) {
        bool reflected = rng_below(rng, 2);
        for (int i = 0; i < size; i++)
            lines[i] = reflected ? size - 1 - i : i;
        return;
    }
    count_up(lines, size);
    for (int first = 0; first < size; first += band)
        rng_shuffle(rng, lines + first, (size_t)band, sizeof *lines);
    rng_shuffle(rng, lines, (size_t)(size / band), (size_t)band * sizeof *lines);
}

static struct symmetry draw_symmetry(const struct puzzle *puzzle, struct rng *rng)
{
    struct symmetry symmetry = {0};
    symmetry.transposed = puzzle->box_width == puzzle->box_height && rng_below(rng, 2);
    move_lines(puzzle, symmetry.columns, puzzle->box_width, rng);
    move_lines(puzzle, symmetry.rows, puzzle->box_height, rng);
    count_up(symmetry.digits, MAX_DIGIT + 1);
    if (!puzzle_has_clues(puzzle))
        rng_shuffle(rng, symmetry.digits + 1, (size_t)puzzle->max_digit, sizeof(int));
    else
        symmetry.inverted = !kinds[puzzle->kind].has_operators && rng_below(rng, 2);
    for (int digit = 1; symmetry.inverted && digit <= puzzle->max_digit; digit++)
        symmetry.digits[digit] = puzzle->max_digit + 1 - digit;
    return symmetry;
}

static size_t move_cell(const struct symmetry *symmetry, const struct puzzle *puzzle, size_t cell)
{
    int column = symmetry->columns[puzzle->cells[cell].x];
    int row = symmetry->rows[puzzle->cells[cell].y];
    return symmetry->transposed ? puzzle_cell_at(puzzle, row, column)
                                : puzzle_cell_at(puzzle, column, row);
}

static struct puzzle *move_puzzle(const struct symmetry *symmetry, const struct puzzle *puzzle)
{
    struct draft *draft = draft_new(puzzle->kind, puzzle->width, puzzle->height, 0);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        const struct cell *to = &puzzle->cells[move_cell(symmetry, puzzle, cell)];
        const struct group *cage = puzzle_group_of(puzzle, cell, ROLE_CAGE);
        draft_set_cell(draft, to->x, to->y, symmetry->digits[puzzle->givens[cell]]);
        if (cage)
            draft_set_cage(draft, to->x, to->y, (size_t)cage->number);
    }
    FOR_EACH_GROUP (cage, puzzle) {
        int value = cage->target.value;
        if (symmetry->inverted)
            value = (int)cage->size * (puzzle->max_digit + 1) - value;
        if (cage->role == ROLE_CAGE)
            draft_set_cage_clue(draft, (size_t)cage->number, cage->op, target_from_int(value), 0);
    }
    return draft_finish(draft, &(struct error){0});
}

struct puzzle *twin_of(const struct puzzle *puzzle, struct rng *rng)
{
    struct symmetry symmetry = draw_symmetry(puzzle, rng);
    return move_puzzle(&symmetry, puzzle);
}

void twin_add(struct hoard *hoard, enum technique technique, const struct found_drill *drill,
              struct rng *rng)
{
    const struct puzzle *puzzle = drill->puzzle;
    struct symmetry symmetry = draw_symmetry(puzzle, rng);
    struct puzzle *twin = move_puzzle(&symmetry, puzzle);
    if (!twin)
        return;

    struct grid grid = grid_new(twin);
    uint8_t *solution = xcalloc(twin->cell_count, sizeof *solution);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        size_t to = move_cell(&symmetry, puzzle, cell);
        solution[to] = (uint8_t)symmetry.digits[drill->solution[cell]];
        grid.values[to] = (uint8_t)symmetry.digits[drill->grid.values[cell]];
        grid.candidates[to] = 0;
        FOR_EACH_DIGIT (digit, drill->grid.candidates[cell])
            grid.candidates[to] |= digit_bit(symmetry.digits[digit]);
    }
    hoard_add_drill(hoard, technique, (struct origin){twin, solution, NO_NUMBER, true}, &grid);
    free(solution);
    grid_free(&grid);
    puzzle_free(twin);
}
