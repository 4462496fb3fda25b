/* Bivalue universal graves. As in uniqueness.c, the argument holds whichever wrong candidates the
 * player has struck, and only where no clue could tell two solutions apart. */
#include "rules/find/board.h"
#include "rules/find/finders.h"

/* Whether, with `extra` struck from `cells`, each house has every missing value in two places. */
static bool leaves_grave(const struct scan *scan, cell_set cells, int extra)
{
    const struct board *board = scan->board;
    for (size_t house = 0; house < board->house_count; house++) {
        FOR_EACH_DIGIT (digit, scan->puzzle->digits) {
            size_t count = (size_t)digit_count(board->places[digit][house]);
            size_t struck =
                digit == extra ? cells_count(cells_and(cells, board->houses[house])) : 0;
            if (count > 0 && count != 2 + struck)
                return false;
        }
    }
    return !cells_meet(board->open, board->clued);
}

/* If every cell had two candidates and every value two places in a house, the candidates that one
 * solution left unused would make another. Returns the one value whose third candidates, in
 * `cells`, prevent that; or 0. */
static int find_escape(struct scan *scan, cell_set *cells)
{
    const struct board *board = board_of(scan);
    *cells = cells_minus(board->open, board->bivalue);
    digit_set shared = scan->unique && cells_any(*cells) ? scan->puzzle->digits : 0;
    FOR_EACH_MEMBER (cell, *cells) {
        if (digit_count(board->digits[cell]) != 3)
            return 0;
        shared &= board->digits[cell];
    }
    FOR_EACH_DIGIT (digit, shared) {
        if (leaves_grave(scan, *cells, digit))
            return digit;
    }
    return 0;
}

bool find_bug_plus_one(struct scan *scan)
{
    cell_set cells;
    int digit = find_escape(scan, &cells);
    if (!digit || cells_count(cells) > 1)
        return false;
    size_t cell = cells_first(cells);
    const struct group *row = puzzle_group_of(scan->puzzle, cell, ROLE_ROW);
    scan_place(scan, cell, digit);
    scan_cite_all(scan, board_homes_in(scan->board, digit, row->index), digit_bit(digit));
    scan_cite_group(scan, row);
    scan->step.digits = digit_bit(digit);
    return scan_offer(scan);
}

bool find_bug_type_2(struct scan *scan)
{
    cell_set cells;
    int digit = find_escape(scan, &cells);
    if (!digit || cells_count(cells) == 1)
        return false;
    scan_remove_all(scan, board_seeing_all(scan->board, cells), digit_bit(digit));
    scan_cite_all(scan, cells, digit_bit(digit));
    scan->step.digits = digit_bit(digit);
    return scan_offer(scan);
}
