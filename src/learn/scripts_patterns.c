/* The lessons on patterns of candidates, and on chains. */
#include "learn/script.h"

/* clang-format off */
#define BY_DIGIT \
    SPOT(ONE_DIGIT, "Look at one digit at a time: here are all the places left for {digit}.")
#define PLACES(group) \
    SPOT(ONE_DIGIT, "In {" group "}, the only places for {digit} are {places " group "}.")
#define FINS \
    SPOT(ONE_DIGIT, "{light p0}These places for {digit} would make the fish, but for the fin at {p1}."), \
    AS_HINTED(ONE_DIGIT)
#define CORNERS \
    SPOT(MARKS, "{having p0} all have {digit}.")
#define SETS \
    SPOT(MARKS, "Call {p0} set X, with the candidates {candidates p0}."), \
    SPOT(MARKS, "Call {apart p1} set Y, with the candidates {candidates p1}.")
#define ALMOST_LOCKED \
    IDEA(MARKS, "An almost locked set is some cells of one line or box, with one digit more than cells."), \
    IDEA(MARKS, "If it loses any one of its digits, it must hold all the others.")

static const struct script scripts[] = {
    {TECHNIQUE_POINTING, LINES(
        IDEA(MARKS, "When no digit can be written, strike candidates: rub out those that must be wrong."),
        BY_DIGIT,
        SPOT(ONE_DIGIT, "Go through the boxes, and look for one whose places lie in a line: one row or column."),
        PLACES("g0"),
        SPOT(ONE_DIGIT, "{light reasons}They point along {g1}, which has other places for {digit}."),
        WHY(ONE_DIGIT, "{light reasons}{g0} must have its {digit}, and wherever that goes it is in {g1}."),
        WHY(ONE_DIGIT, "{g1} cannot have a second, so {digit} cannot go in {or removals}."),
        MOVE(ONE_DIGIT, NULL),
        RECAP(ONE_DIGIT, "{light reasons}You need not know which cell it is: the line is enough."))},
    {TECHNIQUE_CLAIMING, LINES(
        IDEA(MARKS, "Claiming is pointing turned round: it starts from a row or column."),
        BY_DIGIT,
        SPOT(ONE_DIGIT, "Go through the lines, and look for one whose places huddle in one box."),
        PLACES("g0"),
        WHY(ONE_DIGIT, "{light reasons}{g0} must have its {digit}, and wherever that goes it is in {g1}."),
        WHY(ONE_DIGIT, "{g1} cannot have a second, so {digit} cannot go in {or removals}."),
        MOVE(ONE_DIGIT, NULL))},

    {TECHNIQUE_X_WING, LINES(
        BY_DIGIT,
        SPOT(ONE_DIGIT, "Look for a row or column with just two places for it."),
        PLACES("g0"),
        SPOT(ONE_DIGIT, "{light g0}Now look for a parallel line whose two places are level with those."),
        PLACES("g1"),
        SPOT(ONE_DIGIT, "{light p0}The four make a rectangle: that is an X-wing."),
        WHY(ONE_DIGIT, "{light p0}{light-groups}Each line needs one {digit}, and they cannot be level, so they take opposite corners."),
        AS_HINTED(ONE_DIGIT), RECAP(ONE_DIGIT, NULL))},
    {TECHNIQUE_SWORDFISH, LINES(
        IDEA(MARKS, "An X-wing on three lines is a swordfish, and all such patterns are called fish."),
        BY_DIGIT,
        SPOT(ONE_DIGIT, "Collect the parallel lines that have only two or three places for it."),
        PLACES("g0"), PLACES("g1"), PLACES("g2"),
        SPOT(ONE_DIGIT, "{light p0}Between them, those places lie on only three crossing lines."),
        AS_HINTED(ONE_DIGIT), RECAP(ONE_DIGIT, NULL))},
    {TECHNIQUE_JELLYFISH, LINES(
        SPOT(ONE_DIGIT, "{light p0}{light-groups}A jellyfish is four lines that keep {digit} to four crossing lines."),
        AS_HINTED(ONE_DIGIT))},
    {TECHNIQUE_FINNED_X_WING, LINES(
        BY_DIGIT,
        SPOT(ONE_DIGIT, "Look for an X-wing that is spoilt by a place or two beside one corner."),
        PLACES("g0"), PLACES("g1"),
        IDEA(ONE_DIGIT, "{light p1}Such extra places are called a fin, and must all be in one box."),
        FINS, RECAP(ONE_DIGIT, NULL))},
    {TECHNIQUE_SASHIMI_X_WING, LINES(
        SPOT(ONE_DIGIT, "{light-groups}The corner beside the fin may even be missing: the fish is then called sashimi."),
        FINS)},
    {TECHNIQUE_FINNED_SWORDFISH, LINES(
        SPOT(ONE_DIGIT, "{light-groups}A swordfish can have a fin too."), FINS)},
    {TECHNIQUE_SASHIMI_SWORDFISH, LINES(
        SPOT(ONE_DIGIT, "{light-groups}A swordfish can be sashimi as well."), FINS)},

    {TECHNIQUE_SKYSCRAPER, LINES(
        BY_DIGIT,
        SPOT(ONE_DIGIT, "As for an X-wing, look for two parallel lines with two places each."),
        PLACES("g0"), PLACES("g1"),
        SPOT(ONE_DIGIT, "{p0} are level, like the ground under two towers."),
        SPOT(ONE_DIGIT, "The tops, {p1}, are not: look for a place that sees both."),
        AS_HINTED(ONE_DIGIT), RECAP(ONE_DIGIT, NULL))},
    {TECHNIQUE_TWO_STRING_KITE, LINES(
        BY_DIGIT,
        SPOT(ONE_DIGIT, "Look for a row and a column with two places each: the kite's strings."),
        PLACES("g0"), PLACES("g1"),
        SPOT(ONE_DIGIT, "{p0} share a box, which ties the strings together."),
        SPOT(ONE_DIGIT, "Look for the cell that sees both loose ends, {p1}."),
        AS_HINTED(ONE_DIGIT), RECAP(ONE_DIGIT, NULL))},
    {TECHNIQUE_TURBOT_FISH, LINES(
        SPOT(ONE_DIGIT, "A box with two places can be a string too, and that makes a turbot fish."),
        PLACES("g0"), PLACES("g1"), AS_HINTED(ONE_DIGIT))},
    {TECHNIQUE_EMPTY_RECTANGLE, LINES(
        BY_DIGIT,
        SPOT(ONE_DIGIT, "Look for a box whose places make an L, a T or a cross: one row and one column."),
        PLACES("g0"),
        SPOT(ONE_DIGIT, "{light g0}Follow each arm out of the box, to a line with just two places."),
        SPOT(ONE_DIGIT, "{light g0}{g1} has one on an arm, {p0}, and the other at {p1}."),
        SPOT(ONE_DIGIT, "{light g0}Go from {p1} to the other arm, and you reach {cell}."),
        AS_HINTED(ONE_DIGIT))},
    {TECHNIQUE_COLOUR_TRAP, LINES(
        BY_DIGIT,
        SPOT(ONE_DIGIT, "Look for a digit with just two places in several lines or boxes."),
        IDEA(ONE_DIGIT, "Of two such places exactly one is right, so give them opposite colours."),
        SPOT(ONE_DIGIT, "Carry on from pair to pair, and one colour falls on {p0}."),
        SPOT(ONE_DIGIT, "The other falls on {p1}."),
        SPOT(ONE_DIGIT, "{light p0}{light p1}Now look for a place that sees both colours."),
        AS_HINTED(ONE_DIGIT))},
    {TECHNIQUE_COLOUR_WRAP, LINES(
        SPOT(ONE_DIGIT, "{light p0}{light p1}Look too for two cells of the same colour that see each other."),
        SPOT(ONE_DIGIT, "Here {p2} do."),
        AS_HINTED(ONE_DIGIT))},

    {TECHNIQUE_XY_WING, LINES(
        SPOT(MARKS, "Look only at the cells with two candidates, and try each as a pivot."),
        SPOT(MARKS, "{p0} can only be {choice p0}."),
        SPOT(MARKS, "{light p0}Among the cells that it sees, look for two that each share one of its digits."),
        SPOT(MARKS, "{light p0}{p1.0} can only be {choice p1.0}."),
        SPOT(MARKS, "{light p0}{p1.1} can only be {choice p1.1}."),
        SPOT(MARKS, "{light p1}These are the wings, and what matters is that both have {digit}."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "{light p0}{light p1}Three cells, three digits, each digit twice: that is an XY-wing."))},
    {TECHNIQUE_XYZ_WING, LINES(
        SPOT(MARKS, "This time the pivot has three candidates: {p0} can only be {choice p0}."),
        SPOT(MARKS, "{light p0}Look for two wings made of its digits, one in its box and one in its line."),
        SPOT(MARKS, "{light p0}{p1.0} can only be {choice p1.0}."),
        SPOT(MARKS, "{light p0}{p1.1} can only be {choice p1.1}."),
        SPOT(MARKS, "{light p0}{light p1}All three have {digit}, so look for a cell that sees all three."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_W_WING, LINES(
        SPOT(MARKS, "Look for twin cells that would be a naked pair, if only they saw each other."),
        SPOT(MARKS, "{p1} have only {candidates p1} between them."),
        SPOT(MARKS, "{light p1}Look for a line or box where one of those digits has only places that they see."),
        SPOT(MARKS, "In {g0}, the only places for {picked p0} are {p0}."),
        AS_HINTED(MARKS), RECAP(MARKS, NULL))},
    {TECHNIQUE_WXYZ_WING, LINES(
        ALMOST_LOCKED,
        SPOT(MARKS, "Look for four cells with four digits between them, all but one in a line or box."),
        SETS, AS_HINTED(MARKS))},
    {TECHNIQUE_ALS_WING, LINES(
        SPOT(MARKS, "The set can be any size: start from a cell with two candidates that looks into it."),
        SETS, AS_HINTED(MARKS))},

    {TECHNIQUE_UNIQUE_RECTANGLE_1, LINES(
        IDEA(MARKS, "A proper puzzle has just one solution, and you can use that."),
        SPOT(MARKS, "Look for three cells with the same two candidates, at corners of a rectangle."),
        CORNERS,
        SPOT(MARKS, "{light p0}Check that the rectangle lies in just two boxes."),
        SPOT(MARKS, "Only the fourth corner, {p1}, has anything else."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_UNIQUE_RECTANGLE_2, LINES(
        SPOT(MARKS, "Often only two corners are bare, with nothing but the pair, so start from those."),
        CORNERS,
        SPOT(MARKS, "{p1} have the same one extra candidate, {picked p1}."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_UNIQUE_RECTANGLE_4, LINES(
        CORNERS,
        SPOT(MARKS, "If the extras are no help, see whether {p1} must take one of the pair."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_HIDDEN_RECTANGLE, LINES(
        SPOT(MARKS, "A rectangle can be useful even if just one corner is bare."),
        CORNERS,
        SPOT(MARKS, "Go to the corner opposite a bare one, {cell}."),
        SPOT(MARKS, "See whether {g0} and {g1} keep one of the pair to the rectangle."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_UNIQUE_RECTANGLE_3, LINES(
        CORNERS,
        SPOT(MARKS, "Count the extras of {p1} as one cell, and look for a naked set with it."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_UNIQUE_RECTANGLE_5, LINES(
        CORNERS,
        SPOT(MARKS, "The one extra candidate, {picked p1}, may also be in opposite corners, or in three."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_UNIQUE_RECTANGLE_6, LINES(
        CORNERS,
        SPOT(MARKS, "{light p0}When the bare corners are opposite, look for an X-wing on the rectangle."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_UNIQUE_LOOP, LINES(
        SPOT(MARKS, "A longer loop does the same, if it has two cells in each line and box that it meets."),
        CORNERS, AS_HINTED(MARKS))},
    {TECHNIQUE_BUG_PLUS_1, LINES(
        SPOT(MARKS, "Near the end, notice when almost every empty cell has just two candidates."),
        SPOT(MARKS, "Here the only exception is {cell}, with {candidates cell}."),
        SPOT(ONE_DIGIT, "Find the one of those with three places in {row}: {digit} fits {places row}."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "Players call the all-pairs grid a BUG, a bivalue universal grave, and this BUG+1."))},
    {TECHNIQUE_BUG_TYPE_2, LINES(
        SPOT(MARKS, "There may be several exceptions with the same extra digit, here {reasons}."),
        AS_HINTED(MARKS))},

    {TECHNIQUE_X_CHAIN, LINES(
        BY_DIGIT,
        IDEA(ONE_DIGIT, "A line or box with just two places is a strong link: if one is false, the other is true."),
        IDEA(ONE_DIGIT, "Two places that see each other are a weak link: if one is true, the other is false."),
        SPOT(ONE_DIGIT, "Find the strong links first, then join them end to end by weak ones."),
        SPOT(ONE_DIGIT, "Start at a loose end, such as {start}, and say \"false, true\" as you go."),
        AS_HINTED(ONE_DIGIT),
        RECAP(ONE_DIGIT, "At each \"true\", look for a place that sees both that cell and the start."))},
    {TECHNIQUE_XY_CHAIN, LINES(
        SPOT(MARKS, "Cells with two candidates are stepping stones: lose one digit, and they take the other."),
        SPOT(MARKS, "Start from any of them: {start} can only be {choice start}."),
        SPOT(MARKS, "{light start}Step from stone to stone, until one takes the digit that the first gave up."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "An XY-wing is just such a chain, three cells long."))},
    {TECHNIQUE_ALTERNATING_CHAIN, LINES(
        IDEA(MARKS, "One chain can use both: cells with two candidates, and digits with two places."),
        SPOT(MARKS, "Start from either sort, as with the {picked start} in {start}, and suppose it false."),
        SPOT(MARKS, "{light start}At each \"true\", look for a candidate that clashes with both ends."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_CONTINUOUS_LOOP, LINES(
        SPOT(MARKS, "Watch for a chain that comes back to its start, as this one does to {start}."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_GROUPED_CHAIN, LINES(
        SPOT(MARKS, "If a chain is stuck, count a digit's places where a line crosses a box as one."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_SUE_DE_COQ, LINES(
        SPOT(MARKS, "Look where a line crosses a box, for cells with two digits more than cells."),
        SPOT(MARKS, "{p2} have only {candidates p2} between them."),
        SPOT(MARKS, "{light p2}Look along {g0} for a cell or two made of some of those digits: {p0}."),
        SPOT(MARKS, "{light p2}Then look in {g1} for the others: {p1}."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_ALS_XZ, LINES(
        ALMOST_LOCKED,
        SPOT(MARKS, "Look for two such sets, near each other, that have two digits in common."),
        SETS,
        SPOT(MARKS, "{light p0}{light p1}For one of those digits, every place in X must see every place in Y."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_ALS_XY_WING, LINES(
        SPOT(MARKS, "Three sets can act as an XY-wing, and the pivot here is {p2}."),
        SETS, AS_HINTED(MARKS))},
    {TECHNIQUE_FORCING_CHAIN, LINES(
        IDEA(MARKS, "When no pattern is left, suppose a candidate true, and follow it until a rule breaks."),
        SPOT(MARKS, "Choose one that sets off several strong links at once, like the {picked start} in {start}."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "If no rule breaks, you have learnt nothing: the candidate may still be wrong."))},
    {TECHNIQUE_VALUE_FORCING_CHAIN, LINES(
        SPOT(MARKS, "It is easiest when you can follow one digit alone, like the {picked start} in {start}."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_DYNAMIC_FORCING_CHAIN, LINES(
        SPOT(MARKS, "In the hardest puzzles, keep track of all that is struck on the way, here from {start}."),
        AS_HINTED(MARKS))},
};
/* clang-format on */

const struct script_table scripts_of_patterns = {scripts, COUNT_OF(scripts)};
