/* A Sudoku as a grid of candidates, as forums post it and .sdx files hold it. A figure alone is a
 * given, unless a 'u' says that the player wrote it. */
#include <string.h>

#include "format/sudoku/rows.h"
#include "puzzle/names.h"

enum {
    SHORTEST_ROW = 4,
    LONGEST_ROW = 10,
};

static const char figures[] = "123456789";

/* What posters put on a cell to point at it. */
static const char pointers[] = "*#@%^+-()<>abcdefghABCDEFGH";

static bool is_sound(const char *cell)
{
    cell += *cell == 'u';
    struct slice span = {cell, strlen(cell)};
    size_t count = fields_count_of(span, figures);
    return count && count + fields_count_of(span, pointers) == span.length;
}

static digit_set digits_in(const char *cell)
{
    digit_set digits = 0;
    for (; *cell; cell++)
        digits |= strchr(figures, *cell) ? digit_bit(digit_from_char(*cell)) : 0;
    return digits;
}

static bool is_pencilled(const char *cell)
{
    return is_sound(cell) && (*cell == 'u' || digit_count(digits_in(cell)) > 1);
}

static enum row_type split_row(const char *line, struct sudoku_row *row)
{
    if (rows_is_ruling(line))
        return ROW_RULE;
    int strays = 0;
    for (struct slice word; rows_next_word(&line, &word);) {
        if (row->count == LONGEST_ROW)
            return ROW_NONE;
        rows_add_cell(row, word);
        strays += !is_sound(row->cells[row->count - 1]);
    }
    return row->count >= SHORTEST_ROW && strays <= row->count / SHORTEST_ROW - 1 ? ROW_CELLS
                                                                                 : ROW_NONE;
}

static bool recognises(const char *line)
{
    return strspn(line, ".0123456789") < MAX_CELL_BYTES && rows_can_start_with(line, split_row);
}

static bool read_cell(const struct sudoku_rows *grid, struct puzzle *puzzle, size_t cell,
                      struct error *error)
{
    const struct sudoku_row *row = &grid->rows[puzzle->cells[cell].y];
    const char *text = row->cells[puzzle->cells[cell].x];
    digit_set digits = digits_in(text);
    bool is_players = *text == 'u';
    if (!is_sound(text) || digits & ~puzzle->digits || (is_players && !is_single(digits)))
        return error_set(error, row->line,
                         "%s is '%s'; expected a value or a list of candidates, from 1 to %d",
                         name_of_cell(puzzle, cell).text, text, grid->size);
    if (is_players)
        puzzle_set_entry(puzzle, cell, (struct entry){.value = (uint8_t)lowest_digit(digits)});
    else if (is_single(digits))
        puzzle->givens[cell] = (uint8_t)lowest_digit(digits);
    else
        puzzle_set_entry(puzzle, cell, (struct entry){.marks = digits});
    return true;
}

static struct puzzle *read_pencil_marks(struct source *source, struct error *error)
{
    struct sudoku_rows grid;
    bool is_square = rows_read(source, split_row, &grid, error);
    if (!rows_any_cell(&grid, is_pencilled))
        return family_declines(error);
    struct puzzle *puzzle = is_square ? rows_new_puzzle(source, &grid, error) : NULL;
    for (size_t cell = 0; puzzle && cell < puzzle->cell_count; cell++) {
        if (!read_cell(&grid, puzzle, cell, error)) {
            puzzle_free(puzzle);
            return NULL;
        }
    }
    return puzzle;
}

const struct family pencil_marks_family = {
    .name = "pencil-marks", .recognises = recognises, .read = read_pencil_marks};
