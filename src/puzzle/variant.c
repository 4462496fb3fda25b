#include "puzzle/variant.h"

#define SIDE_BY_SIDE {{1, 0}, {0, 1}}, 2
#define DOTS (1U << RELATION_DIFFERENCE | 1U << RELATION_RATIO)

/* clang-format off */
const struct grid_rule_info grid_rule_infos[RULE_COUNT] = {
    [RULE_NONE] = {.name = ""},
    [RULE_NO_BOXES] = {"no-boxes", .words = "There are no boxes."},
    [RULE_DIAGONAL_DOWN] = {"diagonal-down",
        .words = "The diagonal from the top left holds every digit once."},
    [RULE_DIAGONAL_UP] = {"diagonal-up",
        .words = "The diagonal from the bottom left holds every digit once."},
    [RULE_WINDOKU] = {"windoku", .words = "Each shaded window holds every digit once."},
    [RULE_DISJOINT] = {"disjoint", .words = "Cells at the same place in their boxes differ."},
    [RULE_ANTI_KNIGHT] = {"anti-knight", "Cells a knight's move apart differ.",
        {{-2, 1}, {2, 1}, {-1, 2}, {1, 2}}, 4, {{RELATION_DIFFERENT, 0, false}}, 1, 0},
    [RULE_ANTI_KING] = {"anti-king", "Cells that touch at a corner differ.",
        {{-1, 1}, {1, 1}}, 2, {{RELATION_DIFFERENT, 0, false}}, 1, 0},
    [RULE_NON_CONSECUTIVE] = {"non-consecutive", NULL,
        SIDE_BY_SIDE, {{RELATION_DIFFERENCE, 1, true}}, 1, DOTS},
    [RULE_ALL_RATIOS] = {"all-ratios", NULL,
        SIDE_BY_SIDE, {{RELATION_RATIO, 2, true}}, 1, DOTS},
    [RULE_ALL_XV] = {"all-xv", NULL,
        SIDE_BY_SIDE, {{RELATION_SUM, 5, true}, {RELATION_SUM, 10, true}}, 2, 1U << RELATION_SUM},
    [RULE_LOOSE_CAGES] = {"loose-cages",
        .words = "A cell need not be in a cage, and a cage need not have a clue."},
};

const struct cell_mark_info cell_marks[MARK_NONE] = {
    [MARK_ODD] = {"odd", 0x5555, {"()", "()"}, "odd-even",
        "A cell with a round mark holds an odd digit."},
    [MARK_EVEN] = {"even", 0xAAAA, {"[]", "[]"}, "odd-even",
        "A cell with a square mark holds an even digit."},
    [MARK_LISTED] = {"only", 0, {"{}", "{}"}, "given marks",
        "A cell with given pencil marks holds one of them."},
};
/* clang-format on */

enum cell_mark cell_mark_of(digit_set allowed, digit_set all)
{
    if (allowed == all)
        return MARK_NONE;
    enum cell_mark mark = 0;
    while (mark < MARK_LISTED && (cell_marks[mark].digits & all) != allowed)
        mark++;
    return mark;
}
