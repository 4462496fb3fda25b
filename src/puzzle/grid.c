#include "puzzle/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

static struct grid grid_with_values(const struct puzzle *puzzle, const uint8_t *values)
{
    struct grid grid = {
        .puzzle = puzzle,
        .values = xmemdup(values, puzzle->cell_count, sizeof *grid.values),
        .candidates = xreallocarray(NULL, puzzle->cell_count, sizeof *grid.candidates),
    };
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        grid.candidates[cell] =
            values[cell] ? digit_bit(values[cell]) : puzzle->cells[cell].allowed;
    return grid;
}

struct grid grid_new(const struct puzzle *puzzle)
{
    return grid_with_values(puzzle, puzzle->givens);
}

struct grid grid_from_marks(const struct puzzle *puzzle, const uint8_t *values,
                            const digit_set *marks)
{
    struct grid grid = grid_with_values(puzzle, values);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (values[cell])
            continue;
        bool marked = marks && marks[cell];
        grid.candidates[cell] &= marked ? marks[cell] : ~grid_excluded(&grid, cell);
    }
    return grid;
}

struct grid grid_clone(const struct grid *grid)
{
    size_t count = grid->puzzle->cell_count;
    return (struct grid){
        .puzzle = grid->puzzle,
        .values = xmemdup(grid->values, count, sizeof *grid->values),
        .candidates = xmemdup(grid->candidates, count, sizeof *grid->candidates),
    };
}

void grid_copy(struct grid *to, const struct grid *from)
{
    size_t count = from->puzzle->cell_count;
    memcpy(to->values, from->values, count * sizeof *from->values);
    memcpy(to->candidates, from->candidates, count * sizeof *from->candidates);
}

void grid_free(struct grid *grid)
{
    free(grid->values);
    free(grid->candidates);
    *grid = (struct grid){0};
}

void grid_place(struct grid *grid, size_t cell, int digit)
{
    FOR_EACH_GROUP_OF (group, grid->puzzle, cell) {
        if (!group->distinct)
            continue;
        FOR_EACH_CELL (peer, group) {
            if (!grid->values[peer])
                grid->candidates[peer] &= ~digit_bit(digit);
        }
    }
    grid->values[cell] = (uint8_t)digit;
    grid->candidates[cell] = digit_bit(digit);
}

digit_set grid_excluded(const struct grid *grid, size_t cell)
{
    digit_set excluded = 0;
    FOR_EACH_GROUP_OF (group, grid->puzzle, cell) {
        if (!group->distinct)
            continue;
        FOR_EACH_CELL (peer, group) {
            if (peer != cell)
                excluded |= digit_bit(grid->values[peer]);
        }
    }
    return excluded;
}

size_t grid_open_count(const struct grid *grid)
{
    size_t count = 0;
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++)
        count += !grid->values[cell];
    return count;
}
