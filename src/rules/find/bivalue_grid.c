/* A grid in which nearly every empty cell has two candidates, which players call a "bivalue
 * universal grave", or BUG. As in uniqueness.c, the argument holds whichever wrong candidates the
 * player has struck, and only where no clue could tell two solutions apart. */
#include "rules/find/board.h"
#include "rules/find/finders.h"

/* Whether, with `extra` struck from `cells`, each house has every missing value in two places. */
static bool leaves_two_places(const struct scan *scan, cell_set cells, int extra)
{
    const struct pattern_board *board = scan->board;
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
static int find_extra_digit(struct scan *scan, cell_set *cells)
{
    const struct pattern_board *board = board_of(scan);
    *cells = cells_minus(board->open, board->bivalue);
    digit_set shared = scan->unique && cells_any(*cells) ? scan->puzzle->digits : 0;
    FOR_EACH_MEMBER (cell, *cells) {
        if (digit_count(board->digits[cell]) != 3)
            return 0;
        shared &= board->digits[cell];
    }
    FOR_EACH_DIGIT (digit, shared) {
        if (leaves_two_places(scan, *cells, digit))
            return digit;
    }
    return 0;
}

/* One of the cells with a third candidate must take it. BUG+1 has one such cell, type 2 several. */
bool find_bug(struct scan *scan)
{
    cell_set cells;
    int digit = find_extra_digit(scan, &cells);
    bool alone = cells_count(cells) == 1;
    if (!digit || alone != (scan->step.technique == TECHNIQUE_BUG_PLUS_1))
        return false;
    if (!alone) {
        scan_cite_all(scan, cells, digit_bit(digit));
        return scan_offer_removal(scan, board_seeing_all(scan->board, cells), digit_bit(digit));
    }
    size_t cell = cells_first(cells);
    const struct group *row = puzzle_group_of(scan->puzzle, cell, ROLE_ROW);
    scan_place(scan, cell, digit);
    scan_cite_all(scan, board_homes_in(scan->board, digit, row->index), digit_bit(digit));
    scan_cite_group(scan, row);
    scan->step.digits = digit_bit(digit);
    return scan_offer(scan);
}
