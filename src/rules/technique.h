/* The table of techniques: their names, what each weighs, and the code that finds and words it. */
#ifndef GRIDWIT_RULES_TECHNIQUE_H
#define GRIDWIT_RULES_TECHNIQUE_H

#include <stdbool.h>
#include <stddef.h>

struct group;
struct puzzle;
struct scan;
struct sentence;

enum technique {
    TECHNIQUE_SIMPLE_FILTER,
    TECHNIQUE_FULL_HOUSE,
    TECHNIQUE_SINGLE_SQUARE,
    TECHNIQUE_EVIL_TWIN,
    TECHNIQUE_HIDDEN_SINGLE,
    TECHNIQUE_NAKED_SINGLE,

    TECHNIQUE_CANDIDATE_BOUNDS,
    TECHNIQUE_POSSIBLE_COMBINATIONS,
    TECHNIQUE_KILLER_COMBINATION,
    TECHNIQUE_IMPOSSIBLE_COMBINATIONS,
    TECHNIQUE_UNMATCHED_CANDIDATES,
    TECHNIQUE_POSSIBLE_PERMUTATIONS,
    TECHNIQUE_CAGE_ARRANGEMENTS,

    TECHNIQUE_NAKED_PAIR,
    TECHNIQUE_NAKED_TRIPLE,
    TECHNIQUE_NAKED_QUAD,
    TECHNIQUE_HIDDEN_PAIR,
    TECHNIQUE_HIDDEN_TRIPLE,
    TECHNIQUE_HIDDEN_QUAD,

    /* Patterns of houses */
    TECHNIQUE_POINTING,
    TECHNIQUE_CLAIMING,
    TECHNIQUE_X_WING,
    TECHNIQUE_SWORDFISH,
    TECHNIQUE_JELLYFISH,
    TECHNIQUE_FINNED_X_WING,
    TECHNIQUE_FINNED_SWORDFISH,
    TECHNIQUE_FINNED_JELLYFISH,
    TECHNIQUE_SASHIMI_X_WING,
    TECHNIQUE_SASHIMI_SWORDFISH,
    TECHNIQUE_SASHIMI_JELLYFISH,
    TECHNIQUE_SKYSCRAPER,
    TECHNIQUE_TWO_STRING_KITE,
    TECHNIQUE_TURBOT_FISH,
    TECHNIQUE_EMPTY_RECTANGLE,
    TECHNIQUE_XY_WING,
    TECHNIQUE_XYZ_WING,
    TECHNIQUE_WXYZ_WING,
    TECHNIQUE_W_WING,
    TECHNIQUE_COLOUR_TRAP,
    TECHNIQUE_COLOUR_WRAP,
    TECHNIQUE_UNIQUE_RECTANGLE_1,
    TECHNIQUE_UNIQUE_RECTANGLE_2,
    TECHNIQUE_UNIQUE_RECTANGLE_3,
    TECHNIQUE_UNIQUE_RECTANGLE_4,
    TECHNIQUE_UNIQUE_RECTANGLE_5,
    TECHNIQUE_UNIQUE_RECTANGLE_6,
    TECHNIQUE_HIDDEN_RECTANGLE,
    TECHNIQUE_UNIQUE_LOOP,
    TECHNIQUE_BUG_PLUS_1,
    TECHNIQUE_BUG_TYPE_2,

    /* Arithmetic beyond one clue */
    TECHNIQUE_NECK,
    TECHNIQUE_DOUBLE_NECK,
    TECHNIQUE_CAGE_POINTING,
    TECHNIQUE_CAGE_CLAIMING,
    TECHNIQUE_INNIES,
    TECHNIQUE_LINE_PARITY,
    TECHNIQUE_LINE_SUM,
    TECHNIQUE_LINE_PRODUCT,
    TECHNIQUE_CAGE_PAIR,

    /* Chains and almost locked sets */
    TECHNIQUE_ALS_WING,
    TECHNIQUE_X_CHAIN,
    TECHNIQUE_XY_CHAIN,
    TECHNIQUE_CONTINUOUS_LOOP,
    TECHNIQUE_ALTERNATING_CHAIN,
    TECHNIQUE_SUE_DE_COQ,
    TECHNIQUE_ALS_XZ,
    TECHNIQUE_ALS_XY_WING,
    TECHNIQUE_GROUPED_CHAIN,

    /* Last resorts */
    TECHNIQUE_VALUE_FORCING_CHAIN,
    TECHNIQUE_FORCING_CHAIN,
    TECHNIQUE_DYNAMIC_FORCING_CHAIN,
    TECHNIQUE_SHORT_TRIAL,
    TECHNIQUE_TRIAL,
    TECHNIQUE_DEEP_TRIAL,
    TECHNIQUE_NESTED_TRIAL,

    /* People's moves */
    TECHNIQUE_SOLE_COMBINATION,
    TECHNIQUE_CROSSING,
    TECHNIQUE_RUN_AGAINST_CROSSINGS,
    TECHNIQUE_CAGE_AGAINST_LINES,
    TECHNIQUE_ONE_INNIE,
    TECHNIQUE_TWO_INNIES,

    /* Variants */
    TECHNIQUE_CELL_MARK,
    TECHNIQUE_DOT,
    TECHNIQUE_NO_DOT,
    TECHNIQUE_INEQUALITY,
    TECHNIQUE_INEQUALITY_CHAIN,
    TECHNIQUE_DOT_PARTNER,
    TECHNIQUE_NO_DOT_PARTNER,
    TECHNIQUE_CROWDED_NEIGHBOURS,
    TECHNIQUE_SIGN_POINTING,
    TECHNIQUE_NO_PLACE_LEFT,
    TECHNIQUE_SIGN_ROW,
    TECHNIQUE_DIAGONAL_POINTING,
    TECHNIQUE_COMMON_PEER,
    TECHNIQUE_LEFTOVERS,

    TECHNIQUE_REVEAL,
    TECHNIQUE_COUNT,
};

/* What a puzzle must have for a technique to be tried on it. */
enum technique_needs {
    NEEDS_NOTHING,
    NEEDS_VARIANT,
    NEEDS_RELATIONS, /* and `find_in` is given only those */
};

struct technique_info {
    const char *id;    /* for scripts: "naked-pair" */
    const char *code;  /* for a narrow panel: "N2" */
    const char *title; /* "Naked pair" */
    size_t weight;     /* for the score: the Kakuro player's, or by analogy */
    double grade;      /* Sudoku Explainer's, or by analogy */

    /* Every technique but the reveal has one of these two. Each offers every step it finds (see
     * scan.h), and returns true as soon as it is told to stop. What `find_in` finds may depend only
     * on its group's cells, so that the engine can skip a group that has not changed. */
    bool (*find)(struct scan *scan);
    bool (*find_in)(struct scan *scan, const struct group *group);
    enum technique_needs needs;
    bool sees_crossings; /* `find_in` also depends on the values in the runs that cross its group */
    int size, variant;   /* tell apart the techniques that share a finder; see find/finders.h */

    void (*say)(const struct sentence *sentence); /* why one step of it is right */
};

extern const struct technique_info techniques[TECHNIQUE_COUNT];

bool technique_suits(enum technique technique, const struct puzzle *puzzle);

/* The singles, and the tidying of marks that follows one. They come first in the table. */
static inline bool technique_is_plain(enum technique technique)
{
    return technique <= TECHNIQUE_NAKED_SINGLE;
}

/* Forcing chains and trials. */
static inline bool technique_is_last_resort(enum technique technique)
{
    return technique >= TECHNIQUE_VALUE_FORCING_CHAIN && technique <= TECHNIQUE_NESTED_TRIAL;
}

#endif
