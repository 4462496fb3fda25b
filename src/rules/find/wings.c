/* Wings: a few cells with few candidates, one of which must take a certain value. */
#include "rules/find/board.h"
#include "rules/find/finders.h"
#include "rules/find/patterns.h"

/* The cells that lose `value` if one of `holders` must take it. */
static cell_set victims_of(const struct pattern_board *board, cell_set holders, digit_set value)
{
    cell_set homes = board->homes[lowest_digit(value)];
    return cells_and(homes, board_seeing_all(board, cells_and(holders, homes)));
}

static bool try_pincers(struct scan *scan, size_t pivot, size_t a, size_t b)
{
    const struct pattern_board *board = scan->board;
    digit_set value = board->digits[a] & board->digits[b];
    digit_set wanted = (board->digits[a] ^ board->digits[b]) | (scan->size == 2 ? 0 : value);
    if (!is_single(value) || board->digits[pivot] != wanted)
        return false;
    cell_set pincers = cells_or(cells_just(a), cells_just(b));
    cell_set victims = victims_of(board, cells_or(pincers, cells_just(pivot)), value);
    if (!cells_any(victims))
        return false;
    scan_cite_part(scan, WING_PIVOT, cells_just(pivot), wanted);
    scan_cite_part(scan, WING_PINCERS, pincers, scan->puzzle->digits);
    return scan_offer_removal(scan, victims, value);
}

/* XY-wing and XYZ-wing: a pivot of x and y, and perhaps z, sees a cell of x and z and a cell of
 * y and z. Whichever value the pivot takes, one of the cells is z. */
bool find_pivot_wing(struct scan *scan)
{
    const struct pattern_board *board = board_of(scan);
    FOR_EACH_MEMBER (pivot, board->open) {
        if (digit_count(board->digits[pivot]) != scan->size)
            continue;
        cell_set pincers = cells_and(board->bivalue, board->peers[pivot]);
        FOR_EACH_MEMBER (a, pincers) {
            cells_drop(&pincers, a);
            FOR_EACH_MEMBER (b, pincers) {
                if (try_pincers(scan, pivot, a, b))
                    return true;
            }
        }
    }
    return false;
}

/* W-wing: two cells with the same two candidates cannot both be `link` if between them they see all
 * of its places in some house. */
static bool try_twins(struct scan *scan, size_t a, size_t b, int link)
{
    const struct pattern_board *board = scan->board;
    digit_set value = board->digits[a] & ~digit_bit(link);
    cell_set twins = cells_or(cells_just(a), cells_just(b));
    cell_set victims = victims_of(board, twins, value);
    cell_set seen = cells_or(board->peers[a], board->peers[b]);
    if (!cells_any(victims))
        return false;
    for (size_t house = 0; house < board->house_count; house++) {
        cell_set homes = board_homes_in(board, link, house);
        if (!cells_any(homes) || !cells_within(homes, seen))
            continue;
        scan_cite_part(scan, WING_PIVOT, homes, digit_bit(link));
        scan_cite_group(scan, &scan->puzzle->groups[house]);
        scan_cite_part(scan, WING_PINCERS, twins, scan->puzzle->digits);
        return scan_offer_removal(scan, victims, value);
    }
    return false;
}

bool find_w_wing(struct scan *scan)
{
    const struct pattern_board *board = board_of(scan);
    cell_set later = board->bivalue;
    FOR_EACH_MEMBER (a, board->bivalue) {
        cells_drop(&later, a);
        digit_set pair = board->digits[a];
        FOR_EACH_MEMBER (b, cells_minus(later, board->peers[a])) {
            if (board->digits[b] == pair && (try_twins(scan, a, b, lowest_digit(pair)) ||
                                             try_twins(scan, a, b, highest_digit(pair))))
                return true;
        }
    }
    return false;
}
