/* The tables are measured: they hold what the search finds within a few seconds. Some of what they
 * leave out exists, but is too rare to wait for. */
#include "generate/cages_reach.h"

struct sizes {
    int least, most; /* both 0 for none */
};

struct reach {
    struct sizes kenken, killer;
    struct sizes restricted; /* a KenKen without all four operators */
};

static const struct reach by_level[LEVEL_COUNT] = {
    [LEVEL_EASY] = {{3, 9}, {4, 9}, {3, 9}},    [LEVEL_MEDIUM] = {{3, 9}, {4, 9}, {4, 9}},
    [LEVEL_HARD] = {{4, 9}, {4, 9}, {5, 9}},    [LEVEL_EXPERT] = {{4, 9}, {8, 9}, {6, 9}},
    [LEVEL_EXTREME] = {{4, 9}, {6, 9}, {5, 9}},
};

static const struct reach by_technique[TECHNIQUE_COUNT] = {
    [TECHNIQUE_HIDDEN_SINGLE] = {{3, 9}, {4, 9}, {4, 9}},
    [TECHNIQUE_KILLER_COMBINATION] = {{3, 9}, {4, 9}, {4, 9}},
    [TECHNIQUE_CAGE_ARRANGEMENTS] = {{3, 9}, {4, 9}, {5, 9}},
    [TECHNIQUE_POINTING] = {.killer = {4, 9}},
    [TECHNIQUE_CLAIMING] = {.killer = {6, 9}},
    [TECHNIQUE_NAKED_PAIR] = {{4, 9}, {6, 9}, {6, 9}},
    [TECHNIQUE_CAGE_POINTING] = {{3, 9}, {6, 9}, {6, 9}},
    [TECHNIQUE_HIDDEN_PAIR] = {.kenken = {5, 9}, .killer = {6, 9}},
    [TECHNIQUE_NAKED_TRIPLE] = {.kenken = {6, 9}, .killer = {6, 9}},
    [TECHNIQUE_HIDDEN_TRIPLE] = {.kenken = {8, 9}},
    [TECHNIQUE_CAGE_CLAIMING] = {{4, 9}, {6, 9}, {6, 9}},
    [TECHNIQUE_INNIES] = {.kenken = {4, 9}, .killer = {4, 9}},
    [TECHNIQUE_X_WING] = {.kenken = {4, 9}},
    [TECHNIQUE_LINE_PARITY] = {.kenken = {4, 9}},
    [TECHNIQUE_LINE_SUM] = {.kenken = {4, 9}, .killer = {8, 9}},
    [TECHNIQUE_CAGE_PAIR] = {.kenken = {4, 9}, .killer = {6, 9}},
    [TECHNIQUE_LINE_PRODUCT] = {.kenken = {4, 9}},
    [TECHNIQUE_XY_WING] = {.kenken = {4, 5}},
    [TECHNIQUE_WXYZ_WING] = {.kenken = {4, 5}},
    [TECHNIQUE_W_WING] = {.kenken = {5, 6}},
    [TECHNIQUE_X_CHAIN] = {.kenken = {4, 5}},
    [TECHNIQUE_XY_CHAIN] = {.kenken = {5, 5}},
    [TECHNIQUE_ALTERNATING_CHAIN] = {.kenken = {5, 6}},
    [TECHNIQUE_SHORT_TRIAL] = {.kenken = {4, 9}},
    [TECHNIQUE_TRIAL] = {.kenken = {4, 9}, .killer = {6, 8}},
};

static bool is_within(const struct recipe *recipe, const struct reach *reach)
{
    struct sizes sizes = recipe->kind == KIND_KILLER          ? reach->killer
                         : recipe->operators == ALL_OPERATORS ? reach->kenken
                                                              : reach->restricted;
    return sizes.least <= recipe->width && recipe->width <= sizes.most;
}

bool cages_can_make(const struct recipe *recipe)
{
    /* Too many neighbours do not divide one another, and would be left as single cells. */
    if (recipe->operators == OPERATOR(OP_QUOTIENT))
        return false;
    return is_within(recipe, &by_level[recipe->level]) &&
           (recipe->technique == ANY_TECHNIQUE ||
            is_within(recipe, &by_technique[recipe->technique]));
}
