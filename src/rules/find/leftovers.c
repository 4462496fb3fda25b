/* The law of leftovers. Some lines hold the same values as an equal number of regions. Take away
 * the cells that they share, and what is left of the lines still matches what is left of the
 * regions. */
#include "rules/find/board.h"
#include "rules/find/finders.h"
#include "rules/find/variants.h"

enum {
    MOST_LEFTOVERS = 5, /* on each side */
};

struct leftovers {
    size_t first, count; /* the lines */
    uint32_t regions;    /* bit i is region i */
    cell_set sides[2];   /* by enum leftover_part */
};

/* Takes the regions that lie mostly in the lines. False unless there are as many as lines. */
static bool match_regions(const struct scan *scan, struct leftovers *leftovers)
{
    const struct pattern_board *board = scan->board;
    cell_set lines = {{0}};
    cell_set regions = {{0}};
    for (size_t i = 0; i < leftovers->count; i++)
        lines = cells_or(lines, board->houses[leftovers->first + i]);
    for (size_t house = 2 * board->side;
         house < board->house_count && scan->puzzle->groups[house].role == ROLE_BOX; house++) {
        if (2 * cells_count(cells_and(lines, board->houses[house])) > board->side) {
            leftovers->regions |= 1U << (house - 2 * board->side);
            regions = cells_or(regions, board->houses[house]);
        }
    }
    leftovers->sides[LEFTOVER_IN] = cells_minus(lines, regions);
    leftovers->sides[LEFTOVER_OUT] = cells_minus(regions, lines);
    return (size_t)digit_count(leftovers->regions) == leftovers->count;
}

/* Takes from one side what the other cannot be. Failing that, a value that the other has, and that
 * only one of these cells can match, goes there. */
static bool offer_side(struct scan *scan, const struct leftovers *leftovers, size_t side)
{
    const struct grid *grid = scan->grid;
    digit_set offered = 0;
    digit_set unmatched = 0;
    FOR_EACH_MEMBER (cell, leftovers->sides[1 - side]) {
        offered |= grid->candidates[cell];
        unmatched |= digit_bit(grid->values[cell]);
    }
    FOR_EACH_MEMBER (cell, leftovers->sides[side])
        unmatched &= ~digit_bit(grid->values[cell]);
    FOR_EACH_DIGIT (digit, unmatched) {
        cell_set homes = cells_and(scan->board->homes[digit], leftovers->sides[side]);
        if (cells_count(homes) == 1 && !scan->step.digits) {
            scan_place(scan, cells_first(homes), digit);
            scan->step.digits = digit_bit(digit);
        }
    }
    if (!scan->step.digits)
        scan_remove_all(scan, leftovers->sides[side], ~offered);
    if (step_cells_changed(&scan->step) == 0)
        return false;

    scan_cite_all(scan, leftovers->sides[1 - side],
                  scan->step.digits ? scan->step.digits : offered);
    for (size_t part = 0; part < 2; part++) {
        FOR_EACH_MEMBER (cell, leftovers->sides[part])
            step_add_digits(&scan->step.parts[part], cell, grid->candidates[cell]);
    }
    for (size_t i = 0; i < leftovers->count; i++)
        scan_cite_group(scan, &scan->puzzle->groups[leftovers->first + i]);
    FOR_EACH_PLACE (region, leftovers->regions)
        scan_cite_group(scan, &scan->puzzle->groups[2 * scan->board->side + region]);
    return scan_offer(scan);
}

/* Lines from one edge leave the same cells over as the rest do, so half the grid is enough. */
bool find_leftovers(struct scan *scan)
{
    if (scan->puzzle->box_width)
        return false;
    size_t side = board_of(scan)->side;
    for (size_t count = 1; count <= side / 2; count++) {
        for (size_t first = 0; first + count <= 2 * side; first++) {
            struct leftovers leftovers = {.first = first, .count = count};
            if (first % side + count <= side && match_regions(scan, &leftovers) &&
                cells_count(leftovers.sides[0]) <= MOST_LEFTOVERS &&
                (offer_side(scan, &leftovers, 0) || offer_side(scan, &leftovers, 1)))
                return true;
        }
    }
    return false;
}
