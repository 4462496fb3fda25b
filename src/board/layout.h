/* The table of ways to draw a board. */
#ifndef GRIDWIT_BOARD_LAYOUT_H
#define GRIDWIT_BOARD_LAYOUT_H

#include "puzzle/puzzle.h"

/* The puzzles that a layout suits, by what divides their boards. */
enum layout_family {
    FAMILY_BOXES,
    FAMILY_CAGES,
    FAMILY_RUNS,
};

/* Where a line or column of the screen is kept for rules. */
enum ruling {
    RULING_NONE,
    RULING_BOXES,
    RULING_CELLS,
};

/* The puzzles for which a layout is meant, as a set. */
enum audience {
    FOR_ANY = 0,
    FOR_CLASSICS = 1,
    FOR_SHAPES = 2, /* variants with nothing but other houses and unseen rules */
    FOR_SIGNS = 4,  /* those with signs on walls or marks in cells, which take room */
    FOR_VARIANTS = FOR_SHAPES | FOR_SIGNS,
};

struct layout {
    const char *name;
    enum layout_family family;
    int min_digit, max_digit; /* it suits the puzzles whose highest value lies between these */
    enum audience audience;
    int cell_width, cell_height;
    enum ruling column_ruling, row_ruling;

    /* Candidates have fixed slots, `slots` to a line and `slot_step` apart, or else as many as
     * `packed` sit side by side. */
    int slots, slot_step;
    int packed;

    bool block_digits;     /* values are three lines tall, so candidates need not be small */
    bool open_cages;       /* light walls, with broken lines or dots inside them */
    bool inset_clues;      /* a killer's sums are in the left walls, as rows have no rules */
    bool underlined_walls; /* where rows have no rules */
    bool labels_in_rule;   /* the column numbers share the line of the top rule */
    bool unlabelled;       /* no column numbers or row letters */
    bool optional;         /* used when the player asks, or if no other fits */
    bool last_resort;      /* not even offered while a larger one fits */
    bool stands_in;        /* for the one before it in the table; see layout_stand_in() */
    bool scrolls;          /* used even where it does not fit */
};

/* What a variant's rules ask of a layout. One that cannot show them all is never offered. */
struct needs {
    enum audience audience;
    bool irregular; /* walls run between any two cells */
    bool ruled;     /* so do lines of the screen, to hold signs or two sorts of wall */
    int cell_width;
};

struct needs needs_of(const struct puzzle *puzzle);
bool needs_are_met(const struct needs *needs, const struct layout *layout);

/* The layouts that suit a puzzle, largest first: the one after `previous`, or the first after
 * NULL, and NULL after the last. At least one scrolls and is not optional. */
const struct layout *layout_next(const struct puzzle *puzzle, const struct layout *previous);

/* A layout with room for more marks, which is worth the panel's lines; or NULL. */
const struct layout *layout_stand_in(const struct layout *layout);

#endif
