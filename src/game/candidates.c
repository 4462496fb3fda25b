#include "game/candidates.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/arrange.h"

/* A cell keeps a candidate if, with the cell fixed to it, some unstruck combination still fits. */
static bool fit_unstruck(const struct position *position, const struct group *group,
                         const digit_set *candidates, digit_set *kept)
{
    const struct puzzle *puzzle = position->puzzle;
    digit_set *trial = xmemdup(candidates, puzzle->cell_count, sizeof *trial);
    memset(kept, 0, group->size * sizeof *kept);
    for (size_t index = 0; index < group->combos.count; index++) {
        struct combo combo = group->combos.items[index];
        if (position->struck[group->index][index] ||
            !arrange_combo_fits(puzzle, group, candidates, combo))
            continue;
        for (size_t i = 0; i < group->size; i++) {
            size_t cell = group->cells[i];
            FOR_EACH_DIGIT (digit, candidates[cell] & combo.digits & ~kept[i]) {
                trial[cell] = digit_bit(digit);
                if (arrange_combo_fits(puzzle, group, trial, combo))
                    kept[i] |= digit_bit(digit);
            }
            trial[cell] = candidates[cell];
        }
    }
    free(trial);
    return kept[0] != 0;
}

bool candidates_fit_clue(const struct position *position, const struct group *group,
                         const digit_set *candidates, digit_set *kept)
{
    if (memchr(position->struck[group->index], true, group->combos.count))
        return fit_unstruck(position, group, candidates, kept);
    return arrange_filter(position->puzzle, group, candidates, kept);
}

/* Narrows `fitting` by the group's clue, unless that would leave a cell with nothing. */
static void narrow(const struct group *group, const digit_set *kept, digit_set *fitting)
{
    for (size_t i = 0; i < group->size; i++) {
        if (fitting[group->cells[i]] & kept[i])
            fitting[group->cells[i]] &= kept[i];
    }
}

digit_set *candidates_to_fill(const struct position *position, enum fill fill)
{
    const struct puzzle *puzzle = position->puzzle;
    if (fill == FILL_NONE)
        return xcalloc(puzzle->cell_count, sizeof(digit_set));
    struct grid open = grid_from_marks(puzzle, position->values, NULL);
    digit_set *fitting = xmemdup(open.candidates, puzzle->cell_count, sizeof *fitting);
    FOR_EACH_GROUP (group, puzzle) {
        digit_set kept[MAX_GROUP_SIZE];
        if (fill == FILL_BY_CLUES && arrange_applies(group) &&
            candidates_fit_clue(position, group, open.candidates, kept))
            narrow(group, kept, fitting);
    }
    grid_free(&open);
    return fitting;
}

static bool is_in_doubt(const struct position *position, size_t cell)
{
    return !position->values[cell] && position->marks[cell] && !position->complete[cell];
}

static bool has_doubt(const struct position *position, const struct group *group)
{
    FOR_EACH_CELL (cell, group) {
        if (is_in_doubt(position, cell))
            return true;
    }
    return false;
}

/* Struck combinations play no part: the player may be wrong about them. */
bool *candidates_complete(const struct position *position)
{
    const struct puzzle *puzzle = position->puzzle;
    struct grid open = grid_from_marks(puzzle, position->values, NULL);
    digit_set *easy = xmemdup(open.candidates, puzzle->cell_count, sizeof *easy);
    FOR_EACH_GROUP (group, puzzle) {
        digit_set kept[MAX_GROUP_SIZE];
        if (arrange_applies(group) && has_doubt(position, group) &&
            arrange_filter(puzzle, group, open.candidates, kept))
            narrow(group, kept, easy);
    }

    bool *complete = xcalloc(puzzle->cell_count, sizeof *complete);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        digit_set marks = position->values[cell] ? 0 : position->marks[cell];
        complete[cell] = marks && (position->complete[cell] || !(easy[cell] & ~marks));
    }
    free(easy);
    grid_free(&open);
    return complete;
}

struct grid candidates_grid(const struct position *position)
{
    struct grid grid = grid_from_marks(position->puzzle, position->values, NULL);
    bool *complete = candidates_complete(position);
    for (size_t cell = 0; cell < position->puzzle->cell_count; cell++) {
        if (complete[cell])
            grid.candidates[cell] = position->marks[cell];
    }
    free(complete);
    return grid;
}
