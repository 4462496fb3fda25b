/* What a field of a table holds. */
#ifndef GRIDWIT_FORMAT_TABLE_FIELD_H
#define GRIDWIT_FORMAT_TABLE_FIELD_H

#include "format/family.h"
#include "format/table/row.h"

/* The later in this list, the likelier that its column is the one with the puzzles. */
enum field_content {
    FIELD_OTHER,
    FIELD_NUMBER,  /* a long one, which is an id sooner than a small Sudoku */
    FIELD_SOLVED,  /* a Sudoku with no empty cell */
    FIELD_SMALL,   /* a Sudoku of up to 6x6, which an id can resemble */
    FIELD_DAMAGED, /* most of a larger one */
    FIELD_WRITTEN, /* a puzzle in any other format */
    FIELD_SUDOKU,
};

/* Sets `out` to the field in plain characters, without the marks that keep it as text. */
const char *field_plain(struct text *out, const char *field);

/* Each takes a plain field. The first is cheap, and knows only a Sudoku's cells. */
enum field_content field_glance(const char *field);
enum field_content field_examine(struct source *source, const char *field);

/* Whether a spreadsheet has taken a Sudoku for a number, in either way. */
bool field_is_rounded(const char *field);
bool field_has_lost_zeros(const char *field);

/* The value of a field that is one cell: 0 if it is empty, and -1 if it is no cell. */
int field_cell_value(const char *field);

/* Whether a value repeats in a row, a column or a box. */
bool field_values_clash(const uint8_t *values, int size);

/* Makes one field of each 81 that are the cells of a Sudoku. */
void field_join_cells(struct table_row *row);

#endif
