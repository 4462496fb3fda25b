/* A Sudoku written a row to a line, whatever rules and blank lines lie between the rows. Each
 * family says how a line divides into cells. */
#ifndef GRIDWIT_FORMAT_SUDOKU_ROWS_H
#define GRIDWIT_FORMAT_SUDOKU_ROWS_H

#include "format/family.h"
#include "format/sudoku/fields.h"

enum {
    MAX_ROW_CELLS = MAX_DIGIT + 2, /* so that a row which is a little too long can be named */
    MAX_CELL_BYTES = 16,
};

enum row_type {
    ROW_NONE, /* no part of a grid */
    ROW_RULE,
    ROW_CELLS,
    ROW_DASHES, /* empty cells if other rows leave cells empty with this character, else a rule */
};

struct sudoku_row {
    enum row_type type;
    size_t line;
    int count;
    char cells[MAX_ROW_CELLS][MAX_CELL_BYTES];
};

struct sudoku_rows {
    int size;
    size_t line;
    struct sudoku_row rows[MAX_DIGIT];
};

/* Adds the line's cells to an empty row, and says what the line is. */
typedef enum row_type row_splitter(const char *line, struct sudoku_row *row);

/* Takes the next word off a line, passing over the ruling before it. */
bool rows_next_word(const char **line, struct slice *word);

/* Whether a line has only the characters that rules are drawn with. */
bool rows_is_ruling(const char *line);

/* Cells past the most that a row holds are only counted. */
void rows_add_cell(struct sudoku_row *row, struct slice cell);

bool rows_can_start_with(const char *line, row_splitter *split);

/* Reads a square of a Sudoku's size, and declines text that is far from being one. On failure the
 * rows that were read are still in the grid. */
bool rows_read(struct source *source, row_splitter *split, struct sudoku_rows *grid,
               struct error *error);

/* Whether some cell passes the test. */
bool rows_any_cell(const struct sudoku_rows *grid, bool (*test)(const char *cell));

/* An empty Sudoku of the grid's size, for puzzle_free(). */
struct puzzle *rows_new_puzzle(struct source *source, const struct sudoku_rows *grid,
                               struct error *error);

#endif
