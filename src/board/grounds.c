#include "board/grounds.h"

/* One of the cell's peers that holds the digit, if any does; by choice one that is marked already.
 */
static void mark_holder(const struct grid *grid, size_t cell, int digit, struct cell_view *cells)
{
    size_t holder = NO_CELL;
    FOR_EACH_GROUP_OF (group, grid->puzzle, cell) {
        FOR_EACH_CELL (peer, group) {
            if (group->distinct && grid->values[peer] == digit &&
                (holder == NO_CELL || cells[peer].reasons))
                holder = peer;
        }
    }
    if (holder != NO_CELL)
        cells[holder].reasons = digit_bit(digit);
}

/* The digits that the cell's clues do not rule out by themselves. */
static digit_set allowed_by_clues(const struct puzzle *puzzle, size_t cell)
{
    digit_set allowed = puzzle->digits;
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        if (!group_has_clue(group) || !group->combos.listed)
            continue;
        digit_set used = 0;
        for (size_t i = 0; i < group->combos.count; i++)
            used |= group->combos.items[i].digits;
        allowed &= used;
    }
    return allowed;
}

static void mark_in_group(const struct grid *grid, const struct step *step,
                          const struct group *group, struct cell_view *cells)
{
    bool counts_values = !group->house || step->technique == TECHNIQUE_FULL_HOUSE;
    FOR_EACH_CELL (cell, group) {
        int value = grid->values[cell];
        bool filters = step->technique == TECHNIQUE_SIMPLE_FILTER;
        if (value && (filters ? has_digit(step->digits, value) : counts_values))
            cells[cell].reasons = digit_bit(value);
        else if (!value && step->technique == TECHNIQUE_HIDDEN_SINGLE)
            mark_holder(grid, cell, lowest_digit(step->digits), cells);
    }
}

/* Whether the step's cell is left with one value, because its peers have the others. */
static bool rests_on_peers(enum technique technique)
{
    return technique == TECHNIQUE_NAKED_SINGLE ||
           (!technique_is_plain(technique) && technique != TECHNIQUE_REVEAL);
}

void grounds_mark(const struct grid *grid, const struct step *step, struct cell_view *cells)
{
    const struct puzzle *puzzle = grid->puzzle;
    if (step->links.count)
        return;
    LIST_EACH (index, step->groups)
        mark_in_group(grid, step, &puzzle->groups[*index], cells);
    if (!step->placements.count || !rests_on_peers(step->technique))
        return;

    size_t cell = step->placements.items[0].cell;
    bool in_clue = step->groups.count && !puzzle->groups[step->groups.items[0]].house;
    if (step->technique != TECHNIQUE_NAKED_SINGLE && !in_clue)
        return;
    FOR_EACH_DIGIT (digit, in_clue ? allowed_by_clues(puzzle, cell) : puzzle->digits)
        mark_holder(grid, cell, digit, cells);
}
