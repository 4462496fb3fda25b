/* Costs against evaluations, in Braille dots or in ASCII.
 *
 * Evaluations lie on a logarithmic axis and costs on a square-root one, so that both the first
 * plunge and the long struggle near zero can be seen. The axes grow in jumps: between them a frame
 * only adds to the picture, which is calm to watch and cheap to send. */
#ifndef GRIDWIT_SCREENS_WATCH_CHART_H
#define GRIDWIT_SCREENS_WATCH_CHART_H

#include "screens/watch/trace.h"
#include "tui/canvas.h"

struct series {
    const char *label; /* for the legend; without one, the line is tagged with its mark */
    const struct trace *trace;
    enum ink ink;
    bool dotted; /* tells it from a solid line without colour */
    char mark;   /* and so does this, in ASCII */
};

/* Moments, marked along the top of the chart. */
struct markers {
    const char *label;
    const struct trace *trace; /* its values are ignored */
    enum ink ink;
    uint32_t symbol;
};

struct chart {
    const struct series *series;
    size_t series_count;
    const struct markers *markers;
    size_t marker_count;
};

/* Whether the spot is a column of a chart. Its id is then the evaluations that it stands for. */
bool chart_owns_spot(struct spot spot);

struct style chart_tag_style(const struct series *series);

/* Fills the area with axes, a legend and the series, of which earlier ones lie on top. */
void chart_draw(struct canvas *canvas, struct rect area, const struct chart *chart);

#endif
