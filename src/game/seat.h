/* The player's place at a game: the cursor, the selection and what a digit writes. Undo takes back
 * none of it. */
#ifndef GRIDWIT_GAME_SEAT_H
#define GRIDWIT_GAME_SEAT_H

#include "base/list.h"
#include "puzzle/puzzle.h"

/* The cells that a move applies to. It borrows `cells`; NULL stands for the first `count`. */
struct cell_span {
    const size_t *cells;
    size_t count;
};

#define ONE_CELL(cell) ((struct cell_span){&(size_t){cell}, 1})

static inline struct cell_span span_of_board(const struct puzzle *puzzle)
{
    return (struct cell_span){NULL, puzzle->cell_count};
}

/* Declares `cell`, a size_t. */
#define FOR_EACH_IN_SPAN(cell, span)                                                               \
    for (size_t cell##_place = 0, cell;                                                            \
         cell##_place < (span).count &&                                                            \
         (cell = (span).cells ? (span).cells[cell##_place] : cell##_place, true);                  \
         cell##_place++)

enum seat_mode {
    SEAT_PEN,
    SEAT_PENCIL,
    SEAT_NOTES,
    SEAT_COLOUR,
    SEAT_MODE_COUNT,
};

struct seat {
    size_t cursor; /* a cell */
    enum seat_mode mode;

    /* The same cells twice; change them only through the functions below. */
    bool *selected;         /* for each cell */
    LIST(size_t) selection; /* in the order chosen */
};

/* The cursor starts on the first empty cell. The caller calls seat_free(). */
struct seat seat_new(const struct puzzle *puzzle);
void seat_free(struct seat *seat);

void seat_select(struct seat *seat, size_t cell, bool selected);
void seat_select_none(struct seat *seat);

/* The selection or, without one, the cursor's cell. Valid until the seat changes. */
struct cell_span seat_span(const struct seat *seat);

#endif
