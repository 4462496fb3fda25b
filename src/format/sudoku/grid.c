/* A Sudoku as rows of givens, with any ruling, or as a range of a spreadsheet. */
#include <ctype.h>
#include <string.h>

#include "base/alloc.h"
#include "base/words.h"
#include "format/match.h"
#include "format/sudoku/rows.h"
#include "puzzle/names.h"

enum {
    SHORTEST_ROW = 3,
    LONGEST_NUMBER = 2,
    LAST_NUMERAL = 9,
};

static const char blanks[] = ".0_*-xX?";
static const char numerals[] = "0123456789";

/* A column with gaps is often saved as reals: "3.0". */
static struct slice without_decimals(struct slice field)
{
    size_t whole = strspn(field.start, numerals);
    if (whole && whole + strlen(".0") == field.length && starts_with(field.start + whole, ".0"))
        field.length = whole;
    return field;
}

/* A field for each cell, so that an empty field is an empty cell. */
static bool split_fields(const char *line, struct sudoku_row *row)
{
    char delimiter = fields_delimiter(line, ",;\t|");
    line += strspn(line, " ");
    line += *line == '|';
    bool has_empty = false;
    int long_fields = 0; /* one may be a spoilt cell */
    struct slice field = {0};
    while (delimiter && fields_next(&line, delimiter, &field)) {
        field = without_decimals(field);
        long_fields += field.length > LONGEST_NUMBER;
        if (fields_count_of(field, "|+[]{}") || long_fields > (delimiter != '|'))
            return false;
        has_empty |= !field.length;
        rows_add_cell(row, field);
    }
    bool closes_row = delimiter == '|' || !kind_box_height(row->count);
    if (row->count && !field.length && closes_row)
        row->count--;
    return row->count > SHORTEST_ROW && (has_empty || (delimiter != '|' && !long_fields));
}

/* Words such as "12", which are one cell only in a row too long for single figures. */
static bool split_numbers(const char *line, struct sudoku_row *row)
{
    for (struct slice word; rows_next_word(&line, &word);) {
        if (word.length > LONGEST_NUMBER)
            return false;
        rows_add_cell(row, word);
    }
    return row->count > LAST_NUMERAL + 1;
}

static void split_characters(const char *line, struct sudoku_row *row)
{
    for (struct slice word; row->count <= MAX_ROW_CELLS && rows_next_word(&line, &word);) {
        for (size_t i = 0, length; i < word.length; i += length) {
            for (length = 1; i + length < word.length && (word.start[i + length] & 0xC0) == 0x80;)
                length++;
            if (word.start[i] != '+')
                rows_add_cell(row, (struct slice){word.start + i, length});
        }
    }
}

static bool is_blank(const char *cell)
{
    return words_hold_only(cell, blanks) || strcmp(cell, "·") == 0;
}

/* 0 unless the cell is a number or a letter that stands for one. */
static int value_of(const char *cell)
{
    uint64_t number;
    if (words_to_unsigned(cell, &number))
        return (int)MIN(number, MAX_DIGIT + 1);
    return cell[0] && !cell[1] ? digit_from_char(cell[0]) : 0;
}

static int count_strays(const struct sudoku_row *row)
{
    int strays = 0;
    for (int x = 0; x < MIN(row->count, MAX_ROW_CELLS); x++) {
        const char *cell = row->cells[x];
        bool fits = isdigit((unsigned char)*cell) || row->count > LAST_NUMERAL + 1;
        strays += !is_blank(cell) && !(fits && value_of(cell));
    }
    return strays;
}

static bool is_date(const char *line)
{
    static const char *const patterns[] = {"0000-00-00", "00-00-0000", "00.00.0000"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        size_t at = 0;
        while (line[at] && patterns[i][at] == (isdigit((unsigned char)line[at]) ? '0' : line[at]))
            at++;
        if (!patterns[i][at] && (!line[at] || isspace((unsigned char)line[at])))
            return true;
    }
    return false;
}

static enum row_type split_row(const char *line, struct sudoku_row *row)
{
    bool has_fields = split_fields(line, row);
    if (!has_fields) {
        row->count = 0;
        if (!split_numbers(line, row)) {
            row->count = 0;
            split_characters(line, row);
        }
    }
    if (rows_is_ruling(line)) {
        if (!row->count || strpbrk(line, "+=~") || (strchr(line, '-') && strpbrk(line, ".*")))
            return ROW_RULE;
        if (strpbrk(line, "-_*"))
            return ROW_DASHES;
    }
    bool is_row = row->count >= SHORTEST_ROW && count_strays(row) <= 1 + row->count / LAST_NUMERAL;
    return is_row && !strpbrk(line, "\\/#") && !is_date(line) ? ROW_CELLS : ROW_NONE;
}

static bool recognises(const char *line)
{
    /* Most lines that are asked about are whole puzzles. */
    return strspn(line, ".0123456789") <= MAX_ROW_CELLS && rows_can_start_with(line, split_row);
}

static bool is_zero(const char *cell)
{
    return strcmp(cell, "0") == 0;
}

static bool is_other_blank(const char *cell)
{
    return is_blank(cell) && strspn(cell, numerals) == 0;
}

static bool is_beyond_smallest(const char *cell)
{
    return value_of(cell) > kinds[KIND_SUDOKU].min_size;
}

static bool read_values(const struct sudoku_rows *grid, const struct puzzle *puzzle,
                        uint8_t *values, struct error *error)
{
    if (grid->size > LAST_NUMERAL && rows_any_cell(grid, is_zero) &&
        rows_any_cell(grid, is_other_blank))
        return error_set(error, grid->line,
                         "0 seems to be a value here; expected values from 1 to %d, or 1 to %c",
                         grid->size, digit_char(grid->size));
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        const struct sudoku_row *row = &grid->rows[puzzle->cells[cell].y];
        const char *text = row->cells[puzzle->cells[cell].x];
        int value = value_of(text);
        if (value > grid->size || (!value && !is_blank(text)))
            return error_set(error, row->line,
                             "%s is '%s'; expected 1 to %d, or '.' for an empty cell",
                             name_of_cell(puzzle, cell).text, text, grid->size);
        values[cell] = (uint8_t)value;
    }
    return true;
}

/* An .sdk file may go on with the grid as its player left it. */
static bool read_state(struct source *source, struct puzzle *puzzle, struct error *error)
{
    struct sudoku_rows grid;
    size_t line = source->lines.number;
    lines_take(&source->lines);
    if (!rows_read(source, split_row, &grid, error) || grid.size != puzzle->width)
        return error_set(error, line, "expected %d rows of %d cells after [State]", puzzle->width,
                         puzzle->width);
    uint8_t values[MAX_DIGIT * MAX_DIGIT] = {0};
    if (!read_values(&grid, puzzle, values, error))
        return false;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (values[cell] && !puzzle->givens[cell])
            puzzle_set_entry(puzzle, cell, (struct entry){.value = values[cell]});
    }
    return true;
}

/* What qqwing says of a puzzle, below it. */
static bool is_remark(const char *line)
{
    static const char *const starts[] = {
        "Number of ", "Difficulty: ", "Time: ", "The solution to the puzzle", "There are "};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (starts_with(line, starts[i]))
            return true;
    }
    return strstr(line, ". Round: ") || strstr(line, " generated in ") ||
           strstr(line, " solved in ");
}

static bool read_sequel(struct source *source, struct puzzle *puzzle, struct error *error)
{
    struct lines *lines = &source->lines;
    const char *line;
    struct lines_place end = lines->next;
    while ((line = lines_peek(lines)) && (!*line || is_remark(line))) {
        lines_take(lines);
        if (*line)
            end = lines->next;
    }
    if (line && strcmp(line, "[State]") == 0)
        return read_state(source, puzzle, error);
    lines_seek(lines, end);
    return true;
}

static struct puzzle *read_grid(struct source *source, struct error *error)
{
    struct sudoku_rows grid;
    bool is_square = rows_read(source, split_row, &grid, error);
    /* Lines of sixteen cells with no value past 4 are a list of 4x4 puzzles. */
    if (grid.size == MAX_DIGIT && !rows_any_cell(&grid, is_beyond_smallest))
        return family_declines(error);
    struct puzzle *puzzle = is_square ? rows_new_puzzle(source, &grid, error) : NULL;
    if (puzzle && read_values(&grid, puzzle, puzzle->givens, error) &&
        read_sequel(source, puzzle, error))
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}

const struct family grid_family = {.name = "grid", .recognises = recognises, .read = read_grid};
