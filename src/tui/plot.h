/* What charts share: axes, and dots finer than a character, in Braille or in ASCII. An `area` is
 * what lies inside the axes. */
#ifndef GRIDWIT_TUI_PLOT_H
#define GRIDWIT_TUI_PLOT_H

#include "tui/canvas.h"

enum {
    DOTS_ACROSS = 2, /* in a character */
    DOTS_DOWN = 4,
};

/* Counted from the bottom left. */
struct dot {
    int x, y;
};

/* The next of 1, 2, 5, 10, 20, 50 and so on. */
double plot_next_round(double number);

/* `across` and `up` go from 0 to 1. Only 0 itself lies on the bottom line of dots. */
struct dot plot_place(struct rect area, double across, double up);

/* Where a dot lies on the canvas. */
int plot_column(struct rect area, struct dot dot);
int plot_row(struct rect area, struct dot dot);

/* Without Unicode, `mark` stands for the dot. */
void plot_dot(struct canvas *canvas, struct rect area, struct dot dot, enum ink ink, char mark);

/* The dots above or below `dot` as far as `y`, which join it to the column before. */
void plot_upright(struct canvas *canvas, struct rect area, struct dot dot, int y, enum ink ink,
                  char mark);

void plot_axes(struct canvas *canvas, struct rect area);

/* Labels the upright axis at a row of the canvas. */
void plot_label(struct canvas *canvas, struct rect area, int row, const char *label);

#endif
