/* The grid beside the editor's text. */
#ifndef GRIDWIT_SCREENS_EDIT_PREVIEW_H
#define GRIDWIT_SCREENS_EDIT_PREVIEW_H

#include "board/geometry.h"
#include "screens/edit/reading.h"

/* It borrows all that it points to. */
struct preview {
    const struct reading *reading;
    size_t cursor;                 /* the place in the text whose square is picked out */
    const uint8_t *first, *second; /* two solutions, whose differences are marked; or NULL */
};

/* Draws at the right of an area, and returns how many of its columns that took. `geometry` is the
 * last result, or zeroed: a grid that does not fit scrolls from there to the cursor's square. A
 * square's spot is its place in the text. */
int edit_preview_draw(struct canvas *canvas, struct rect area, const struct preview *preview,
                      struct geometry *geometry);

#endif
