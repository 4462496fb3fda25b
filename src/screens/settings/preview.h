/* Two small boards that between them show what a theme looks like. */
#ifndef GRIDWIT_SCREENS_SETTINGS_PREVIEW_H
#define GRIDWIT_SCREENS_SETTINGS_PREVIEW_H

#include "tui/canvas.h"

enum {
    PREVIEW_WIDTH = 28,
};

/* Draws as many of them as the area is tall enough for. */
void preview_draw(struct canvas *canvas, struct rect area);

#endif
