/* A puzzle as it is printed, in black and grey. */
#ifndef GRIDWIT_FORMAT_PICTURE_H
#define GRIDWIT_FORMAT_PICTURE_H

#include "format/picture_signs.h"
#include "puzzle/puzzle.h"

enum picture_style {
    PICTURE_BRIEF, /* as on the screen: 10 is A, and a clue stays in its square */
    PICTURE_FULL,  /* values that are added or multiplied are numbers, a long clue runs on, and an
                      answer is black */
};

/* Draws the grid with its corner at (0, 0). Values that are not givens are drawn as an answer. */
void picture_draw(struct pen *pen, const struct puzzle *puzzle, const uint8_t *values,
                  enum picture_style style);

#endif
