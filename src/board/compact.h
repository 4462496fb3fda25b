/* A board of values and clues, without candidates, to leave room for a chart. */
#ifndef GRIDWIT_BOARD_COMPACT_H
#define GRIDWIT_BOARD_COMPACT_H

#include "board/geometry.h"

enum mark {
    MARK_TRIAL,
    MARK_GIVEN,
    MARK_PLAYED,
    MARK_CHANGED,
    MARK_CLASH,
    MARK_GIVEN_CLASH,
    MARK_SOLVED,
    MARK_COUNT,
};

struct compact_board {
    const struct puzzle *puzzle;
    const uint8_t *values;
    const uint8_t *glow; /* not 0 where the value has just changed; may be NULL */
    bool solved;
    const uint8_t *played;    /* the values that the player had placed; may be NULL */
    const uint8_t *agreement; /* a percentage to show beside each value; may be NULL */
    bool labelled;            /* on the line above the board, and in the columns to its left */
    const bool *patch;        /* the cells to tint; may be NULL */
    const struct cell *hand;  /* the one to put in brackets, with its labels lit; may be NULL */
};

/* The layouts for a puzzle, roomiest first: the one after `previous`, or the first after NULL, and
 * NULL after the last. */
const struct layout *compact_next_layout(const struct puzzle *puzzle,
                                         const struct layout *previous);

/* As much of the board as fits in an area, starting as near to the square `first` as it can. */
struct geometry compact_fit(const struct puzzle *puzzle, const struct layout *layout,
                            struct rect area, struct point first);

/* The same for a labelled board, in an area that includes the line of its column numbers. The row
 * letters start one column before the area. */
struct geometry compact_fit_labelled(const struct puzzle *puzzle, const struct layout *layout,
                                     struct rect area, struct point first);

/* The part of the screen that the board covers. */
struct rect compact_extent(const struct geometry *geometry);

/* Arrows above and left of the board show where it goes on. */
void compact_draw(struct canvas *canvas, const struct geometry *geometry,
                  const struct compact_board *board);

/* Draws a value in the middle of a square, or a dot for 0. */
void compact_draw_value(struct canvas *canvas, struct rect square, int digit, enum mark mark);

/* The tint of a patch, and the brackets round the cell in hand, for a key to them. */
void compact_draw_patch(struct canvas *canvas, struct rect square);
void compact_draw_brackets(struct canvas *canvas, struct rect square);

/* A value with a gauge after it, which rises with the percentage. */
void compact_draw_agreement(struct canvas *canvas, struct rect square, int digit, int percent);

/* Gives a square a paper. Unlike a fill, it leaves what is drawn there in place. */
void compact_tint(struct canvas *canvas, struct rect square, enum paper paper);

#endif
