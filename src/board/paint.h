/* The painters behind board_draw(). Each draws its part of all that is in view. */
#ifndef GRIDWIT_BOARD_PAINT_H
#define GRIDWIT_BOARD_PAINT_H

#include "board/content.h"

/* One cell being painted. */
struct cell_painter {
    struct canvas *canvas;
    const struct puzzle *puzzle;
    const struct layout *layout;
    const struct cell_view *view;
    size_t cell;
    struct rect square;
    struct rect room; /* the columns of it that a variant's signs leave free */
    bool listed;      /* the candidates are the puzzle's, and not the player's */
    bool blocks;      /* values are block digits */
    bool small;       /* marks are subscripts and superscripts */
    bool sign;        /* the bottom left corner holds the sign of the cell's colour */
};

/* The value or the marks of one cell, over its paper. */
void paint_cell(struct canvas *canvas, const struct board *board, size_t cell);
void paint_marks(const struct cell_painter *painter);

/* Whether the cell's candidates are in their slots, and not packed side by side. */
bool paint_uses_slots(const struct cell_painter *painter);

/* Whether the colours of cells and candidates need signs to tell them apart. */
static inline bool paint_needs_signs(const struct canvas *canvas)
{
    return !canvas->colour || canvas->colour_blind;
}

/* Rules, the walls of boxes and cages, and the clues that sit in those walls. */
void paint_walls(struct canvas *canvas, const struct board *board);

/* A variant's signs: the room that they leave in a cell, those in it, and those on the walls. */
struct rect trim_room(const struct cell_painter *painter);
void trim_paint_cell(const struct cell_painter *painter);
void trim_paint_walls(struct canvas *canvas, const struct board *board);

/* A Kakuro's blocks with their clues, the gutter included. */
void paint_blocks(struct canvas *canvas, const struct board *board);

/* Declares `x` and `y`, each square in view. */
#define FOR_EACH_SQUARE(x, y, geometry)                                                            \
    for (int y = (geometry)->rows.first; (y) < axis_end(&(geometry)->rows); (y)++)                 \
        for (int x = (geometry)->columns.first; (x) < axis_end(&(geometry)->columns); (x)++)

static inline struct spot paint_clue_spot(const struct board *board, const struct group *group)
{
    return (struct spot){.type = SPOT_CLUE, .id = (size_t)(group - board->puzzle->groups)};
}

/* The cell drawn in a square; NO_CELL for a block, the gutter, or a square out of view. */
static inline size_t paint_cell_at(const struct board *board, int x, int y)
{
    return geometry_shows(board->geometry, x, y) ? puzzle_cell_at(board->puzzle, x, y) : NO_CELL;
}

#endif
