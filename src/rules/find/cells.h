/* Sets of cells, a bit each, for boards of up to 16x16. They are passed by value. */
#ifndef GRIDWIT_RULES_FIND_CELLS_H
#define GRIDWIT_RULES_FIND_CELLS_H

#include "puzzle/puzzle.h"

enum {
    CELLS_MOST = MAX_DIGIT * MAX_DIGIT,
    CELLS_IN_WORD = 64,
    CELLS_WORDS = CELLS_MOST / CELLS_IN_WORD,
};

/* A zeroed set is empty. */
typedef struct {
    uint64_t words[CELLS_WORDS];
} cell_set;

static inline void cells_add(cell_set *set, size_t cell)
{
    set->words[cell / CELLS_IN_WORD] |= (uint64_t)1 << cell % CELLS_IN_WORD;
}

static inline void cells_drop(cell_set *set, size_t cell)
{
    set->words[cell / CELLS_IN_WORD] &= ~((uint64_t)1 << cell % CELLS_IN_WORD);
}

static inline bool cells_have(cell_set set, size_t cell)
{
    return set.words[cell / CELLS_IN_WORD] >> cell % CELLS_IN_WORD & 1;
}

static inline cell_set cells_just(size_t cell)
{
    cell_set set = {{0}};
    cells_add(&set, cell);
    return set;
}

static inline cell_set cells_and(cell_set a, cell_set b)
{
    for (size_t i = 0; i < CELLS_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline cell_set cells_or(cell_set a, cell_set b)
{
    for (size_t i = 0; i < CELLS_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline cell_set cells_minus(cell_set a, cell_set b)
{
    for (size_t i = 0; i < CELLS_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool cells_any(cell_set set)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < CELLS_WORDS; i++)
        bits |= set.words[i];
    return bits != 0;
}

static inline bool cells_meet(cell_set a, cell_set b)
{
    return cells_any(cells_and(a, b));
}

static inline bool cells_within(cell_set part, cell_set whole)
{
    return !cells_any(cells_minus(part, whole));
}

/* The lowest member that is `from` or above; NO_CELL if there is none. */
static inline size_t cells_next(const cell_set *set, size_t from)
{
    uint64_t wanted = UINT64_MAX << from % CELLS_IN_WORD;
    for (size_t i = from / CELLS_IN_WORD; i < CELLS_WORDS; i++, wanted = UINT64_MAX) {
        if (set->words[i] & wanted)
            return i * CELLS_IN_WORD + (size_t)__builtin_ctzll(set->words[i] & wanted);
    }
    return NO_CELL;
}

static inline size_t cells_first(cell_set set)
{
    return cells_next(&set, 0);
}

static inline size_t cells_count(cell_set set)
{
    size_t count = 0;
    for (size_t i = 0; i < CELLS_WORDS; i++) {
        for (uint64_t bits = set.words[i]; bits; bits &= bits - 1)
            count++;
    }
    return count;
}

struct cells_walk {
    cell_set set;
    bool done;
};

/* Declares `cell`, each member in reading order. The set is read once, and `break` works. */
#define FOR_EACH_MEMBER(cell, members)                                                             \
    for (struct cells_walk cell##_walk = {members, false}; !cell##_walk.done;                      \
         cell##_walk.done = true)                                                                  \
        for (size_t cell = cells_next(&cell##_walk.set, 0); cell != NO_CELL;                       \
             cell = cells_next(&cell##_walk.set, cell + 1))

/* Declares `place`, the number from 0 of each bit of a mask, such as one with a bit for each cell
 * of a group. The mask is read once. */
#define FOR_EACH_PLACE(place, mask)                                                                \
    for (uint32_t place##_rest = (mask), place;                                                    \
         place##_rest && (place = (uint32_t)__builtin_ctz(place##_rest), true);                    \
         place##_rest &= place##_rest - 1)

/* The cells in some places of a group: bit i is its cell i. */
static inline cell_set cells_at(const struct group *group, uint32_t places)
{
    cell_set cells = {{0}};
    FOR_EACH_PLACE (place, places)
        cells_add(&cells, group->cells[place]);
    return cells;
}

/* The reverse: the places of a group, of up to 32 cells, that are among these. */
static inline uint32_t cells_places(const struct group *group, cell_set cells)
{
    uint32_t places = 0;
    for (size_t i = 0; i < group->size; i++)
        places |= (uint32_t)cells_have(cells, group->cells[i]) << i;
    return places;
}

#endif
