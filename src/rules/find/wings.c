/* Wings: a few cells with few candidates, one of which must take a certain value. */
#include "rules/find/board.h"
#include "rules/find/covers.h"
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

struct wide_search {
    struct scan *scan;
    const struct group *house;
};

static bool try_wide_wing(const struct wide_search *search, cell_set body, size_t tip, int link)
{
    struct scan *scan = search->scan;
    const struct pattern_board *board = scan->board;
    digit_set value = board->digits[tip] & ~digit_bit(link);
    if (!cells_within(cells_and(body, board->homes[link]), board->peers[tip]))
        return false;
    cell_set victims = victims_of(board, cells_or(body, cells_just(tip)), value);
    if (!cells_any(victims))
        return false;
    scan_cite_part(scan, WING_PIVOT, body, scan->puzzle->digits);
    scan_cite_group(scan, search->house);
    scan_cite_part(scan, WING_PINCERS, cells_just(tip), scan->puzzle->digits);
    return scan_offer_removal(scan, victims, value);
}

static bool visit_body(uint32_t places, digit_set digits, void *context)
{
    const struct wide_search *search = context;
    const struct pattern_board *board = search->scan->board;
    if (digit_count(digits) != search->scan->size)
        return false;
    cell_set body = cells_at(search->house, places);
    FOR_EACH_MEMBER (tip, cells_minus(board->bivalue, board->houses[search->house->index])) {
        digit_set pair = board->digits[tip];
        if (!(pair & ~digits) && (try_wide_wing(search, body, tip, lowest_digit(pair)) ||
                                  try_wide_wing(search, body, tip, highest_digit(pair))))
            return true;
    }
    return false;
}

/* WXYZ-wing: three cells of a house have four candidates, and a cell of x and z sees all their x's.
 * Either that cell is z, or the three lose x and need z. This is the smallest wing of almost.c, but
 * it is tried far more often, and is found here without indexing every set. */
bool find_wide_wing(struct scan *scan)
{
    const struct pattern_board *board = board_of(scan);
    for (size_t i = 0; i < board->house_count; i++) {
        const struct group *house = &scan->puzzle->groups[i];
        digit_set candidates[MAX_DIGIT];
        for (size_t place = 0; place < house->size; place++)
            candidates[place] = board->digits[house->cells[place]];
        if (covers_each(candidates, house->size, scan->size - 1, scan->size, visit_body,
                        &(struct wide_search){scan, house}))
            return true;
    }
    return false;
}
