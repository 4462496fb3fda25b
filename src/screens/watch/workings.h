/* One stage of an operation, of whichever method: the row of stages, its lines, its sentence. */
#ifndef GRIDWIT_SCREENS_WATCH_WORKINGS_H
#define GRIDWIT_SCREENS_WATCH_WORKINGS_H

#include "evolve/operation.h"
#include "tui/canvas.h"

/* If an area is low and wide, splits off its right half, with the line of its heading, for a
 * stage's lines. Otherwise returns an empty one. */
struct rect workings_split(struct rect *area);

/* The stages' names and the sentence go in `words`, and so do the lines if `aside` is empty. In too
 * small an area the lines give way to the sentence, those that stand out last. */
void workings_draw(struct canvas *canvas, struct rect words, struct rect aside,
                   const struct operation *operation, size_t stage, int max_digit);

#endif
