#include "board/wheel.h"

size_t wheel_scroll(const struct puzzle *puzzle, const struct geometry *geometry, size_t cursor,
                    int direction)
{
    enum {
        SQUARES_A_TURN = 3
    };
    const struct axis *rows = &geometry->rows;
    int down = rows->count < rows->total ? direction : 0;
    int right = down || !geometry_scrolls(geometry) ? 0 : direction;
    struct point at = {puzzle->cells[cursor].x, puzzle->cells[cursor].y};
    size_t reached = cursor;
    for (int step = 0; (down || right) && (step < SQUARES_A_TURN || reached == cursor); step++) {
        at = (struct point){at.x + right, at.y + down};
        if (at.x < 0 || at.y < 0 || at.x >= puzzle->width || at.y >= puzzle->height)
            break;
        if (puzzle_cell_at(puzzle, at.x, at.y) != NO_CELL)
            reached = puzzle_cell_at(puzzle, at.x, at.y);
    }
    return reached;
}
