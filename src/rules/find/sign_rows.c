/* Cells that signs join one to the next, with few enough ways to fill them for a person to list. */
#include <string.h>

#include "rules/bond.h"
#include "rules/find/board.h"
#include "rules/find/finders.h"
#include "rules/find/variants.h"

struct row_filling {
    const struct puzzle *puzzle;
    const size_t *cells;
    size_t count;
    uint8_t values[ROW_MOST_CELLS];
    struct row_ways *ways;
};

/* `left` is what the values before `place` leave for each cell. */
static bool fill_from(struct row_filling *filling, size_t place, const digit_set *left)
{
    struct row_ways *ways = filling->ways;
    if (place == filling->count) {
        if (ways->count == ROW_MOST_WAYS)
            return false;
        memcpy(ways->values[ways->count++], filling->values, sizeof filling->values);
        return true;
    }
    FOR_EACH_DIGIT (digit, left[place]) {
        digit_set after[ROW_MOST_CELLS] = {0};
        for (size_t i = place + 1; i < filling->count; i++)
            after[i] = left[i] & bond_partners(filling->puzzle, filling->cells[place],
                                               digit_bit(digit), filling->cells[i]);
        filling->values[place] = (uint8_t)digit;
        if (!fill_from(filling, place + 1, after))
            return false;
    }
    return true;
}

bool row_list_ways(const struct grid *grid, const size_t *cells, size_t count,
                   struct row_ways *ways)
{
    digit_set left[ROW_MOST_CELLS] = {0};
    for (size_t i = 0; i < count; i++)
        left[i] = grid->candidates[cells[i]];
    ways->count = 0;
    return fill_from(&(struct row_filling){grid->puzzle, cells, count, {0}, ways}, 0, left);
}

struct sign_row {
    struct scan *scan;
    size_t length; /* that is wanted */
    size_t cells[ROW_MOST_CELLS];
    const struct group *signs[ROW_MOST_CELLS]; /* before each cell */
};

/* The cells outside the row that see the value in every way to fill it. */
static cell_set always_seeing(const struct sign_row *row, const struct row_ways *ways, int digit)
{
    const struct pattern_board *board = row->scan->board;
    cell_set always = board->homes[digit];
    for (size_t way = 0; way < ways->count && cells_any(always); way++) {
        cell_set seeing = {{0}};
        for (size_t i = 0; i < row->length; i++) {
            if (ways->values[way][i] == digit)
                seeing = cells_or(seeing, board->peers[row->cells[i]]);
            cells_drop(&always, row->cells[i]);
        }
        always = cells_and(always, seeing);
    }
    return always;
}

static bool offer_row(const struct sign_row *row)
{
    struct scan *scan = row->scan;
    struct row_ways ways;
    if (!budget_spend(scan->budget, 1) ||
        !row_list_ways(scan->grid, row->cells, row->length, &ways) || ways.count == 0)
        return false;
    digit_set kept[ROW_MOST_CELLS] = {0};
    for (size_t i = 0; i < row->length; i++) {
        for (size_t way = 0; way < ways.count; way++)
            kept[i] |= digit_bit(ways.values[way][i]);
        if (row->length > 2)
            scan_remove(scan, row->cells[i], ~kept[i]);
    }
    for (size_t i = 0; i < row->length; i++)
        scan_remove_all(scan, always_seeing(row, &ways, ways.values[0][i]),
                        digit_bit(ways.values[0][i]));
    if (scan->step.removals.count == 0)
        return false;
    for (size_t i = 0; i < row->length; i++) {
        scan_cite_part(scan, ROW_CELLS, cells_just(row->cells[i]), kept[i]);
        if (i > 0)
            scan_cite_group(scan, row->signs[i]);
    }
    return scan_offer(scan);
}

/* Each row is taken once, from its earlier end. */
static bool extend_row(struct sign_row *row, size_t count, cell_set usable)
{
    size_t last = row->cells[count - 1];
    if (count == row->length)
        return row->cells[0] < last && offer_row(row);
    if (row->scan->budget->exhausted)
        return false;
    cells_drop(&usable, last);
    FOR_EACH_GROUP_OF (sign, row->scan->puzzle, last) {
        enum bond_style style = bond_style_of(sign);
        if ((style != BOND_DOT && style != BOND_INEQUALITY) ||
            !cells_have(usable, group_other_cell(sign, last)))
            continue;
        row->cells[count] = group_other_cell(sign, last);
        row->signs[count] = sign;
        if (extend_row(row, count + 1, usable))
            return true;
    }
    return false;
}

/* A candidate goes if no way uses it, or if it sees its own value in every way. */
bool find_sign_row(struct scan *scan)
{
    cell_set open = board_of(scan)->open;
    struct sign_row row = {.scan = scan};
    for (row.length = (size_t)scan->variant; row.length <= (size_t)scan->size; row.length++) {
        FOR_EACH_MEMBER (cell, open) {
            row.cells[0] = cell;
            if (extend_row(&row, 1, open))
                return true;
        }
    }
    return false;
}
