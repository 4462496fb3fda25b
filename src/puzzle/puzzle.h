/* The one model for every kind of puzzle: cells, and groups that constrain them.
 *
 * A puzzle never changes once built (see draft.h), so threads may share one. Cells are the
 * playable squares, numbered from 0 in reading order. Values travel as arrays of uint8_t, one
 * for each cell, with 0 for empty.
 *
 * A variant of Sudoku is no kind of its own: it has other groups, or cells that allow fewer
 * values. A cell may be in any number of groups. */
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
#include "puzzle/variant.h"

#define NO_CELL SIZE_MAX

enum {
    MAX_GROUP_SIZE = 144, /* a 12x12 KenKen that is one cage */
    MAX_EXTRA_REGIONS = 21,
    /* Rows, columns, boxes and places in a box; two diagonals and nine windows; and those. */
    MAX_HOUSES = 4 * MAX_DIGIT + 2 + 9 + MAX_EXTRA_REGIONS,
};

enum role {
    ROLE_ROW,
    ROLE_COLUMN,
    ROLE_BOX,    /* or a region of a jigsaw */
    ROLE_ACROSS, /* a Kakuro run; its clue is in the square before its first cell */
    ROLE_DOWN,
    ROLE_CAGE,
    ROLE_DIAGONAL,
    ROLE_EXTRA,    /* a window of a windoku, or any other further region */
    ROLE_PLACE,    /* the cells at one place in their boxes */
    ROLE_RELATION, /* two cells and a pairing */
    ROLE_COUNT,
};

struct group {
    size_t index; /* in puzzle->groups */
    enum role role;
    int number;          /* among the groups of its role, from 0 */
    bool distinct;       /* no value repeats */
    bool house;          /* holds every value exactly once */
    enum grid_rule rule; /* that implies it; RULE_NONE if the puzzle gives it, or its kind */
    enum operator_sign op;
    struct target target;
    size_t size;
    const size_t *cells;           /* in reading order, but a relation's in its own */
    const struct pairing *pairing; /* NULL but for a relation, which has no clue */
    struct combo_list combos;      /* the sets of values that meet the clue */
    size_t line;                   /* where the input gave its clue, or 0 */
};

struct cell {
    int x, y; /* from 0; a Kakuro's clue column and row are 0 */
    size_t group_count;
    const struct group **groups; /* in the puzzle's order, and then NULL */
    digit_set allowed;           /* the puzzle's digits, unless the cell has a mark */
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
    int box_width, box_height; /* 0 without boxes, and in a jigsaw */
    grid_rules rules;
    bool classic;
    int max_digit;
    digit_set digits;            /* 1 to max_digit */
    char *name, *level;          /* printable free text from the input; "" when absent */
    size_t line;                 /* where it starts in the input, or 0 */
    size_t row_lines[MAX_DIGIT]; /* where a Sudoku's rows are in the input, or 0 */
    size_t cell_count;
    struct cell *cells;
    uint8_t *givens;
    struct entry *entries; /* for each cell, if the input was a game under way; else NULL */
    /* What a link says beside its fields, or NULL: its rules as printable text, and a solution. */
    char *prose;
    uint8_t *stated_solution;
    /* First the houses: rows, columns, any boxes, then a variant's. Then the runs or cages, any
     * regions that are smaller than a house, and last the relations. */
    struct group *groups;
    size_t group_count, house_count, clue_count, relation_count;
    size_t *cell_at;                  /* for each square; read it with puzzle_cell_at() */
    size_t *members;                  /* the storage behind every group's cells */
    const struct group **memberships; /* and behind every cell's groups */
    struct pairing *pairings;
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

/* The cell's first group with this role, or NULL. */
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
    return puzzle->clue_count > 0;
}

/* Whether it has just the rules of its kind. */
static inline bool puzzle_is_classic(const struct puzzle *puzzle)
{
    return puzzle->classic;
}

static inline enum cell_mark puzzle_mark_of(const struct puzzle *puzzle, size_t cell)
{
    return cell_mark_of(puzzle->cells[cell].allowed, puzzle->digits);
}

/* Which of a relation's two cells this is, and the other one. */
static inline size_t group_side_of(const struct group *relation, size_t cell)
{
    return relation->cells[1] == cell;
}

static inline size_t group_other_cell(const struct group *relation, size_t cell)
{
    return relation->cells[relation->cells[0] == cell];
}

/* What the relation lets its other cell be, if `cell` is one of `digits`. */
static inline digit_set group_partners(const struct group *relation, size_t cell, digit_set digits)
{
    return pairing_partners(relation->pairing, group_side_of(relation, cell), digits);
}

/* Whether the group is a relation that shows as a sign on the wall between its cells. */
bool group_has_sign(const struct puzzle *puzzle, const struct group *group);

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
         (each = *each##_slot); each##_slot++)

#define FOR_EACH_RELATION(each, puzzle)                                                            \
    for (const struct group *each =                                                                \
             (puzzle)->groups + (puzzle)->group_count - (puzzle)->relation_count;                  \
         each < (puzzle)->groups + (puzzle)->group_count; each++)

#endif
