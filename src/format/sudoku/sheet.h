/* A Sudoku written a row to a line, whatever rules and blank lines lie between the rows. Each
 * family says how a line divides into cells. */
#ifndef GRIDWIT_FORMAT_SUDOKU_SHEET_H
#define GRIDWIT_FORMAT_SUDOKU_SHEET_H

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

struct sheet_row {
    enum row_type type;
    size_t line;
    int count;
    char cells[MAX_ROW_CELLS][MAX_CELL_BYTES];
};

struct sheet {
    int size;
    size_t line;
    struct sheet_row rows[MAX_DIGIT];
};

/* Adds the line's cells to an empty row, and says what the line is. */
typedef enum row_type row_splitter(const char *line, struct sheet_row *row);

/* Takes the next word off a line, passing over the ruling before it. */
bool sheet_next_word(const char **line, struct slice *word);

/* Whether a line has only the characters that rules are drawn with. */
bool sheet_is_ruling(const char *line);

/* Cells past the most that a row holds are only counted. */
void sheet_add_cell(struct sheet_row *row, struct slice cell);

bool sheet_starts_with(const char *line, row_splitter *split);

/* Reads a square of a Sudoku's size, and declines text that is far from being one. On failure the
 * rows that were read are still in the sheet. */
bool sheet_read(struct source *source, row_splitter *split, struct sheet *sheet,
                struct error *error);

/* Whether some cell passes the test. */
bool sheet_has(const struct sheet *sheet, bool (*test)(const char *cell));

/* An empty Sudoku of the sheet's size, for puzzle_free(). */
struct puzzle *sheet_new_puzzle(const struct sheet *sheet, struct error *error);

#endif
