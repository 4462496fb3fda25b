/* Costs against evaluations, in Braille dots or in ASCII.
 *
 * Evaluations lie on a logarithmic axis and costs on a square-root one, so that both the first
 * plunge and the long struggle near zero can be seen. The axes grow in jumps: between them a frame
 * only adds to the picture, which is calm to watch and cheap to send. */
#ifndef GRIDWIT_UI_WATCH_CHART_H
#define GRIDWIT_UI_WATCH_CHART_H

#include "ui/canvas.h"
#include "ui/watch/trace.h"

struct series {
    const char *label;
    const struct trace *trace;
    enum ink ink;
    bool dotted; /* tells it from a solid line without colour */
    char mark;   /* and so does this, in ASCII */
};

/* Fills the area with axes, a legend and the series, of which earlier ones lie on top. */
void chart_draw(struct canvas *canvas, struct rect area, const struct series *series, size_t count);

#endif
