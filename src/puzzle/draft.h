/* A puzzle in the making: what each square holds, however wrong or unfinished the whole may be.
 *
 * Every puzzle starts as one, whether it is read, generated or set in the editor. A draft is plain
 * data that may be read and changed directly. builder.c makes the puzzle, and finds the faults. */
#ifndef GRIDWIT_PUZZLE_DRAFT_H
#define GRIDWIT_PUZZLE_DRAFT_H

#include "base/error.h"
#include "base/list.h"
#include "puzzle/puzzle.h"

#define NO_CAGE SIZE_MAX

enum {
    MAX_REGIONS = 62, /* as many as there are letters and digits to label them */
    MAX_RELATIONS = 2048,
};

struct draft_square {
    bool playable;
    bool wrong; /* its field of the input is at fault; see native_read_draft() */
    uint8_t given;
    uint8_t answer;   /* what its setter means it to hold, or 0; no part of the puzzle */
    int down, across; /* a block's sums, or 0 */
    size_t line;      /* where the input has it, or 0 */
    size_t cage;      /* any number below draft_area(), or NO_CAGE */
    uint8_t region;   /* any number, or 0. If some square has one, regions replace the boxes */
    digit_set barred; /* values that it may not hold; see draft_allow() */
};

struct draft_clue {
    enum operator_sign op; /* OP_NONE until the cage has a clue */
    struct target target;
    size_t line;
};

/* A variant's grid has no blocks, so a cell has the number of its square: y * width + x. */
struct draft_extra {
    bool holds[MAX_DIGIT * MAX_DIGIT]; /* the cells of a region in which no value repeats */
    size_t line;
};

struct draft_relation {
    struct relation relation;
    size_t cells[2];
    size_t line;
};

struct draft {
    enum kind kind;
    int width, height;
    char *name, *level;           /* NULL when absent */
    size_t line;                  /* where it starts in the input, or 0 */
    size_t row_lines[MAX_DIGIT];  /* as in a puzzle */
    struct draft_square *squares; /* in reading order */
    struct draft_clue *clues;     /* for each cage's number, if the kind has cages */

    /* What makes a variant of a Sudoku or a killer, with each square's `region` and `barred`. */
    grid_rules rules;
    LIST(struct draft_extra) extras;
    LIST(struct draft_relation) relations;
    size_t rules_line, regions_line;
};

/* Starts a grid of a size that kind_check_any_size() accepts. A Kakuro starts as all blocks, the
 * other kinds as all empty cells. `line` is where the puzzle starts in its input, or 0. */
struct draft *draft_new(enum kind kind, int width, int height, size_t line);

/* Each cage takes the number of its group among the cages. */
struct draft *draft_from_puzzle(const struct puzzle *puzzle);
struct draft *draft_copy(const struct draft *draft);
void draft_free(struct draft *draft);

static inline size_t draft_area(const struct draft *draft)
{
    return (size_t)draft->width * (size_t)draft->height;
}

static inline struct draft_square *draft_at(const struct draft *draft, int x, int y)
{
    return &draft->squares[y * draft->width + x];
}

static inline bool draft_holds(const struct draft *draft, int x, int y)
{
    return x >= 0 && y >= 0 && x < draft->width && y < draft->height;
}

/* False for a block, and outside the grid. */
static inline bool draft_is_cell(const struct draft *draft, int x, int y)
{
    return draft_holds(draft, x, y) && draft_at(draft, x, y)->playable;
}

int draft_max_digit(const struct draft *draft);

void draft_set_name(struct draft *draft, const char *name);
void draft_set_level(struct draft *draft, const char *level);

/* Notes where the input has a row of a Sudoku. */
void draft_set_row_line(struct draft *draft, int y, size_t line);

/* Makes a square playable; `given` is 0 for an empty one. */
void draft_set_cell(struct draft *draft, int x, int y, int given);

/* Makes a Kakuro's square a block, with the sums of the runs that follow it; 0 for none. */
void draft_set_sums(struct draft *draft, int x, int y, int down, int across, size_t line);

/* Puts a square in a cage. Cages are numbered from 0, in any order, below the number of squares. */
void draft_set_cage(struct draft *draft, int x, int y, size_t cage);

/* Takes over the target. */
void draft_set_cage_clue(struct draft *draft, size_t cage, enum operator_sign op,
                         struct target target, size_t line);

/* Keeps only these of the values that the cell may hold. */
void draft_allow(struct draft *draft, size_t cell, digit_set digits);
digit_set draft_allowed(const struct draft *draft, size_t cell);

void draft_relate(struct draft *draft, struct relation relation, size_t first, size_t second,
                  size_t line);

bool draft_has_regions(const struct draft *draft);

/* For region 0, how many cells are in none. */
int draft_region_size(const struct draft *draft, uint8_t region);
int draft_extra_size(const struct draft_extra *extra);

/* Between Sudoku and killer, for a draft that has no cage. */
void draft_set_kind(struct draft *draft, enum kind kind);

/* Keeps the top left, less any value that is now too high. A cage that is cut loses its clue.
 * A relation that is cut goes, and a region keeps the cells that are left. New squares are as in
 * draft_new(). */
void draft_resize(struct draft *draft, int width, int height);

/* Sets `reached`, by square, for all that are joined to (x, y) within its cage, or within none. */
void draft_reach(const struct draft *draft, int x, int y, bool *reached);

/* Marks `wrong` the squares for which draft_build() would refuse it. While some cells are in no
 * cage, that is only the first of them. */
void draft_mark_faults(struct draft *draft);

/* A puzzle for puzzle_free(), or NULL if the parts do not make one. A well-formed puzzle may still
 * contradict itself: see check_puzzle(). */
struct puzzle *draft_build(const struct draft *draft, struct error *error);

/* The same, and frees the draft. */
struct puzzle *draft_finish(struct draft *draft, struct error *error);

/* A puzzle to draw, which any draft has; it cannot be solved. Each piece of a cage is a cage, with
 * or without a clue, and so is each patch of cells that are in none. Sums that no run follows are
 * left out. A Kakuro's may have no cell. */
struct puzzle *draft_outline(const struct draft *draft);

#endif
