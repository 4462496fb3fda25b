#include "format/sudoku/nested.h"

#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/words.h"
#include "format/one_line.h"
#include "puzzle/names.h"

enum {
    SMALLEST = 4,
    USUAL = 9,
    FEWEST_ROWS = 3,
    BLANK = -1,
    STRAY = -2,
};

/* A cell's value, which may be 0, or else BLANK or STRAY. */
static int value_of_text(const char *text)
{
    static const char *const blanks[] = {"-1", "null", "none",      "nil",   "nan", "np.nan",
                                         "na", "<>",   "undefined", "false", "\\0", "nothing"};
    size_t index;
    double number;
    if (words_to_real(text, &number) && number >= -1 && number < 100 && number == (int)number)
        return (int)number;
    if (words_hold_only(text, " ._*-?") || strcmp(text, "x") == 0 || strcmp(text, "X") == 0 ||
        words_choose(WORDS(blanks), "blank", text, &index, NULL))
        return BLANK;
    return !text[1] && digit_from_char(*text) ? digit_from_char(*text) : STRAY;
}

static size_t length_of(const struct json *row)
{
    return row->shape == SHAPE_STRING ? strlen(row->string) : json_length(row);
}

static struct excerpt text_at(const struct json *row, size_t x)
{
    if (row->shape == SHAPE_STRING)
        return (struct excerpt){{row->string[x]}};
    const struct json *cell = &row->items[x];
    struct excerpt text = excerpt(json_text(cell), 20);
    if (cell->shape == SHAPE_NUMBER)
        snprintf(text.text, sizeof text.text, "%g", cell->number);
    else if (cell->shape == SHAPE_TRUE || cell->shape >= SHAPE_ARRAY)
        text = excerpt(cell->shape == SHAPE_TRUE ? "true" : "[...]", 20);
    return text;
}

/* Whether it has `length` cells, few of them strays. */
static bool is_row(const struct json *row, size_t length)
{
    if (length_of(row) != length || length > MAX_DIGIT * MAX_DIGIT)
        return false;
    size_t strays = 0;
    for (size_t x = 0; x < length; x++)
        strays += value_of_text(text_at(row, x).text) == STRAY;
    return strays <= length / SMALLEST;
}

static bool has_value_above(const struct json *row, int most)
{
    for (size_t x = 0; x < length_of(row); x++) {
        if (value_of_text(text_at(row, x).text) > most)
            return true;
    }
    return false;
}

/* The length that most rows have, if it is a Sudoku's size; else 0. */
static int size_by_rows(const struct json *list)
{
    size_t votes[MAX_DIGIT + 1] = {0};
    size_t size = 0;
    bool is_large = false;
    for (size_t y = 0; y < list->count && list->count <= MAX_DIGIT + 1; y++) {
        size_t length = length_of(&list->items[y]);
        if (length < SMALLEST || length > MAX_DIGIT || !is_row(&list->items[y], length))
            continue;
        size = ++votes[length] > votes[size] ? length : size;
        is_large |= has_value_above(&list->items[y], SMALLEST);
    }
    /* Rows of sixteen cells with no value past 4 are 4x4 puzzles. */
    bool is_grid = votes[size] >= FEWEST_ROWS && 2 * votes[size] > list->count &&
                   kind_box_height((int)size) && (size < MAX_DIGIT || is_large);
    return is_grid ? (int)size : 0;
}

static int size_by_cells(const struct json *list)
{
    size_t count = list->count;
    int size =
        count > USUAL * (USUAL - 1) && count < USUAL * (USUAL + 1) ? USUAL : one_line_size(count);
    /* Sixteen cells with a value past 4 are a row of a large grid. */
    return size && is_row(list, count) && (size > SMALLEST || !has_value_above(list, size)) ? size
                                                                                            : 0;
}

bool nested_is_sudoku(const struct json *list)
{
    return json_length(list) && (size_by_rows(list) || size_by_cells(list));
}

static size_t line_of(const struct json *value, const struct puzzle *puzzle)
{
    return value->line ? value->line : puzzle->line;
}

static bool check_shape(const struct json *list, bool has_rows, const struct puzzle *puzzle,
                        struct error *error)
{
    size_t size = (size_t)puzzle->width;
    if (!has_rows)
        return list->count == puzzle->cell_count ||
               error_set(error, puzzle->line, "the list has %zu cells; expected %zu", list->count,
                         puzzle->cell_count);
    if (list->count != size)
        return error_set(error, puzzle->line,
                         "the grid has %zu rows of %zu cells; expected %zu rows", list->count, size,
                         size);
    for (size_t y = 0; y < size; y++) {
        const struct json *row = &list->items[y];
        if (length_of(row) != size)
            return error_set(error, line_of(row, puzzle),
                             "row %s has %zu cells; expected %zu, like the others",
                             name_of_row(puzzle, (int)y).text, length_of(row), size);
    }
    return true;
}

static bool fill(struct puzzle *puzzle, const struct json *list, bool has_rows, struct error *error)
{
    bool has_zero = false;
    bool has_blank = false;
    bool has_highest = false;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        const struct cell *place = &puzzle->cells[cell];
        const struct json *row = has_rows ? &list->items[place->y] : list;
        struct excerpt text = text_at(row, has_rows ? (size_t)place->x : cell);
        int value = value_of_text(text.text);
        if (value == STRAY || value > puzzle->max_digit)
            return error_set(error, line_of(row, puzzle),
                             "%s is '%s'; expected 1 to %d, or 0 for an empty cell",
                             name_of_cell(puzzle, cell).text, text.text, puzzle->max_digit);
        puzzle->givens[cell] = (uint8_t)MAX(value, 0);
        puzzle->row_lines[place->y] = has_rows ? row->line : 0;
        has_zero |= value == 0;
        has_blank |= value == BLANK;
        has_highest |= value == puzzle->max_digit;
    }
    return !has_zero || !has_blank || has_highest ||
           error_set(error, puzzle->line,
                     "0 seems to be a value here; expected values from 1 to %d", puzzle->max_digit);
}

struct puzzle *nested_read(struct source *source, const struct json *list, size_t line,
                           struct error *error)
{
    int size = size_by_rows(list);
    struct puzzle *puzzle = one_line_new_sudoku(source, size ? size : size_by_cells(list), line);
    if (check_shape(list, size, puzzle, error) && fill(puzzle, list, size, error))
        return puzzle;
    puzzle_free(puzzle);
    return NULL;
}
