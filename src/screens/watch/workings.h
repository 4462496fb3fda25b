/* One stage of an operation, of whichever method: the row of stages, its lines, its sentence. */
#ifndef GRIDWIT_SCREENS_WATCH_WORKINGS_H
#define GRIDWIT_SCREENS_WATCH_WORKINGS_H

#include "evolve/operation.h"
#include "tui/canvas.h"

/* In too small an area the lines give way to the sentence, those that stand out last. */
void workings_draw(struct canvas *canvas, struct rect area, const struct operation *operation,
                   size_t stage, int max_digit);

#endif
