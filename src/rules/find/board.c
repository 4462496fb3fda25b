#include "rules/find/board.h"

#include <assert.h>
#include <string.h>

static struct pattern_board *board_new(const struct puzzle *puzzle)
{
    assert(board_suits(puzzle));
    struct pattern_board *board = xcalloc(1, sizeof *board);
    board->side = (size_t)puzzle->max_digit;
    board->house_count = puzzle->house_count;
    FOR_EACH_GROUP (group, puzzle) {
        cell_set members = {{0}};
        FOR_EACH_CELL (cell, group)
            cells_add(&members, cell);
        if (!group->house || group->role > ROLE_BOX)
            board->clued = cells_or(board->clued, members);
        if (!group->distinct)
            continue;
        FOR_EACH_CELL (cell, group) {
            board->peers[cell] = cells_or(board->peers[cell], members);
            cells_drop(&board->peers[cell], cell);
        }
        if (group->house)
            board->houses[group->index] = members;
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle->cells[cell].allowed != puzzle->digits)
            cells_add(&board->clued, cell);
    }
    return board;
}

static bool is_current(const struct pattern_board *board, const struct grid *grid)
{
    size_t count = grid->puzzle->cell_count;
    return memcmp(board->candidates, grid->candidates, count * sizeof *grid->candidates) == 0 &&
           memcmp(board->values, grid->values, count) == 0;
}

static void read_cells(struct pattern_board *board, const struct grid *grid)
{
    cell_set excluded[MAX_DIGIT + 1] = {{{0}}};
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++)
        excluded[grid->values[cell]] = cells_or(excluded[grid->values[cell]], board->peers[cell]);

    memset(board->homes, 0, sizeof board->homes);
    board->open = board->bivalue = (cell_set){{0}};
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++) {
        board->digits[cell] = 0;
        if (grid->values[cell])
            continue;
        FOR_EACH_DIGIT (digit, grid->candidates[cell]) {
            if (cells_have(excluded[digit], cell))
                continue;
            board->digits[cell] |= digit_bit(digit);
            cells_add(&board->homes[digit], cell);
        }
        cells_add(&board->open, cell);
        if (digit_count(board->digits[cell]) == 2)
            cells_add(&board->bivalue, cell);
    }
}

static void read_houses(struct pattern_board *board, const struct puzzle *puzzle)
{
    memset(board->places, 0, (board->side + 1) * sizeof board->places[0]);
    for (size_t house = 0; house < board->house_count; house++) {
        for (size_t i = 0; i < board->side; i++) {
            FOR_EACH_DIGIT (digit, board->digits[puzzle->groups[house].cells[i]])
                board->places[digit][house] |= 1U << i;
        }
    }
}

const struct pattern_board *board_of(struct scan *scan)
{
    const struct grid *grid = scan->grid;
    if (!scan->board)
        scan->board = board_new(scan->puzzle);
    struct pattern_board *board = scan->board;
    if (!is_current(board, grid)) {
        size_t count = scan->puzzle->cell_count;
        memcpy(board->values, grid->values, count);
        memcpy(board->candidates, grid->candidates, count * sizeof *grid->candidates);
        read_cells(board, grid);
        read_houses(board, scan->puzzle);
    }
    return board;
}

cell_set board_seeing_all(const struct pattern_board *board, cell_set cells)
{
    cell_set seeing = cells_any(cells) ? board->peers[cells_first(cells)] : cells;
    FOR_EACH_MEMBER (cell, cells)
        seeing = cells_and(seeing, board->peers[cell]);
    return seeing;
}

void scan_remove_all(struct scan *scan, cell_set cells, digit_set digits)
{
    FOR_EACH_MEMBER (cell, cells)
        scan_remove(scan, cell, digits);
}

bool scan_offer_removal(struct scan *scan, cell_set cells, digit_set digits)
{
    scan_remove_all(scan, cells, digits);
    scan->step.digits = digits;
    return scan_offer(scan);
}

void scan_cite_all(struct scan *scan, cell_set cells, digit_set digits)
{
    FOR_EACH_MEMBER (cell, cells)
        scan_cite(scan, cell, digits);
}

void scan_cite_part(struct scan *scan, size_t part, cell_set cells, digit_set digits)
{
    scan_cite_all(scan, cells, digits);
    FOR_EACH_MEMBER (cell, cells)
        step_add_digits(&scan->step.parts[part], cell, digits & scan->grid->candidates[cell]);
}
