/* Everything that the player has written on a puzzle. It changes one tagged field at a time, which
 * is what lets a history undo any move and a file hold it. */
#ifndef GRIDWIT_GAME_POSITION_H
#define GRIDWIT_GAME_POSITION_H

#include "puzzle/puzzle.h"

enum {
    MAX_PLAYER_COLOUR = 4, /* colours count from 1; 0 is none */
    MAX_TRIAL_DEPTH = 9,
};

/* Marks and notes stay behind a value, and are to be ignored until it is erased. */
struct position {
    const struct puzzle *puzzle; /* borrowed */

    /* For each cell. */
    uint8_t *values;  /* givens included */
    digit_set *marks; /* candidates: the cell is one of these */
    bool *complete;   /* its marks once lacked nothing, so whatever they lack was struck */
    digit_set *notes; /* corner notes: the value is in one of the cells that note it */
    uint8_t *colours;
    uint8_t (*mark_colours)[MAX_DIGIT + 1]; /* then by digit */
    uint8_t *trial_of;                      /* how many trials its value depends on */

    bool **struck; /* for each group, then for each of its `combos` */
    size_t trials; /* how many are open, each inside the last */
};

enum field_type {
    FIELD_VALUE,
    FIELD_MARKS,
    FIELD_COMPLETE,
    FIELD_NOTES,
    FIELD_COLOUR,
    FIELD_MARK_COLOUR,
    FIELD_TRIAL_OF,
    FIELD_STRUCK,
    FIELD_TRIALS,
};

struct position_field {
    enum field_type type;
    size_t place; /* a cell; a group for FIELD_STRUCK; 0 for FIELD_TRIALS */
    size_t item;  /* a digit for FIELD_MARK_COLOUR, a combination for FIELD_STRUCK; else 0 */
};

static inline bool field_is_of_cell(struct position_field field)
{
    return field.type < FIELD_STRUCK;
}

/* The givens alone. The caller calls position_free(). */
struct position position_new(const struct puzzle *puzzle);
struct position position_clone(const struct position *position);
void position_free(struct position *position);

uint32_t position_get(const struct position *position, struct position_field field);
void position_set(struct position *position, struct position_field field, uint32_t content);

/* Whether the puzzle has this field, outside its givens unless it is a colour, and it can hold
 * this content. */
bool position_allows(const struct position *position, struct position_field field,
                     uint32_t content);

/* Steps through every field, starting from a zeroed one. Returns false after the last. */
bool position_next_field(const struct position *position, struct position_field *field);

bool position_equals(const struct position *a, const struct position *b);

#endif
