/* The rules that a Sudoku or a killer may add for its whole grid, and the marks that limit one
 * cell's values. Each is one row of a table. */
#ifndef GRIDWIT_PUZZLE_VARIANT_H
#define GRIDWIT_PUZZLE_VARIANT_H

#include "puzzle/relation.h"

enum grid_rule {
    RULE_NONE,
    RULE_NO_BOXES,
    RULE_DIAGONAL_DOWN, /* from the top left */
    RULE_DIAGONAL_UP,   /* from the bottom left */
    RULE_WINDOKU,
    RULE_DISJOINT,
    RULE_ANTI_KNIGHT,
    RULE_ANTI_KING,
    RULE_NON_CONSECUTIVE, /* but across a dot, so with white dots it says that all are given */
    RULE_ALL_RATIOS,      /* for each ratio that a black dot uses, or else 2 */
    RULE_ALL_XV,
    RULE_LOOSE_CAGES, /* a killer's cages may lack a sum, be in pieces and leave cells out */
    RULE_COUNT,
};

typedef unsigned grid_rules;

#define RULE(name) (1U << RULE_##name)
#define RULES_X (RULE(DIAGONAL_DOWN) | RULE(DIAGONAL_UP))
#define RULES_KROPKI (RULE(NON_CONSECUTIVE) | RULE(ALL_RATIOS))

static inline bool rules_have(grid_rules rules, enum grid_rule rule)
{
    return rules >> rule & 1;
}

struct grid_rule_info {
    const char *name;  /* as typed, and as shown */
    const char *words; /* a sentence; NULL if its relations say it */

    /* The relations that it puts between each cell and those these steps away. */
    struct rule_step {
        int dx, dy;
    } steps[4];
    size_t step_count;
    struct relation relations[2];
    size_t relation_count;
    unsigned excused_by; /* a bit for each sort whose sign between two cells lifts the rule */
};

extern const struct grid_rule_info grid_rule_infos[RULE_COUNT];

enum cell_mark {
    MARK_ODD,
    MARK_EVEN,
    MARK_LISTED, /* any other set of values */
    MARK_NONE,
};

struct cell_mark_info {
    const char *name;     /* as typed */
    digit_set digits;     /* of all that any puzzle has; 0 if they are listed */
    const char *signs[2]; /* in UTF-8 and in ASCII */
    const char *title;    /* of a puzzle that has some */
    const char *words;    /* a sentence */
};

extern const struct cell_mark_info cell_marks[MARK_NONE];

/* The mark of a cell that allows these of a puzzle's values. */
enum cell_mark cell_mark_of(digit_set allowed, digit_set all);

#endif
