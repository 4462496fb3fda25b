/* The cells of a Sudoku as a string, for the families that wrap one in something else. */
#ifndef GRIDWIT_FORMAT_ONE_LINE_H
#define GRIDWIT_FORMAT_ONE_LINE_H

#include "format/family.h"

/* The size of the Sudoku with this many cells, or 0. */
int one_line_size(size_t cell_count);

/* An empty Sudoku of a size that one_line_size() gives, which the caller frees. */
struct puzzle *one_line_new_sudoku(struct source *source, int size, size_t line);

/* The cells are in the line last peeked at. The caller frees the puzzle. */
struct puzzle *one_line_read_cells(struct source *source, const char *cells, size_t length,
                                   struct error *error);

#endif
