/* A position laid out for patterns that span houses: where each value can go, and who sees whom.
 * Only for puzzles made of houses, so not for Kakuro. The scan owns its board. */
#ifndef GRIDWIT_RULES_FIND_BOARD_H
#define GRIDWIT_RULES_FIND_BOARD_H

#include "rules/find/cells.h"
#include "rules/scan.h"

/* A house is known by its index in puzzle->groups: the rows, the columns, any boxes or regions,
 * then any others. */
struct pattern_board {
    size_t side; /* the number of rows, of columns, of values and of any boxes */
    size_t house_count;
    cell_set houses[MAX_HOUSES];
    cell_set peers[CELLS_MOST]; /* the cells that cannot repeat a cell's value, cages included */
    cell_set clued;             /* the cells that answer to more than their lines and box */

    /* The candidates of the empty cells, less any value that a peer holds, in three forms. */
    digit_set digits[CELLS_MOST];
    cell_set homes[MAX_DIGIT + 1];              /* by value */
    uint32_t places[MAX_DIGIT + 1][MAX_HOUSES]; /* by value: bit i is the house's cell i */
    cell_set open;                              /* the empty cells */
    cell_set bivalue;                           /* those with two candidates */

    /* The position that all this describes. */
    uint8_t values[CELLS_MOST];
    digit_set candidates[CELLS_MOST];
};

static inline bool board_suits(const struct puzzle *puzzle)
{
    return kinds[puzzle->kind].has_lines;
}

/* The board of the scan's position, worked out again only when that has changed. A finder that can
 * meet any kind of puzzle asks board_suits() first. */
const struct pattern_board *board_of(struct scan *scan);

/* The cells of a house that can take a value. */
static inline cell_set board_homes_in(const struct pattern_board *board, int digit, size_t house)
{
    return cells_and(board->homes[digit], board->houses[house]);
}

/* The cells that see every one of these; none if there are none to see. */
cell_set board_seeing_all(const struct pattern_board *board, cell_set cells);

/* scan_remove() and scan_cite() for each of some cells. */
void scan_remove_all(struct scan *scan, cell_set cells, digit_set digits);
void scan_cite_all(struct scan *scan, cell_set cells, digit_set digits);

/* Ends a step that is about these values: takes them from the cells, and calls scan_offer(). */
bool scan_offer_removal(struct scan *scan, cell_set cells, digit_set digits);

/* Cites the cells, and lists them as one of the step's parts. */
void scan_cite_part(struct scan *scan, size_t part, cell_set cells, digit_set digits);

#endif
