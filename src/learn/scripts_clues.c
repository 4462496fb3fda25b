/* The lessons on the arithmetic of runs and cages. */
#include "learn/script.h"

/* clang-format off */
#define LINE_TOTAL \
    IDEA(SOLVED, "{light row}Every row and column holds 1 to {highest}, so each adds up to {total}.")
#define INNIES \
    IDEA(VALUES, "{light-groups}A cell that the cages leave over is an innie, and one that sticks out is an outie.")

static const struct script scripts[] = {
    {TECHNIQUE_SOLE_COMBINATION, IN(KAKURO), LINES(
        IDEA(VALUES, "A combination is a set of digits that makes a clue, in any order."),
        IDEA(VALUES, "Very low and very high clues have only one: in two cells, 3 is 1+2 and 4 is 1+3."),
        IDEA(VALUES, "At the top end, 16 is 7+9 and 17 is 8+9."),
        IDEA(VALUES, "In three cells, 6 is 1+2+3, 7 is 1+2+4, 23 is 6+8+9 and 24 is 7+8+9."),
        SPOT(VALUES, "Look for such a clue: here is {clue g0} in {size g0} cells."),
        SPOT(VALUES, "{light g0}You know its digits but not their order, so look along the runs that cross it."),
        SPOT(VALUES, "{light g0}{light reasons}A digit that is in one of those already cannot be used there again."),
        AS_HINTED(VALUES),
        RECAP(AFTER, "A run that is partly filled counts too: take its digits from its clue first."),
        KEYS(AFTER, "{light cell}You need not learn them by heart: in a puzzle, the cursor's combinations are listed."),
        KEYS(AFTER, "Where that list is short of room it drops the signs, so 149 stands for 1+4+9."))},
    {TECHNIQUE_SOLE_COMBINATION, LINES(
        IDEA(VALUES, "A combination is a set of digits that makes a cage's clue, in any order."),
        IDEA(VALUES, "Very low and very high clues often have only one: a sum of 3 in two cells is 1+2."),
        SPOT(VALUES, "Look for such a clue: here is {clue g0} in {size g0} cells."),
        SPOT(VALUES, "{light g0}{light reasons}You know its digits but not their order, so look for them in line with its cells."),
        AS_HINTED(VALUES),
        KEYS(AFTER, "{light g0}You need not learn them by heart: in a puzzle, the cursor's combinations are listed."),
        KEYS(AFTER, "Where that list is short of room it drops the signs, so 124 stands for 1, 2 and 4."))},
    {TECHNIQUE_CROSSING, LINES(
        IDEA(VALUES, "This is how nearly every Kakuro begins, and it needs no digit on the board."),
        SPOT(VALUES, "Look for a run whose clue is very low or very high for its length."),
        SPOT(VALUES, "Here is {clue g0} in {size g0} cells, which can use only {allowed g0}."),
        SPOT(VALUES, "{light g0}Now look for a run that crosses it, and that has few combinations too."),
        SPOT(VALUES, "Here is {clue g1} in {size g1} cells, which can use only {allowed g1}."),
        SPOT(VALUES, "{light g0}{light g1}They cross at {cell}, which needs a digit from both lists."),
        AS_HINTED(VALUES),
        RECAP(AFTER, "Short runs are the best to try, above all where a low clue crosses a high one."),
        RECAP(AFTER, "Even a middling clue has limits: 12 in two cells cannot use 1 or 2, as 9 is the top."),
        KEYS(AFTER, "{light cell}In a puzzle, the panel tells you what both runs allow at the cursor."))},
    {TECHNIQUE_CANDIDATE_BOUNDS, LINES(
        IDEA(MARKS, "There is a short cut: see whether a candidate is too high or too low for the clue."),
        IDEA(MARKS, "In 9 over three cells, two take at least 1+2 = 3, so the third is at most 9 − 3 = 6."),
        IDEA(MARKS, "In 22 over three, two make at most 8+9 = 17, so the third is at least 22 − 17 = 5."),
        SPOT(MARKS, "Look for a clue that is low or high for its length, such as {g0}."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_IMPOSSIBLE_COMBINATIONS, LINES(
        SPOT(MARKS, "After striking candidates, look for a run that has lost a digit from all its cells."),
        SPOT(MARKS, "Read along {g0}, and note which digits are missing."),
        SPOT(MARKS, "{light g0}Any combination that needs one of those is lost, and may take other digits with it."),
        AS_HINTED(MARKS), RECAP(MARKS, NULL))},
    {TECHNIQUE_UNMATCHED_CANDIDATES, LINES(
        IDEA(MARKS, "In 10 over two cells, a 3 in one cell needs a 7 in the other: its partner."),
        SPOT(MARKS, "Look for a short run whose cells have different candidates, such as {g0}."),
        SPOT(MARKS, "{light g0}Take each candidate of {cell}, and look for its partners in the other cells."),
        AS_HINTED(MARKS), RECAP(MARKS, NULL))},
    {TECHNIQUE_RUN_AGAINST_CROSSINGS, LINES(
        SPOT(VALUES, "When no one crossing settles a cell, take a whole run at once."),
        SPOT(VALUES, "Choose one with few combinations, such as {narrow g0}."),
        SPOT(VALUES, "{light-groups}Go along it, and note what each crossing run allows in its cell."),
        SPOT(VALUES, "{light g0}Then try to deal out each combination, a digit to a cell."),
        AS_HINTED(VALUES), RECAP(VALUES, NULL))},
    {TECHNIQUE_POSSIBLE_PERMUTATIONS, LINES(
        SPOT(MARKS, "Even if no cell is settled, dealing out the digits can strike candidates."),
        SPOT(MARKS, "In {g0}, start dealing from the cells with the fewest candidates."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_NECK, LINES(
        IDEA(VALUES, "The across clues of a patch of cells add up to the same total as its down clues."),
        SPOT(VALUES, "{light-groups}Look for a patch of empty cells that is almost cut off from the rest."),
        SPOT(VALUES, "{light-groups}Only {reasons} joins this one on: that is its neck."),
        SPOT(VALUES, "{light reasons}The neck is counted one way but not the other, so the totals differ by its digit."),
        AS_HINTED(VALUES))},
    {TECHNIQUE_DOUBLE_NECK, LINES(
        SPOT(MARKS, "{light-groups}A patch may hang by two cells instead, here {reasons}."),
        SPOT(MARKS, "{light reasons}Then the totals give the sum of those two, or their difference."),
        AS_HINTED(MARKS))},

    {TECHNIQUE_CAGE_AGAINST_LINES, LINES(
        SPOT(VALUES, "A cage with several combinations can still give you a digit."),
        SPOT(VALUES, "Look for one with digits already in line with it, such as {g0}."),
        SPOT(VALUES, "{light g0}{light reasons}List its combinations, and drop what those digits rule out."),
        AS_HINTED(VALUES), RECAP(VALUES, NULL))},
    {TECHNIQUE_KILLER_COMBINATION, LINES(
        IDEA(MARKS, "When no digit can be written, strike candidates: rub out those that must be wrong."),
        SPOT(MARKS, "Look for a small cage, or one with a very low or high clue, such as {narrow g0}."),
        SPOT(MARKS, "{light g0}List its combinations, and look for a candidate that none of them uses."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_CAGE_ARRANGEMENTS, LINES(
        SPOT(MARKS, "A digit may be in a combination, and still not fit a certain cell."),
        SPOT(MARKS, "Look for a cage whose cells have different candidates, such as {g0}."),
        SPOT(MARKS, "{light g0}Try to deal out each combination, a digit to a cell."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_CAGE_POINTING, LINES(
        SPOT(MARKS, "Look for a cage with few combinations, such as {narrow g1}."),
        SPOT(MARKS, "{light g1}See whether some digit is in every one of them."),
        SPOT(ONE_DIGIT, "{light g1}Here they all have {digit}, which the cage can put only in {g0}."),
        AS_HINTED(MARKS), RECAP(MARKS, NULL))},
    {TECHNIQUE_CAGE_CLAIMING, LINES(
        SPOT(ONE_DIGIT, "Follow a digit along {g0}, and see which cages its places are in."),
        SPOT(ONE_DIGIT, "In {g0}, the only places for {digit} are {places g0}."),
        SPOT(ONE_DIGIT, "Those are all in {g1}, so that cage has no choice."),
        AS_HINTED(MARKS), RECAP(MARKS, NULL))},
    {TECHNIQUE_ONE_INNIE, IN(KILLER), LINES(
        IDEA(SOLVED, "{light box}Every row, column and box holds 1 to {highest}, so each adds up to {total}."),
        IDEA(SOLVED, "In a 9x9 that total is 45, which gives the rule its name."),
        SPOT(VALUES, "Follow the edges of boxes and lines, and look for cages that almost fit inside."),
        SPOT(VALUES, "The cages fit {groups} but for one cell, {cell}."),
        INNIES, AS_HINTED(VALUES),
        RECAP(AFTER, "Try the boxes and the outer lines first, then two or three side by side."))},
    {TECHNIQUE_ONE_INNIE, LINES(
        LINE_TOTAL,
        SPOT(VALUES, "Look for a line that is nearly covered by + cages and by digits that you know."),
        SPOT(VALUES, "Those fit {groups} but for one cell, {cell}."),
        INNIES, AS_HINTED(VALUES))},
    {TECHNIQUE_TWO_INNIES, LINES(
        SPOT(MARKS, "When cages fit a line but for two cells, you still learn their sum or difference."),
        SPOT(MARKS, "Add up what you know of {groups}, and see which cells are left over."),
        SPOT(MARKS, "{light-groups}A very low or high result is best, as few candidates can make it."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_INNIES, LINES(
        LINE_TOTAL,
        SPOT(MARKS, "Look for cages that fit some lines but for a few cells, as in {groups}."),
        SPOT(MARKS, "{light-groups}{light removals}Treat the cells left over as one more cage, whose clue you can work out."),
        AS_HINTED(MARKS), RECAP(MARKS, NULL))},
    {TECHNIQUE_LINE_PARITY, LINES(
        IDEA(MARKS, "Two digits that differ by 1 or 3 have an odd sum; by 2 or 4, an even one."),
        SPOT(MARKS, "So a − cage is odd or even however it is filled, and so is a + cage."),
        SPOT(MARKS, "Look for lines where you know that of every cage but one, as in {groups}."),
        SPOT(MARKS, "The one in doubt is {cage}."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_LINE_SUM, LINES(
        LINE_TOTAL,
        SPOT(MARKS, "Look for lines whose cages can each give only a few sums, as in {groups}."),
        SPOT(MARKS, "{light-groups}Add up the others, and see what is left for {cage}."),
        AS_HINTED(MARKS), RECAP(MARKS, NULL))},
    {TECHNIQUE_LINE_PRODUCT, LINES(
        IDEA(SOLVED, "{light row}Every line holds 1 to {highest}, so each multiplies to the same total."),
        IDEA(MARKS, "Do not work it out, but count one prime factor: 4 has two 2s, and 6 a 2 and a 3."),
        SPOT(MARKS, "Look for lines with × cages, whose clues tell you their factors, as in {groups}."),
        SPOT(MARKS, "{light-groups}Count what the others give, and see what is left for {cage}."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_CAGE_PAIR, LINES(
        SPOT(MARKS, "Look for two cages that lie side by side and want the same digits."),
        SPOT(MARKS, "{g1} and {g2} both reach into {g0}."),
        SPOT(MARKS, "{light g1}{light g2}Try each combination of one, and see whether it leaves the other any."),
        AS_HINTED(MARKS), RECAP(MARKS, NULL))},

    {TECHNIQUE_SHORT_TRIAL, LINES(
        IDEA(MARKS, "When nothing else works, suppose a digit, and follow it until a rule breaks."),
        SPOT(MARKS, "Start where cells have few candidates, so that each step forces the next."),
        SPOT(MARKS, "{start} can only be {choice start}."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "If no rule breaks, you have learnt nothing: the digit may still be wrong."))},
    {TECHNIQUE_TRIAL, LINES(
        SPOT(MARKS, "A longer trial works in the same way; this one starts from {start}."),
        AS_HINTED(MARKS),
        KEYS(MARKS, "In a puzzle, [bookmark] sets a bookmark before a trial, and [to-bookmark] returns to it."))},
};
/* clang-format on */

const struct script_table scripts_of_clues = {scripts, COUNT_OF(scripts)};
