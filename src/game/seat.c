#include "game/seat.h"

#include <stdlib.h>
#include <string.h>

struct seat seat_new(const struct puzzle *puzzle)
{
    const uint8_t *empty = memchr(puzzle->givens, 0, puzzle->cell_count);
    return (struct seat){
        .cursor = empty ? (size_t)(empty - puzzle->givens) : 0,
        .selected = xcalloc(puzzle->cell_count, sizeof(bool)),
    };
}

void seat_free(struct seat *seat)
{
    free(seat->selected);
    free(seat->selection.items);
}

void seat_select(struct seat *seat, size_t cell, bool selected)
{
    if (seat->selected[cell] == selected)
        return;
    seat->selected[cell] = selected;
    if (selected) {
        LIST_PUSH(seat->selection, cell);
        return;
    }
    size_t kept = 0;
    LIST_EACH (other, seat->selection) {
        if (*other != cell)
            seat->selection.items[kept++] = *other;
    }
    seat->selection.count = kept;
}

void seat_select_none(struct seat *seat)
{
    LIST_EACH (cell, seat->selection)
        seat->selected[*cell] = false;
    seat->selection.count = 0;
}

struct cell_span seat_span(const struct seat *seat)
{
    if (seat->selection.count)
        return (struct cell_span){seat->selection.items, seat->selection.count};
    return (struct cell_span){&seat->cursor, 1};
}
