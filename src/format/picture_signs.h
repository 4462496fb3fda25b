/* What a variant adds to a printed puzzle. */
#ifndef GRIDWIT_FORMAT_PICTURE_SIGNS_H
#define GRIDWIT_FORMAT_PICTURE_SIGNS_H

#include "format/pen.h"
#include "puzzle/puzzle.h"

enum {
    PICTURE_CELL = 48, /* the side of a square, in the pen's units */
};

/* Shading, diagonals and the marks of cells, which lie under the grid's lines. */
void picture_signs_under(struct pen *pen, const struct puzzle *puzzle, const uint8_t *values);

/* The signs on the walls, and the letters of regions. */
void picture_signs_over(struct pen *pen, const struct puzzle *puzzle);

#endif
