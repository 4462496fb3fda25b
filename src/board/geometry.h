/* Where a board, its squares, their candidates and the panel lie on the screen. All choosing of
 * layouts and all scrolling happens here. */
#ifndef GRIDWIT_BOARD_GEOMETRY_H
#define GRIDWIT_BOARD_GEOMETRY_H

#include "board/layout.h"
#include "tui/canvas.h"

struct point {
    int x, y;
};

/* The columns, or the rows. */
struct axis {
    int total;        /* squares in the puzzle */
    int first, count; /* the squares in view */
    int gutter;       /* how many of those, at the start, show nothing but clues */
    int origin;       /* where the board starts on the screen */
    int trim;         /* how much smaller the gutter is than a cell */
    int cell_size;
    int rule_period; /* a rule comes before every so many squares; 0 for none */
};

struct geometry {
    const struct layout *layout;
    struct axis columns, rows;
    int label_y; /* the line of the column numbers */
    struct rect panel;
    bool panel_beside; /* and so tall and narrow; otherwise it is a few lines below the board */
};

/* Lays a board and its panel out in an area, with the cell `focus` in view. It uses `wanted` if it
 * can, and otherwise (or for NULL) the largest layout that fits. `geometry` is the last result, or
 * zeroed: the view scrolls from there no further than it must. */
void geometry_arrange(struct geometry *geometry, const struct puzzle *puzzle,
                      const struct layout *wanted, struct rect area, size_t focus);

/* The same with any square in view. */
void geometry_arrange_at(struct geometry *geometry, const struct puzzle *puzzle,
                         const struct layout *wanted, struct rect area, struct point focus);

/* Gives an arranged board the panel's lines too, if its cells are too small for marks and that
 * makes them large enough. The panel then lies over the board's last `lines`, of which the last two
 * hold no values. */
void geometry_overlay_panel(struct geometry *geometry, const struct puzzle *puzzle,
                            struct rect area, int lines);

/* The layout after `current` that can be used in the area, going round. */
const struct layout *geometry_next_layout(const struct puzzle *puzzle, const struct layout *current,
                                          struct rect area);

/* Whether some of the board is out of view. */
bool geometry_scrolls(const struct geometry *geometry);

/* Whether a square is in view, and not under the gutter. */
bool geometry_shows(const struct geometry *geometry, int x, int y);

/* The inside of a square. */
struct rect geometry_square(const struct geometry *geometry, int x, int y);

/* Where a value goes in a square, and where a candidate goes if the layout has slots. */
struct point geometry_centre(struct rect square);
struct point geometry_slot(const struct layout *layout, const struct puzzle *puzzle,
                           struct rect square, int digit);

/* A board that starts at `x` and `y`. No square is in view until axis_fit() gives each axis room.
 */
struct geometry geometry_new(const struct puzzle *puzzle, const struct layout *layout, int x,
                             int y);
void axis_fit(struct axis *axis, int room);

/* Where an axis stops taking room. One that scrolls takes the same wherever it is scrolled to. */
int axis_reach(const struct axis *axis);

/* Where the square with this index starts. */
int axis_position(const struct axis *axis, int index);

/* The index after the last square in view, and the position after the board. */
int axis_end(const struct axis *axis);
int axis_limit(const struct axis *axis);

/* Where the rule before a square lies, given that there is one. */
int axis_rule_position(const struct axis *axis, int index);

/* Whether a rule lies just before this square. Both edges of a ruled view count. */
bool axis_has_rule(const struct axis *axis, int index);

#endif
