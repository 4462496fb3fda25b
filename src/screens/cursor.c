#include "screens/cursor.h"

#include "base/alloc.h"

/* Returns where the cursor goes, given a direction. */
typedef size_t motion(const struct game *game, int dx, int dy);

/* The next cell in a line, going round at the edge. */
static size_t next_cell(const struct puzzle *puzzle, size_t from, int dx, int dy)
{
    int x = puzzle->cells[from].x;
    int y = puzzle->cells[from].y;
    size_t cell;
    do {
        x = (x + dx + puzzle->width) % puzzle->width;
        y = (y + dy + puzzle->height) % puzzle->height;
        cell = puzzle_cell_at(puzzle, x, y);
    } while (cell == NO_CELL);
    return cell;
}

static size_t step(const struct game *game, int dx, int dy)
{
    return next_cell(game->puzzle, game->seat.cursor, dx, dy);
}

/* The cage, box or run that a jump from this cell leaves. */
static const struct group *region_of(const struct puzzle *puzzle, size_t cell, bool across)
{
    const enum role roles[] = {ROLE_CAGE, ROLE_BOX, across ? ROLE_ACROSS : ROLE_DOWN};
    const struct group *region = NULL;
    for (size_t i = 0; i < COUNT_OF(roles) && !region; i++)
        region = puzzle_group_of(puzzle, cell, roles[i]);
    return region;
}

static size_t jump(const struct game *game, int dx, int dy)
{
    const struct group *region = region_of(game->puzzle, game->seat.cursor, dx != 0);
    size_t cell = step(game, dx, dy);
    while (cell != game->seat.cursor && region && puzzle_in_group(game->puzzle, cell, region))
        cell = next_cell(game->puzzle, cell, dx, dy);
    return cell;
}

static size_t next_open(const struct game *game, int dx, int dy)
{
    size_t count = game->puzzle->cell_count;
    size_t cell = game->seat.cursor;
    do
        cell = (dx + dy > 0 ? cell + 1 : cell + count - 1) % count;
    while (game->position.values[cell] && cell != game->seat.cursor);
    return cell;
}

/* The last cell of the line, within `reach` squares if there is one so near. */
static size_t furthest(const struct game *game, int dx, int dy, int reach)
{
    const struct puzzle *puzzle = game->puzzle;
    const struct cell *from = &puzzle->cells[game->seat.cursor];
    size_t last = game->seat.cursor;
    for (int i = 1; i < MAX(puzzle->width, puzzle->height); i++) {
        size_t cell = puzzle_cell_at(puzzle, from->x + i * dx, from->y + i * dy);
        if (cell != NO_CELL && (i <= reach || last == game->seat.cursor))
            last = cell;
    }
    return last;
}

static size_t row_end(const struct game *game, int dx, int dy)
{
    return furthest(game, dx, dy, game->puzzle->width);
}

static const struct {
    motion *go;
    int dx, dy;
} motions[ACTION_COUNT] = {
    [ACTION_UP] = {step, 0, -1},
    [ACTION_DOWN] = {step, 0, 1},
    [ACTION_LEFT] = {step, -1, 0},
    [ACTION_RIGHT] = {step, 1, 0},
    [ACTION_JUMP_UP] = {jump, 0, -1},
    [ACTION_JUMP_DOWN] = {jump, 0, 1},
    [ACTION_JUMP_LEFT] = {jump, -1, 0},
    [ACTION_JUMP_RIGHT] = {jump, 1, 0},
    [ACTION_NEXT_OPEN] = {next_open, 1, 0},
    [ACTION_PREVIOUS_OPEN] = {next_open, -1, 0},
    [ACTION_ROW_START] = {row_end, -1, 0},
    [ACTION_ROW_END] = {row_end, 1, 0},
};

bool cursor_is_moved_by(enum action action)
{
    return action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN || motions[action].go;
}

bool cursor_move(struct game *game, enum action action, int page)
{
    if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        game->seat.cursor = furthest(game, 0, action == ACTION_PAGE_UP ? -1 : 1, page);
    else if (motions[action].go)
        game->seat.cursor = motions[action].go(game, motions[action].dx, motions[action].dy);
    else
        return false;
    return true;
}
