/* The tables are measured: they hold what the search finds within a few seconds. Some of what they
 * leave out exists, but is too rare to wait for. */
#include "generate/cages_reach.h"

#include "generate/maker.h"

/* The columns of the tables. */
enum cage_style {
    KENKEN,
    KILLER,
    RESTRICTED, /* a KenKen without all four operators */
    STYLE_COUNT,
};

static const struct sizes by_level[LEVEL_COUNT][STYLE_COUNT] = {
    [LEVEL_EASY] = {{3, 9}, {4, 9}, {3, 9}},    [LEVEL_MEDIUM] = {{3, 9}, {4, 9}, {4, 9}},
    [LEVEL_HARD] = {{4, 9}, {4, 9}, {5, 9}},    [LEVEL_EXPERT] = {{4, 9}, {6, 9}, {6, 9}},
    [LEVEL_EXTREME] = {{4, 9}, {6, 9}, {5, 9}},
};

static const struct sizes by_technique[TECHNIQUE_COUNT][STYLE_COUNT] = {
    [TECHNIQUE_HIDDEN_SINGLE] = {{3, 9}, {4, 9}, {4, 9}},
    [TECHNIQUE_ONE_INNIE] = {[KILLER] = {4, 9}},
    [TECHNIQUE_CAGE_AGAINST_LINES] = {[KENKEN] = {4, 9}, [KILLER] = {6, 9}},
    [TECHNIQUE_KILLER_COMBINATION] = {{3, 9}, {4, 9}, {4, 9}},
    [TECHNIQUE_CAGE_ARRANGEMENTS] = {{3, 9}, {4, 9}, {5, 9}},
    [TECHNIQUE_POINTING] = {[KILLER] = {4, 9}},
    [TECHNIQUE_CLAIMING] = {[KILLER] = {6, 9}},
    [TECHNIQUE_NAKED_PAIR] = {{4, 9}, {6, 9}, {6, 9}},
    [TECHNIQUE_CAGE_POINTING] = {{3, 9}, {6, 9}, {6, 9}},
    [TECHNIQUE_HIDDEN_PAIR] = {[KENKEN] = {5, 9}, [KILLER] = {6, 9}},
    [TECHNIQUE_TWO_INNIES] = {[KILLER] = {6, 9}},
    [TECHNIQUE_NAKED_TRIPLE] = {[KENKEN] = {6, 9}, [KILLER] = {6, 9}},
    [TECHNIQUE_HIDDEN_TRIPLE] = {[KENKEN] = {8, 9}},
    [TECHNIQUE_CAGE_CLAIMING] = {{4, 9}, {6, 9}, {6, 9}},
    [TECHNIQUE_INNIES] = {[KENKEN] = {4, 9}, [KILLER] = {4, 9}},
    [TECHNIQUE_X_WING] = {[KENKEN] = {4, 9}},
    [TECHNIQUE_LINE_PARITY] = {[KENKEN] = {4, 9}},
    [TECHNIQUE_LINE_SUM] = {[KENKEN] = {4, 9}, [KILLER] = {8, 9}},
    [TECHNIQUE_CAGE_PAIR] = {[KENKEN] = {4, 9}, [KILLER] = {6, 9}},
    [TECHNIQUE_LINE_PRODUCT] = {[KENKEN] = {4, 9}},
    [TECHNIQUE_XY_WING] = {[KENKEN] = {4, 5}},
    [TECHNIQUE_WXYZ_WING] = {[KENKEN] = {4, 5}},
    [TECHNIQUE_W_WING] = {[KENKEN] = {5, 6}},
    [TECHNIQUE_X_CHAIN] = {[KENKEN] = {4, 5}},
    [TECHNIQUE_XY_CHAIN] = {[KENKEN] = {5, 5}},
    [TECHNIQUE_ALTERNATING_CHAIN] = {[KENKEN] = {5, 6}},
    [TECHNIQUE_SHORT_TRIAL] = {[KENKEN] = {4, 9}},
    [TECHNIQUE_TRIAL] = {[KENKEN] = {4, 9}, [KILLER] = {6, 8}},
};

bool cages_can_make(const struct recipe *recipe)
{
    enum cage_style style = KILLER;
    if (kinds[recipe->kind].has_operators)
        style = recipe->operators == ALL_OPERATORS ? KENKEN : RESTRICTED;
    /* With division alone, too many cells would have no neighbour to share a cage with. */
    if (style == RESTRICTED && recipe->operators == OPERATOR(OP_QUOTIENT))
        return false;
    return sizes_hold(by_level[recipe->level][style], recipe->width) &&
           (recipe->technique == ANY_TECHNIQUE ||
            sizes_hold(by_technique[recipe->technique][style], recipe->width));
}
