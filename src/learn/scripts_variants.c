/* The lessons on the variants of Sudoku. A chapter's first script gives the variant's rule. */
#include "learn/script.h"

/* clang-format off */
#define PLACES \
    SPOT(ONE_DIGIT, "In {g0}, the only places for {digit} are {places g0}.")
#define WHITE_DOT \
    IDEA(START, "{light white}A white dot, drawn hollow, joins two digits that differ by 1."), \
    IDEA(SOLVED, "So {pair white} differ by 1: they are {solved white}.")

static const struct script scripts[] = {
    {TECHNIQUE_DIAGONAL_POINTING, 0, ON(BOX), LINES(
        IDEA(START, "This is an X Sudoku: the usual rules hold, and one more."),
        IDEA(SOLVED, "{light diagonal}Each long diagonal must also hold every digit from 1 to {highest}, once each."),
        IDEA(VALUES, "{light diagonal}So look for singles along the diagonals too, as you would along a row."),
        SPOT(ONE_DIGIT, "When there are none, take one digit, here {digit}, and the boxes that a diagonal crosses."),
        PLACES,
        SPOT(ONE_DIGIT, "{light reasons}They all lie on a diagonal, so they point along it."),
        AS_HINTED(ONE_DIGIT),
        RECAP(ONE_DIGIT, "It works the other way too: strike a digit from any cell that sees all its places on a diagonal."))},

    {TECHNIQUE_COMMON_PEER, 0, ON(EXTRA), LINES(
        IDEA(START, "{light g0}This is a windoku: it has four shaded windows, and this is one."),
        IDEA(SOLVED, "{light g0}Each window must hold every digit from 1 to {highest}, just as a box does."),
        IDEA(VALUES, "{light g0}So a cell in a window sees the rest of it, and there are singles in windows too."),
        SPOT(ONE_DIGIT, "When there are none, take one digit, here {digit}, and a window with few places for it."),
        PLACES,
        SPOT(ONE_DIGIT, "{light reasons}Look outside it for a cell that sees them all, such as {cell}."),
        AS_HINTED(ONE_DIGIT),
        RECAP(ONE_DIGIT, "Try it the other way too: a line or box may keep a digit to one window."))},

    {TECHNIQUE_LEFTOVERS, LINES(
        IDEA(START, "{light box}This is a jigsaw: in place of boxes it has regions of any shape, like this one."),
        IDEA(SOLVED, "{light box}Each region must hold every digit from 1 to {highest}, as each row and column must."),
        IDEA(SOLVED, "So two rows, say, hold just the same digits as any two regions."),
        SPOT(MARKS, "{light-band}Look for a line, or a few side by side, that as many regions almost fit."),
        SPOT(MARKS, "The regions miss {p0}."),
        SPOT(MARKS, "Instead, they stick out at {p1}."),
        SPOT(MARKS, "{light p0}{light p1}Those are the leftovers: compare the two lots, digit by digit."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "Start from the grid's edges, and move in a line at a time: the fewer leftovers, the better."))},

    {TECHNIQUE_CELL_MARK, LINES(
        IDEA(START, "This is an odd-even Sudoku: the usual rules hold, and some cells have a mark."),
        IDEA(START, "{odd} has the mark for an odd digit: round brackets."),
        IDEA(START, "{even} has the mark for an even digit: square brackets."),
        SPOT(MARKS, "These candidates take no notice of the marks, and there is no single among them."),
        SPOT(MARKS, "Look for a marked cell with both odd and even candidates, such as {cell}."),
        SPOT(MARKS, "By its row, column and box, {cell} can only be {choice cell}."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "When you ask where a digit can go, pass over the cells with the wrong mark."),
        RECAP(MARKS, "And once a line's marks use up its odd digits, the rest of it is even."))},

    {TECHNIQUE_INEQUALITY_CHAIN, LINES(
        IDEA(START, "This is a greater-than Sudoku: the usual rules hold, and signs stand between cells."),
        IDEA(START, "A sign points at the smaller digit, so {claim g0}."),
        IDEA(SOLVED, "In the solution, {pair g0} are {solved g0}."),
        SPOT(MARKS, "Look for a chain: signs that lead from cell to cell, always up or always down."),
        SPOT(MARKS, "Here is one, through {p0}."),
        SPOT(MARKS, "{light p0}Start at {p0.0}, and count along it: each sign moves the digit by at least 1."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "Long chains say the most, and each can be counted from both ends."),
        RECAP(MARKS, "To begin, hunt for 1 and {highest}: 1 is never the larger of a pair, nor {highest} the smaller."))},
    {TECHNIQUE_INEQUALITY, LINES(
        SPOT(MARKS, "One sign is enough, once a cell beside it has lost its highest or lowest candidates."),
        SPOT(MARKS, "Here {claim g0}, so compare their candidates."),
        AS_HINTED(MARKS))},

    {TECHNIQUE_DOT, LINES(
        IDEA(START, "This is a consecutive Sudoku: the usual rules hold, and dots stand between cells."),
        WHITE_DOT,
        IDEA(SOLVED, "Every dot is shown, so the undotted {pair bare} are not 1 apart: they are {solved bare}."),
        SPOT(MARKS, "Look for a digit with a dot beside it, such as the {picked reasons} in {reasons}."),
        SPOT(MARKS, "{light g0}Across that dot, {cell} must be one higher or one lower."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "A 1 or a {highest} at a dot is best, as it has only one partner."))},
    {TECHNIQUE_NO_DOT, LINES(
        SPOT(MARKS, "Now look at the walls with no dot, around a digit such as the {picked reasons} in {reasons}."),
        SPOT(MARKS, "{light g0}Across this one, {cell} can be neither one higher nor one lower."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "Each time you write a digit, look across all four of its walls."))},

    {TECHNIQUE_DOT_PARTNER, LINES(
        IDEA(START, "This is a kropki: the usual rules hold, and dots of two colours stand between cells."),
        WHITE_DOT,
        IDEA(START, "{light black}A black dot, drawn solid, joins a digit and its double."),
        IDEA(SOLVED, "So one of {pair black} is twice the other: they are {solved black}."),
        IDEA(SOLVED, "Between 1 and 2 the dot may be either colour, and no 5, 7 or 9 is ever at a black one."),
        IDEA(SOLVED, "Every dot is shown, so the undotted {pair bare} are not 1 apart, nor is one double."),
        SPOT(MARKS, "Look for a dot between two empty cells, one with few candidates, such as {reasons}."),
        SPOT(MARKS, "{reasons} can only be {choice reasons}."),
        SPOT(MARKS, "{light g0}Go through the candidates of {cell}, and seek a partner for each among those."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_NO_DOT_PARTNER, LINES(
        SPOT(MARKS, "A wall with no dot can work in the same way, beside a cell with few candidates."),
        SPOT(MARKS, "{reasons} can only be {choice reasons}."),
        SPOT(MARKS, "{light g0}Look in {cell} for a candidate that would repeat each of those, or need a dot."),
        AS_HINTED(MARKS))},
};
/* clang-format on */

const struct script_table scripts_of_variants = {scripts, COUNT_OF(scripts)};
