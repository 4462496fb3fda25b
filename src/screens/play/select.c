/* Selecting cells. A selection made by Shift-arrows or dragging ends when the cursor moves on. One
 * made cell by cell or group by group is held until something is written, so that it can grow. */
#include "screens/cursor.h"
#include "screens/play/state.h"

void select_none(struct play *play)
{
    seat_select_none(&play->game->seat);
    play->selecting = (struct selecting){0};
}

void select_after_moving(struct play *play)
{
    if (!play->selecting.held)
        select_none(play);
}

void select_stretch(struct play *play, size_t cell)
{
    struct seat *seat = &play->game->seat;
    seat_select(seat, seat->cursor, true);
    seat_select(seat, cell, true);
    seat->cursor = cell;
    play->selecting.group = NULL;
}

bool select_by_arrow(struct play *play, enum action action)
{
    static const enum action steps[ACTION_COUNT] = {[ACTION_SELECT_UP] = ACTION_UP,
                                                    [ACTION_SELECT_DOWN] = ACTION_DOWN,
                                                    [ACTION_SELECT_LEFT] = ACTION_LEFT,
                                                    [ACTION_SELECT_RIGHT] = ACTION_RIGHT};
    struct seat *seat = &play->game->seat;
    size_t from = seat->cursor;
    if (!cursor_move(play->game, steps[action], 0))
        return false;
    bool onwards = action == ACTION_SELECT_DOWN || action == ACTION_SELECT_RIGHT;
    if ((seat->cursor > from) != onwards) /* it went round the edge */
        seat->cursor = from;
    seat_select(seat, from, true);
    select_stretch(play, seat->cursor);
    return true;
}

void select_toggle(struct play *play)
{
    struct seat *seat = &play->game->seat;
    seat_select(seat, seat->cursor, !seat->selected[seat->cursor]);
    play->selecting = (struct selecting){.held = seat->selection.count > 0};
}

/* The cell's group after `previous`, going round; or its first, after NULL. */
static const struct group *next_group(const struct puzzle *puzzle, size_t cell,
                                      const struct group *previous)
{
    static const enum role order[] = {ROLE_CAGE,  ROLE_ACROSS,   ROLE_DOWN, ROLE_BOX,
                                      ROLE_EXTRA, ROLE_DIAGONAL, ROLE_ROW,  ROLE_COLUMN};
    size_t start = 0;
    for (size_t i = 0; previous && i < COUNT_OF(order); i++) {
        if (order[i] == previous->role)
            start = i + 1;
    }
    const struct group *group = NULL;
    for (size_t i = 0; !group && i < COUNT_OF(order); i++)
        group = puzzle_group_of(puzzle, cell, order[(start + i) % COUNT_OF(order)]);
    return group;
}

void select_group(struct play *play)
{
    struct seat *seat = &play->game->seat;
    struct selecting *last = &play->selecting;
    const struct group *previous = last->from == seat->cursor ? last->group : NULL;
    while (previous && seat->selection.count > last->count_before)
        seat_select(seat, seat->selection.items[seat->selection.count - 1], false);

    const struct group *group = next_group(play->game->puzzle, seat->cursor, previous);
    *last = (struct selecting){true, group, seat->cursor, seat->selection.count};
    seat_select(seat, seat->cursor, true);
    for (size_t i = 0; group && i < group->size; i++)
        seat_select(seat, group->cells[i], true);
}
