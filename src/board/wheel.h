/* Scrolling a board with the mouse wheel. */
#ifndef GRIDWIT_BOARD_WHEEL_H
#define GRIDWIT_BOARD_WHEEL_H

#include "board/geometry.h"

/* The cell to which a turn of the wheel takes the cursor, so that the view follows it: up or down
 * if rows are out of view, or else sideways. It stops at the edges. */
size_t wheel_scroll(const struct puzzle *puzzle, const struct geometry *geometry, size_t cursor,
                    int direction);

#endif
