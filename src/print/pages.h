/* Lays a book out in pages. */
#ifndef GRIDWIT_PRINT_PAGES_H
#define GRIDWIT_PRINT_PAGES_H

#include "format/pen.h"
#include "print/book.h"

/* The puzzles, numbered from 1, and then any answers. The pen must have pages. */
void pages_draw(struct pen *pen, const struct book *book);

/* The number of the first puzzle whose squares are too small to write in, and would be larger on a
 * page of its own; or 0. */
size_t pages_first_cramped(const struct book *book);

#endif
