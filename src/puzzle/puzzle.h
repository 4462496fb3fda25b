/* The one model for every kind of puzzle: cells, and groups that constrain them.
 *
 * A puzzle never changes once built (see draft.h), so threads may share one. Cells are the
 * playable squares, numbered from 0 in reading order. Values travel as arrays of uint8_t, one
 * for each cell, with 0 for empty. */
#ifndef GRIDWIT_PUZZLE_PUZZLE_H
#define GRIDWIT_PUZZLE_PUZZLE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "puzzle/combo.h"
#include "puzzle/digits.h"
#include "puzzle/kind.h"
#include "puzzle/target.h"

#define NO_CELL SIZE_MAX

enum {
    MAX_GROUPS_OF_CELL = 4,
    MAX_GROUP_SIZE = 144, /* a 12x12 KenKen that is one cage */
};

enum role {
    ROLE_ROW,
    ROLE_COLUMN,
    ROLE_BOX,
    ROLE_ACROSS, /* a Kakuro run; its clue is in the square before its first cell */
    ROLE_DOWN,
    ROLE_CAGE,
};

struct group {
    size_t index; /* in puzzle->groups */
    enum role role;
    int number;    /* among the groups of its role, from 0 */
    bool distinct; /* no value repeats */
    bool house;    /* holds every value exactly once */
    enum operator_sign op;
    struct target target;
    size_t size;
    const size_t *cells;      /* in reading order */
    struct combo_list combos; /* the sets of values that meet the clue */
    size_t line;              /* where the input gave its clue, or 0 */
};

struct cell {
    int x, y; /* from 0; a Kakuro's clue column and row are 0 */
    size_t group_count;
    const struct group *groups[MAX_GROUPS_OF_CELL];
};

/* What the player has written in a cell. Marks stay behind a value, and erasing it shows them. */
struct entry {
    uint8_t value;
    digit_set marks, notes;
    bool unfinished; /* the marks may lack candidates that were never ruled out */
};

struct puzzle {
    enum kind kind;
    int width, height;         /* in squares, blocks and clues included */
    int box_width, box_height; /* 0 without boxes */
    int max_digit;
    digit_set digits;            /* 1 to max_digit */
    char *name, *level;          /* printable free text from the input; "" when absent */
    size_t line;                 /* where it starts in the input, or 0 */
    size_t row_lines[MAX_DIGIT]; /* where a Sudoku's rows are in the input, or 0 */
    size_t cell_count;
    struct cell *cells;
    uint8_t *givens;
    struct entry *entries; /* for each cell, if the input was a game under way; else NULL */
    size_t group_count, house_count;
    struct group *groups;   /* rows, columns and boxes first, in that order; then the clues */
    size_t *cell_at;        /* for each square; read it with puzzle_cell_at() */
    size_t *members;        /* the storage behind every group's cells */
    atomic_size_t *sharers; /* copies share all but the givens, entries, name and level */
};

/* Cheap. The caller frees the copy, and may change its givens, name and level before sharing it. */
struct puzzle *puzzle_copy(const struct puzzle *puzzle);
void puzzle_free(struct puzzle *puzzle);

/* Each keeps a printable copy. */
void puzzle_set_name(struct puzzle *puzzle, const char *name);
void puzzle_set_level(struct puzzle *puzzle, const char *level);

void puzzle_set_entry(struct puzzle *puzzle, size_t cell, struct entry entry);

/* NO_CELL for a block, a clue, or a square outside the grid. */
static inline size_t puzzle_cell_at(const struct puzzle *puzzle, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < puzzle->width && y < puzzle->height;
    return inside ? puzzle->cell_at[y * puzzle->width + x] : NO_CELL;
}

/* The cell's group with this role, or NULL. */
const struct group *puzzle_group_of(const struct puzzle *puzzle, size_t cell, enum role role);

/* The run whose clue belongs in the block at (x, y), or NULL. */
const struct group *puzzle_run_after(const struct puzzle *puzzle, int x, int y, enum role role);

/* A group that forbids two different cells the same value, or NULL. */
const struct group *puzzle_shared_group(const struct puzzle *puzzle, size_t a, size_t b);

static inline bool puzzle_are_peers(const struct puzzle *puzzle, size_t a, size_t b)
{
    return puzzle_shared_group(puzzle, a, b) != NULL;
}

bool puzzle_in_group(const struct puzzle *puzzle, size_t cell, const struct group *group);

static inline bool group_has_clue(const struct group *group)
{
    return group->op != OP_NONE;
}

/* Whether it has runs or cages, as well as or instead of houses. */
static inline bool puzzle_has_clues(const struct puzzle *puzzle)
{
    return puzzle->group_count > puzzle->house_count;
}

/* Each declares its first argument: a size_t for a cell, a const pointer for a group. */
#define FOR_EACH_CELL(cell, group)                                                                 \
    for (size_t cell##_place = 0, cell;                                                            \
         cell##_place < (group)->size && (cell = (group)->cells[cell##_place], true);              \
         cell##_place++)

#define FOR_EACH_GROUP(each, puzzle)                                                               \
    for (const struct group *each = (puzzle)->groups;                                              \
         each < (puzzle)->groups + (puzzle)->group_count; each++)

#define FOR_EACH_GROUP_OF(each, puzzle, cell)                                                      \
    for (const struct group *const *each##_slot = (puzzle)->cells[cell].groups, *each;             \
         each##_slot < (puzzle)->cells[cell].groups + (puzzle)->cells[cell].group_count &&         \
         (each = *each##_slot, true);                                                              \
         each##_slot++)

#endif
