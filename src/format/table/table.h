/* The rest of a table whose first line table_family has read. */
#ifndef GRIDWIT_FORMAT_TABLE_TABLE_H
#define GRIDWIT_FORMAT_TABLE_TABLE_H

#include "format/family.h"

/* Reads one row, and declines the line at which the table ends. */
extern const struct family table_rows_family;

#endif
