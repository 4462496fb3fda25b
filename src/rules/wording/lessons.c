/* Each technique in general. */
#include "rules/wording.h"

/* Words that several lessons share. */
#define FINNED(fish)                                                                               \
    "This would be " fish                                                                          \
    " but for a fin: extra places for the value, all in one box. Either the fin has the value or " \
    "the fish holds, so strike only what the fish would strike inside the fin's box."
#define SASHIMI(fish)                                                                              \
    "A finned " fish " in which the fin's line has lost part of the fish. It works all the same: " \
    "either the fin has the value or the rest of the fish does, so strike what "                   \
    "the fish would strike inside the fin's box."
#define RECTANGLE                                                                                  \
    "Four cells in two rows, two columns and two boxes cannot end up with just two values, or "    \
    "swapping them would give a second solution. "

static const char *const lessons[TECHNIQUE_COUNT] = {
    [TECHNIQUE_SIMPLE_FILTER] = "A value appears only once in a row, column, box, run or killer "
                                "cage. Once it is placed, strike it from "
                                "the candidates of every other cell there.",
    [TECHNIQUE_FULL_HOUSE] = "A row, column or box holds every value once. When it has a single "
                             "empty cell, the one value that is missing goes there.",
    [TECHNIQUE_SINGLE_SQUARE] = "A cage or run of one cell needs no arithmetic: its clue is its "
                                "value. Fill these in first.",
    [TECHNIQUE_EVIL_TWIN] =
        "When a run or cage has one empty cell left, work out what that cell needs to meet the "
        "clue. A difference or a quotient may allow two values, until one is ruled out.",
    [TECHNIQUE_HIDDEN_SINGLE] =
        "Take a value that a group must hold, and ask where it can go. If only one cell is left, "
        "it goes there, whatever other candidates that cell has. A row, column or box must hold "
        "every value; a run or cage must hold those that are in all of its remaining combinations.",
    [TECHNIQUE_NAKED_SINGLE] = "Take one cell, and strike every value that its groups rule out. If "
                               "a single candidate is left, that is its value.",

    [TECHNIQUE_CANDIDATE_BOUNDS] =
        "A small sum cannot afford a large value, nor a large sum a small one. For example, in 9 "
        "over three "
        "cells, two of them take at least 1 and 2, so none can be above 6.",
    [TECHNIQUE_POSSIBLE_COMBINATIONS] =
        "List the sets of different values that make a run's sum and include what is already "
        "placed. A value in none of them can go. For example, with 11 over four cells the only set "
        "is 1+2+3+5, "
        "so no cell is 4.",
    [TECHNIQUE_KILLER_COMBINATION] =
        "List the sets of values that make a cage's target and include what is already placed. A "
        "value in none of them can go. For example, with 15× over two cells the only set is 3×5.",
    [TECHNIQUE_IMPOSSIBLE_COMBINATIONS] =
        "A combination is out if it needs a value that no cell of the run can take. Values that "
        "appear only in such combinations go with it. For example, in 11 over two cells, if "
        "neither cell can be "
        "8, neither can be 3.",
    [TECHNIQUE_UNMATCHED_CANDIDATES] =
        "Suppose that one cell takes a candidate. The other cells must then supply the rest of "
        "some combination. If each such combination needs a value that none of them has, the "
        "candidate goes.",
    [TECHNIQUE_POSSIBLE_PERMUTATIONS] =
        "It is not enough that a combination's values are all on offer: each needs a cell of its "
        "own. Try to deal them out, and strike the candidates that no complete deal uses.",
    [TECHNIQUE_CAGE_ARRANGEMENTS] =
        "List the ways to fill a whole cage from its candidates, with no value twice in a row or "
        "column. A candidate that none of them uses can go.",

    [TECHNIQUE_NAKED_PAIR] =
        "Two cells of a group that have the same two candidates, and no others, use up both "
        "values, one way round or the other. Strike those values from the rest of the group.",
    [TECHNIQUE_NAKED_TRIPLE] =
        "Three cells of a group with only three candidates between them use up all three, even if "
        "no cell has them all. Strike those values from the rest of the group.",
    [TECHNIQUE_NAKED_QUAD] =
        "Four cells of a group with only four candidates between them use up all four, even if no "
        "cell has them all. Strike those values from the rest of the group.",
    [TECHNIQUE_HIDDEN_PAIR] = "If two values that a group must hold fit only the same two cells, "
                              "those cells are taken. Strike their other candidates.",
    [TECHNIQUE_HIDDEN_TRIPLE] =
        "If three values that a group must hold fit only three cells between them, those cells are "
        "taken. Strike their other candidates.",
    [TECHNIQUE_HIDDEN_QUAD] = "If four values that a group must hold fit only four cells between "
                              "them, those cells are taken. Strike their other candidates.",

    /* Patterns of houses */
    [TECHNIQUE_POINTING] = "If a box has a value only in one row or column, the box will supply "
                           "that line with it. Strike the value from the rest of the line.",
    [TECHNIQUE_CLAIMING] = "If a row or column has a value only in one box, the line will supply "
                           "that box with it. Strike the value from the rest of the box.",
    [TECHNIQUE_X_WING] = "If two rows have a value only in the same two columns, it takes one "
                         "diagonal of that rectangle or the other. Strike it from the rest of both "
                         "columns. Rows and columns may change parts.",
    [TECHNIQUE_SWORDFISH] = "If three rows have a value only in the same three columns, they use "
                            "it up in all of those columns, even if no row has every place. Strike "
                            "it from the rest of the columns. Rows and columns may change parts.",
    [TECHNIQUE_JELLYFISH] = "If four rows have a value only in the same four columns, they use it "
                            "up in all of those columns, even if no row has every place. Strike it "
                            "from the rest of the columns. Rows and columns may change parts.",
    [TECHNIQUE_FINNED_X_WING] = FINNED("an X-wing"),
    [TECHNIQUE_FINNED_SWORDFISH] = FINNED("a swordfish"),
    [TECHNIQUE_FINNED_JELLYFISH] = FINNED("a jellyfish"),
    [TECHNIQUE_SASHIMI_X_WING] = SASHIMI("X-wing"),
    [TECHNIQUE_SASHIMI_SWORDFISH] = SASHIMI("swordfish"),
    [TECHNIQUE_SASHIMI_JELLYFISH] = SASHIMI("jellyfish"),
    [TECHNIQUE_SKYSCRAPER] =
        "Two parallel lines each have two places for a value, and one place of each is level with "
        "the other. Those cannot both have it, so one of the other two does. Strike the value from "
        "cells that see both of them.",
    [TECHNIQUE_TWO_STRING_KITE] =
        "A row and a column each have two places for a value, and one place of each is in the same "
        "box. Those cannot both have it, so one of the far ends does. Strike the value from the "
        "cell that sees both ends.",
    [TECHNIQUE_TURBOT_FISH] =
        "Two lines or boxes each have two places for a value, and a place of one "
        "sees a place of the other. Those cannot both have it, so one of the "
        "far ends does. Strike the value from cells that see both ends.",
    [TECHNIQUE_EMPTY_RECTANGLE] =
        "A box has a value only in one row and one column. Find a line with two places for it, one "
        "of them on an arm of that cross. The cell that sees the other place and lies on the other "
        "arm cannot have the value, or the box would have no room for it.",
    [TECHNIQUE_XY_WING] =
        "A cell that is x or y sees one that is x or z and one that is y or z. Whichever it takes, "
        "one of those two becomes z. Strike z from cells that see both.",
    [TECHNIQUE_XYZ_WING] =
        "A cell that is x, y or z sees one that is x or z and one that is y or z. Whichever it "
        "takes, one of the three is z. Strike z from cells that see all three.",
    [TECHNIQUE_WXYZ_WING] =
        "Three cells of a line or box have four candidates between them, and a cell that is x or z "
        "sees all their x's. Either that cell is z, or the three lose x and need z. Strike z from "
        "cells that see every z of the four.",
    [TECHNIQUE_W_WING] =
        "Two cells that do not see each other are both x or y. If making both x would leave some "
        "line or box no place for x, one of them is y. Strike y from cells that see both.",
    [TECHNIQUE_COLOUR_TRAP] =
        "Where a value has two places in a line or box, give them opposite colours, and carry on "
        "from each. One whole colour has the value. Strike it from any cell that sees both "
        "colours.",
    [TECHNIQUE_COLOUR_WRAP] =
        "Where a value has two places in a line or box, give them opposite colours, and carry on "
        "from each. If two cells of one colour see each other, that colour is false: strike the "
        "value from all its cells.",
    [TECHNIQUE_UNIQUE_RECTANGLE_1] =
        RECTANGLE "If only one corner has other candidates, it must take one of those.",
    [TECHNIQUE_UNIQUE_RECTANGLE_2] =
        RECTANGLE "If the only other candidate is one value, in two corners of one side, strike it "
                  "from cells that see both.",
    [TECHNIQUE_UNIQUE_RECTANGLE_3] =
        RECTANGLE "If only the corners of one side have other candidates, count those as one cell, "
                  "and look for a naked set with it.",
    [TECHNIQUE_UNIQUE_RECTANGLE_4] =
        RECTANGLE "If one side has only the two values, and the other side must take one of them, "
                  "strike the second from that side.",
    [TECHNIQUE_UNIQUE_RECTANGLE_5] =
        RECTANGLE "If the only other candidate is one value, in opposite corners or in three, "
                  "strike it from cells that see them all.",
    [TECHNIQUE_UNIQUE_RECTANGLE_6] =
        RECTANGLE "If one diagonal has only the two values, and one of them makes an X-wing on the "
                  "corners, strike it from the other diagonal.",
    [TECHNIQUE_HIDDEN_RECTANGLE] =
        RECTANGLE "Go to the corner opposite one with only the two values. If its row and column "
                  "have one of them only in the rectangle, it cannot be the other.",
    [TECHNIQUE_UNIQUE_LOOP] =
        "Six or more cells that lie two to each row, column and box that they touch cannot end up "
        "with just two values, or swapping them would give a second solution. Use them as you "
        "would a unique rectangle of types 1 to 4.",
    [TECHNIQUE_BUG_PLUS_1] =
        "A grid where every empty cell has two candidates, and every value "
        "two places in each line or box, never has just one solution: players call "
        "it a bivalue universal grave. If a single cell has a third "
        "candidate, it takes the value that appears three times in its row.",
    [TECHNIQUE_BUG_TYPE_2] =
        "As BUG+1, but several cells have a third candidate, and it is the same value in each. One "
        "of them must take it, so strike it from cells that see them all.",

    /* Arithmetic beyond one clue */
    [TECHNIQUE_NECK] =
        "Add up the across sums of a patch of the grid, and then its down sums, less any values "
        "already placed. Both count the same cells. If one empty cell alone ties the patch to the "
        "rest, only one total counts it, and the difference is its value.",
    [TECHNIQUE_DOUBLE_NECK] =
        "Where two empty cells tie a patch of the grid to the rest, take its down sums from its "
        "across sums. What is left is the sum of those two cells, or their difference. Strike the "
        "candidates that cannot make it.",
    [TECHNIQUE_CAGE_POINTING] =
        "If every way to fill a cage puts some value in one row, column or "
        "box, no other cell there can have it. For example, a 10× cage of two cells in "
        "a row is 2 and 5, so the rest of the row is neither.",
    [TECHNIQUE_CAGE_CLAIMING] = "If all the places for a value in a row, column or box lie in one "
                                "cage, the cage must put it there. Drop the ways to fill the cage "
                                "that do not, and the candidates that only they use.",
    [TECHNIQUE_INNIES] =
        "Every row, column and box has the same sum: 45 at size 9, 21 at size 6. Set that against "
        "the cages that cover one or a few of them. The difference is made by the cells left "
        "uncovered, the innies, less those that stick out, the outies.",
    [TECHNIQUE_LINE_PARITY] =
        "The sum of a line is known, and so whether it is odd or even. Many cages are one or the "
        "other however they are filled: two cells that differ by 1 have an odd sum. If that "
        "settles all the cages of some lines but one, it settles the last.",
    [TECHNIQUE_LINE_SUM] =
        "Take one or a few neighbouring lines or boxes, and list the sums that each cage can put "
        "in them, whatever its operator. Drop a sum that the other cages cannot make up to the "
        "known total, and the candidates that need it.",
    [TECHNIQUE_LINE_PRODUCT] =
        "Every line has the same product, and so the same prime factors: 1 to 6 hold four 2s, two "
        "3s and one 5. Count the factors of one prime that each cage can put in some lines, and "
        "drop the counts that cannot add up.",
    [TECHNIQUE_CAGE_PAIR] =
        "Two cages in one row, column or box cannot put the same value in it, and must supply the "
        "values that fit nowhere else there. Drop a way to fill one that goes with no way to fill "
        "the other. A value that they always use between them leaves the other cells.",

    /* Chains and almost locked sets */
    [TECHNIQUE_ALS_WING] =
        "An almost locked set is some cells of one line or box with one candidate more than there "
        "are cells. Find a cell with two candidates, one of which sees all of that value in such a "
        "set. If the cell takes it, the set must hold all its other values, so the cell's other "
        "candidate is in the cell or in the set. Strike it wherever it sees all those places. With "
        "four cells in all this is the WXYZ-wing.",
    [TECHNIQUE_X_CHAIN] =
        "Follow one value. Where a line or box has only two places for it, if it is "
        "not in one it is in the other, and so not in any cell that sees that "
        "one. If supposing that one cell lacks the value leads to another having "
        "it, one of the two has it. Strike it from every cell that sees both.",
    [TECHNIQUE_XY_CHAIN] =
        "Follow cells with two candidates, each seeing the next. If the first is not one value it "
        "is its other, which settles the next cell, and so on. If the last then takes the value "
        "that the first gave up, one end has it. Strike it from every cell that sees both ends. "
        "When all the cells have the same two candidates, this holds for both: a remote pair.",
    [TECHNIQUE_CONTINUOUS_LOOP] =
        "An alternating chain whose last candidate rules out its first is a loop, and there are "
        "only two ways to fill it. Wherever one of its candidates rules out the next, exactly one "
        "of the two is true. Strike the other candidates of a cell that holds both, or the value "
        "from every cell that sees both.",
    [TECHNIQUE_ALTERNATING_CHAIN] =
        "Suppose that a candidate is false. If its cell has only one other, or its value only one "
        "other place in a line or box, that one is true, and makes others false in turn. The first "
        "candidate or the last of such a chain must be true, so strike whatever conflicts with "
        "both. If the two are the same, place it. Players also call these AICs or nice loops.",
    [TECHNIQUE_GROUPED_CHAIN] =
        "Where a line crosses a box, the places for a value can count as one candidate: the value "
        "is in one of them, or in none. Use such groups in an alternating chain or a loop. A group "
        "is true when the value's other places in its line or box are gone, and then rules the "
        "value out of every cell that sees all of it.",
    [TECHNIQUE_SUE_DE_COQ] =
        "Take cells where a line crosses a box, with at least two candidates more than there are "
        "cells. Add cells of the line that have some of those values, and cells of the box that "
        "have others, until there are as many cells as values. Every value is then used, so strike "
        "the line's values from the rest of the line and the box's from the rest of the box.",
    [TECHNIQUE_ALS_XZ] =
        "An almost locked set is some cells of one line or box with one candidate more than there "
        "are cells: it lacks just one of them. If all of a value in one such set sees all of it in "
        "another, one set lacks it and holds the rest. Any other value that they share is then in "
        "one of them; strike it wherever it sees all its places in both. With two such links, both "
        "sets hold all their other values.",
    [TECHNIQUE_ALS_XY_WING] =
        "An XY-wing made of almost locked sets, each some cells of one line or box with one "
        "candidate more than there are cells. The pivot set is linked to two others by different "
        "values, and holds at least one of those. So one of the two lacks its link and holds all "
        "its other values. Strike a value that they share wherever it sees all its places in both.",

    /* Last resorts */
    [TECHNIQUE_VALUE_FORCING_CHAIN] =
        "Suppose that a value goes in one cell, and follow only that value: each line or box with "
        "one place left for it takes it there. If some line or box ends up with no place for it, "
        "the supposition was wrong. This is also known as Nishio.",
    [TECHNIQUE_FORCING_CHAIN] =
        "Suppose that a candidate is true, and follow the cells, lines and boxes that have just "
        "two choices, along several chains at once. If together they strike every candidate of a "
        "cell, or every place for a value in a line or box, the candidate goes. Read backwards, "
        "this is a cell or region forcing chain.",
    [TECHNIQUE_DYNAMIC_FORCING_CHAIN] =
        "Suppose one thing, and go on placing the singles that it creates, remembering all that "
        "has been struck on the way. If that leaves a cell without a candidate, or a value without "
        "a place, the opposite is true.",
    [TECHNIQUE_SHORT_TRIAL] = "Try a candidate in your head, and see what the cells around it must "
                              "then be. If within a few steps some rule breaks, the "
                              "candidate goes. Cells with two candidates are good places to start.",
    [TECHNIQUE_TRIAL] =
        "Suppose one thing, and follow it through singles and clues for as long as it takes. If a "
        "rule breaks, the opposite is true. It is a proof and no guess, but one that needs paper.",
    [TECHNIQUE_DEEP_TRIAL] = "A trial that uses locked candidates and naked pairs on the way, as "
                             "well as singles and clues. Only the very hardest puzzles need it.",
    [TECHNIQUE_NESTED_TRIAL] =
        "Suppose one thing, and follow it as in a trial. Where that comes to rest, suppose a "
        "second thing as well. If a rule then breaks, the second is false for as long as the first "
        "is supposed. Go on like that until the first supposition itself breaks a rule.",

    [TECHNIQUE_SOLE_COMBINATION] = "Some clues can be made in only one way: for example, 17 in two "
                                   "cells is 8+9. If one of the cells "
                                   "already sees all of those values but one, it takes that one.",
    [TECHNIQUE_CROSSING] =
        "A cell must suit both of its runs. Work out what each still needs, and "
        "look for the values that they have in common. For example, 6 in three cells is "
        "1+2+3. 12 in two cannot use 1 or 2, as the other cell is at most 9. So "
        "they cross at a 3.",
    [TECHNIQUE_RUN_AGAINST_CROSSINGS] =
        "Take one run, and see what the run that crosses each of its cells allows there. If every "
        "way to fill it that is left has the same value in one cell, that value goes in.",
    [TECHNIQUE_CAGE_AGAINST_LINES] =
        "List a cage's combinations, and drop what the values in its rows, columns and boxes rule "
        "out. If every way to fill it that is left has the same value in one cell, that value goes "
        "in.",
    [TECHNIQUE_ONE_INNIE] =
        "A row, column or box has a known sum: 45 in a 9x9. If cages cover a few of them but for "
        "one cell, or stick out by one cell, the difference between the sums is that cell's value.",
    [TECHNIQUE_TWO_INNIES] =
        "If cages fit a few rows, columns or boxes but for two cells, inside or out, the sum or "
        "the difference of those two is known. Keep only the values that can make it.",

    [TECHNIQUE_CELL_MARK] = "A cell that is marked as odd or as even, or that comes with a few "
                            "pencil marks, can hold nothing else. Strike its other candidates.",
    [TECHNIQUE_DOT] =
        "A value on one side of a dot, an X or a V leaves one or two for the other "
        "side: for example, across a white dot from 4 there is 3 or 5. Some values have no "
        "partner at all, such as 5, 7 and 9 at a black dot.",
    [TECHNIQUE_NO_DOT] =
        "Where every dot is given, a wall without one is a clue too. For example, beside a 4 "
        "with no dot there is no 3 or 5, and in Kropki no 2 or 8 either.",
    [TECHNIQUE_INEQUALITY] = "The smaller of two cells is below the most that the larger can be, "
                             "and the larger is above the least that the smaller can be.",
    [TECHNIQUE_INEQUALITY_CHAIN] =
        "Follow signs that all point the same way. Each cell is at least one more than the last, "
        "so the fourth from the bottom is at least 4. Count down from the top as well.",
    [TECHNIQUE_DOT_PARTNER] =
        "Each candidate at a dot, an X or a V needs a partner among the candidates on the other "
        "side. For example, if one side of a white dot is 2 or 7, the other is 1, 3, 6 or 8.",
    [TECHNIQUE_NO_DOT_PARTNER] =
        "A candidate goes if every candidate of a neighbour would repeat it, or would need a dot "
        "that is not there. For example, beside a cell that is 4 or 5, with no dot, there is "
        "neither 4 nor 5.",
    [TECHNIQUE_CROWDED_NEIGHBOURS] =
        "The cells that a cell's signs bind need different values if they share a row, column or "
        "box. For example, a cell that is greater than three others of its box is at least 4, and "
        "one between "
        "two white dots in a line is not 1.",
    [TECHNIQUE_SIGN_POINTING] =
        "List the ways to fill the two cells at a sign. If a value is in every one, a cell that "
        "sees both cannot have it. For example, a white dot whose cells have only 3, 4 and 5 must "
        "use the 4.",
    [TECHNIQUE_NO_PLACE_LEFT] =
        "Take the places that a row, column or box has left for a value. A candidate nearby goes "
        "if, by a sign or the lack of one, it would rule out all of them. For example, if 5 must "
        "go in one of "
        "two cells with no dot between them, neither is 4 or 6.",
    [TECHNIQUE_SIGN_ROW] = "Take three to five cells that signs join one to the next, and list the "
                           "ways to fill them. Strike the candidates that no way uses, and any "
                           "that would see their own value in every way.",
    [TECHNIQUE_DIAGONAL_POINTING] =
        "If a box has a value only on a diagonal, the rest of the diagonal cannot have it. And if "
        "a diagonal has only a few places for a value, strike it from any cell that sees them all, "
        "along its row, its column or the other diagonal.",
    [TECHNIQUE_COMMON_PEER] =
        "Take the places that a row, column or region has left for a value. A cell that sees them "
        "all cannot have it, even if it sees each in a different way: along a line, in a window, "
        "or by a knight's or a king's move.",
    [TECHNIQUE_LEFTOVERS] =
        "In a jigsaw, a few rows or columns hold the same values as an equal number of regions. So "
        "the cells of those lines that lie outside the regions hold the same values as the cells "
        "of the regions that stick out of the lines.",

    [TECHNIQUE_REVEAL] =
        "No technique that gridwit knows settles a cell here, so it takes one value from the "
        "solution. This is no deduction, and there is no value that you have missed.",
};

const char *wording_lesson(enum technique technique)
{
    return lessons[technique];
}
