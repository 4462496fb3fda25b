/* What a picture is drawn with, whatever the file that it ends up in. The idea is that of the
 * drawing API in Simon Tatham's puzzle collection. x runs right and y down. */
#ifndef GRIDWIT_FORMAT_PEN_H
#define GRIDWIT_FORMAT_PEN_H

#include <stdbool.h>
#include <stddef.h>

/* Each is its own brightness, in fifteenths. */
enum pen_shade {
    SHADE_NONE = -1,
    SHADE_BLACK = 0,
    SHADE_DARK = 5,
    SHADE_MIDDLE = 7,
    SHADE_LIGHT = 12,
    SHADE_WHITE = 15,
};

enum pen_stroke {
    STROKE_THIN,
    STROKE_HEAVY, /* with square ends */
    STROKE_DASHED,
    STROKE_BOLD, /* with round ends, for signs */
};

enum {
    HEAVY_WIDTH = 3, /* thin and dashed lines are 1 wide */
    BOLD_WIDTH = 2,
    DASH_LENGTH = 3,
};

enum pen_anchor {
    ANCHOR_START,
    ANCHOR_MIDDLE,
    ANCHOR_END,
};

struct pen_box {
    double x, y, width, height;
};

struct pen_circle {
    double x, y, radius;
};

struct pen_line {
    double x1, y1, x2, y2;
};

struct pen_text {
    const char *words;
    double x, y; /* on the baseline */
    double size;
    enum pen_anchor anchor;
    enum pen_shade shade;
    bool bold;
    bool clears; /* hides the lines behind it */

    /* A pen that can measure text makes it smaller to fit this width, unless it is 0. Then it
     * uses a second line if it may, and as a last resort ends it with an ellipsis. */
    double room;
    bool wraps;
};

/* The first member of each kind of pen. */
struct pen {
    void (*box)(struct pen *pen, struct pen_box box, enum pen_shade fill, enum pen_shade edge);
    void (*circle)(struct pen *pen, struct pen_circle circle, enum pen_shade fill,
                   enum pen_shade edge);
    void (*lines)(struct pen *pen, const struct pen_line *lines, size_t count,
                  enum pen_stroke stroke);
    void (*text)(struct pen *pen, const struct pen_text *text);

    /* These are NULL for a file without pages. From place() on, (0, 0) is at that spot of the
     * page, and a unit is `scale` points long. */
    void (*place)(struct pen *pen, double x, double y, double scale);
    void (*end_page)(struct pen *pen);
};

#endif
