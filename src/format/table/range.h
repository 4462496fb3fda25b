/* A Sudoku as a range of a spreadsheet, with a field for each cell. */
#ifndef GRIDWIT_FORMAT_TABLE_RANGE_H
#define GRIDWIT_FORMAT_TABLE_RANGE_H

#include "format/family.h"

/* As a family's `read`. What is not plainly a range is left to grid_family. */
struct puzzle *range_read(struct source *source, struct error *error);

#endif
