/* The lessons on each kind's rules, on singles, and on sets. */
#include "learn/script.h"

/* clang-format off */
#define CELL_NAMES(scene) \
    IDEA(scene, "A cell is named by its row's letter and its column's number: this is {cell}.")
#define FIRST_MOVE \
    MOVE(VALUES, "So {cell} is {digit}: type {digit} now to write it in."), \
    RECAP(AFTER, "{light cell}That was no guess, and you never need one: some cell can always be worked out.")
#define HOW_TO_PLAY \
    KEYS(AFTER, "{light cell}When you play, the arrow keys or a click move the cursor to a cell."), \
    KEYS(AFTER, "{light cell}Type a digit to write it there; [erase] rubs it out, and [undo] undoes."), \
    KEYS(AFTER, "If you are stuck in a puzzle, [hint] gives a hint, a little at a time.")
#define LINE_RULES \
    IDEA(SOLVED, "{light row}Each row must hold every digit from 1 to {highest}, once each."), \
    IDEA(SOLVED, "{light column}So must each column.")
#define BOX_RULE \
    IDEA(SOLVED, "{light box}So must each box, a block of cells like this one.")
#define LAST_IN_HOUSE \
    SPOT(VALUES, "{g0} has just one empty cell, {cell}."), \
    WHY(VALUES, "Count up from 1: {g0} has {held g0}."), \
    WHY(VALUES, "{light g0}{light cell}The only digit missing is {digit}.")
#define CANDIDATES \
    IDEA(VALUES, "A digit that is settled in a cell is called its value."), \
    IDEA(MARKS, "These small digits are candidates: what each empty cell could still be.")
#define PENCIL \
    KEYS(MARKS, "In a puzzle, [pencil] picks up the pencil, and a digit then adds or removes a candidate."), \
    KEYS(MARKS, "[fill-marks] pencils in all the candidates for you.")
#define NAKED_SET \
    SPOT(MARKS, "In {g0}, {reasons} have only {candidates reasons} between them."), \
    WHY(MARKS, "{light reasons}That is as many digits as cells, so those cells use them all up."), \
    WHY(MARKS, "That leaves none of {digit} for the rest of {g0}.{light reasons}"), \
    MOVE(MARKS, NULL)
#define HIDDEN_SET \
    SPOT(ONE_DIGIT, "In {g0}, the only places for {digit} are {places g0}."), \
    WHY(ONE_DIGIT, "{light reasons}{g0} needs each of those digits, and that fills those cells."), \
    WHY(MARKS, "So {reasons} have no room for any other candidate.{light g0}"), \
    MOVE(MARKS, NULL)

static const struct script scripts[] = {
    {TECHNIQUE_EVIL_TWIN, IN(KAKURO), LINES(
        IDEA(START, "This is a Kakuro: you fill each empty cell with a digit from 1 to 9."),
        IDEA(START, "{light across}An unbroken line of cells is called a run, and this one goes across."),
        IDEA(START, "The number just to its left, {clue across}, is its clue."),
        IDEA(SOLVED, "The digits of a run must add up to its clue: {arithmetic across}."),
        IDEA(START, "This run goes down, so its clue, {clue down}, is just above it."),
        IDEA(SOLVED, "It adds up in the same way: {arithmetic down}."),
        IDEA(START, "One square may hold two clues: one for the run to its right, one for the run below."),
        IDEA(START, "The top row and left column hold only clues, but count towards the grid's size."),
        IDEA(SOLVED, "{light across}No digit may repeat within a run: 4 in two cells is 1+3, never 2+2."),
        IDEA(SOLVED, "{light across}{light down}{light cell}Every cell is in two runs, one across and one down, and must suit both."),
        CELL_NAMES(START),
        IDEA(START, "A run is named by its clue and its first cell: this is {g0}."),
        SPOT(VALUES, "Now part of the puzzle is done: look for a run with only one empty cell."),
        SPOT(VALUES, "{g0} is one, as only {cell} is empty."),
        WHY(VALUES, "It has {held g0} so far, and must reach {clue g0}."),
        WHY(VALUES, NULL),
        FIRST_MOVE,
        RECAP(AFTER, "{light cell}{light across}{light down}After each digit, look along both its runs for another last cell."),
        RECAP(AFTER, "When you play, the panel lists the ways to finish each run, such as 1+4 and 2+3."),
        HOW_TO_PLAY)},
    {TECHNIQUE_FULL_HOUSE, IN(SUDOKU), LINES(
        IDEA(START, "This is a Sudoku: you fill each empty cell with a digit from 1 to {highest}."),
        IDEA(START, "The digits that are there from the start cannot change."),
        LINE_RULES, BOX_RULE,
        IDEA(SOLVED, "{light box}Boxes are numbered like words on a page, from the top left: this is {box}."),
        CELL_NAMES(START),
        SPOT(VALUES, "Now part of the puzzle is done: look for a row, column or box that is nearly full."),
        LAST_IN_HOUSE, FIRST_MOVE, HOW_TO_PLAY)},
    {TECHNIQUE_SINGLE_SQUARE, LINES(
        IDEA(START, "This is a KenKen: you fill each cell with a digit from 1 to {highest}, the grid's size."),
        LINE_RULES,
        IDEA(START, "{light cage+}Walls divide the grid into cages, like this one."),
        IDEA(START, "Its clue, {clue cage+}, is at its top left: a number to make, and how."),
        IDEA(SOLVED, "With +, the cage's digits add up to the number: {arithmetic cage+}."),
        IDEA(SOLVED, "With ×, they multiply to it: {arithmetic cage*}."),
        IDEA(SOLVED, "With −, take the smaller from the larger, in either order: {arithmetic cage-}."),
        IDEA(SOLVED, "With ÷, divide the larger by the smaller: {arithmetic cage/}."),
        IDEA(SOLVED, "A digit may repeat in a cage, but never in the same row or column."),
        CELL_NAMES(START),
        SPOT(VALUES, "To begin, look for a cage of one cell: its clue has no sign."),
        SPOT(VALUES, "{cell} is one, with the clue {clue g0}."),
        WHY(VALUES, "{light cell}There is nothing to work out: the clue is the digit."),
        FIRST_MOVE)},
    {TECHNIQUE_EVIL_TWIN, IN(KILLER), LINES(
        IDEA(START, "This is a killer Sudoku: you fill each cell with a digit from 1 to {highest}."),
        LINE_RULES, BOX_RULE,
        IDEA(START, "{light g0}The grid is also divided into cages, like this one."),
        IDEA(START, "The number at its top left, {clue g0}, is its clue."),
        IDEA(SOLVED, "The digits of a cage must add up to its clue: {arithmetic g0}."),
        IDEA(SOLVED, "{light g0}No digit may repeat within a cage: 4 in two cells is 1+3, never 2+2."),
        CELL_NAMES(START),
        SPOT(VALUES, "Now part of the puzzle is done: look for a cage with only one empty cell."),
        SPOT(VALUES, "{g0} is one, as only {cell} is empty."),
        WHY(VALUES, "It has {held g0} so far, and must reach {clue g0}."),
        WHY(VALUES, NULL),
        FIRST_MOVE)},
    {TECHNIQUE_FULL_HOUSE, 0, ON(ROW) | ON(COLUMN), LINES(
        SPOT(VALUES, "Later on, look too for a row or column that is nearly full."),
        LAST_IN_HOUSE,
        MOVE(VALUES, "So {cell} is {digit}: type {digit} to write it in."),
        HOW_TO_PLAY)},
    {TECHNIQUE_EVIL_TWIN, LINES(
        SPOT(VALUES, "Each time you write a digit, see whether its cage has only one empty cell left."),
        SPOT(VALUES, "In {g0}, only {cell} is empty."),
        SPOT(VALUES, "Ask what goes with {held g0} to make {clue g0}."),
        AS_HINTED(VALUES),
        RECAP(AFTER, "A − or ÷ cage may offer two answers: next to a 3, 1− could be 2 or 4."),
        RECAP(AFTER, "{light row}{light column}Then see whether the cell's row or column has one of them already."))},

    {TECHNIQUE_HIDDEN_SINGLE, IN(KAKURO), LINES(
        IDEA(MARKS, "Some runs cannot do without a certain digit: 8 in three cells always has a 1."),
        SPOT(MARKS, "Look for a run with few combinations, such as {narrow g0}."),
        SPOT(MARKS, "{light g0}Every combination left for it has {digit}."),
        SPOT(ONE_DIGIT, "Now look at that digit alone: in {g0}, the only place for {digit} is {places g0}."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "{light cell}It is a hidden single: other candidates may hide it, but it has a single place."))},
    {TECHNIQUE_HIDDEN_SINGLE, IN(SUDOKU), ON(BOX), LINES(
        IDEA(VALUES, "Do not ask what goes in a cell: pick a digit, and ask where it can go."),
        SPOT(VALUES, "{light-digit}Pick one that is on the board several times already, such as {digit}."),
        SPOT(VALUES, "Find a box that lacks it: {g0} has no {digit}."),
        SPOT(VALUES, "{light g0}{light reasons}Run your eye along the rows and columns from each {digit} into that box."),
        WHY(VALUES, "{light g0}{light-lines reasons}A row or column cannot have two, so its cells in the box are ruled out."),
        WHY(VALUES, "In {g0}, the only place for {digit} is {places g0}.{light-lines reasons}"),
        MOVE(VALUES, NULL),
        RECAP(AFTER, "{light cell}That is a hidden single: a digit with a single place left."),
        RECAP(AFTER, "Try each box in turn, then the next digit; it works in rows and columns too."),
        KEYS(AFTER, "In a puzzle, [highlight] and then a digit lights that digit everywhere."))},
    {TECHNIQUE_HIDDEN_SINGLE, 0, ON(ROW) | ON(COLUMN) | ON(BOX), LINES(
        IDEA(VALUES, "Do not ask what goes in a cell: pick a digit, and ask where it can go."),
        SPOT(VALUES, "{light-digit}Pick one that is on the board already, such as {digit}."),
        SPOT(VALUES, "{g0} has no {digit} yet, and must have one."),
        SPOT(VALUES, "{light g0}{light-lines reasons}Cross off each of its empty cells that is in line with another {digit}."),
        AS_HINTED(VALUES),
        RECAP(AFTER, "{light cell}That is a hidden single: a digit with a single place left."),
        RECAP(AFTER, "It works in a cage too, for a digit that the clue cannot do without."))},

    {TECHNIQUE_NAKED_SINGLE, IN(KAKURO), LINES(
        SPOT(MARKS, "Each time you strike candidates, look for a cell that has only one left."),
        SPOT(MARKS, "{cell} can only be {choice cell}."),
        WHY(MARKS, "{light cell}{light across}{light down}Its two runs have ruled out every other digit."),
        MOVE(MARKS, NULL),
        RECAP(AFTER, "{light across}{light down}That is a naked single; now strike {digit} from both its runs, and look again."))},
    {TECHNIQUE_NAKED_SINGLE, LINES(
        IDEA(VALUES, "{light-houses}{light cell}This cell sees all the lit ones, which means that it cannot repeat their digits."),
        SPOT(VALUES, "{light-houses}Look for a cell that sees many different digits, such as {cell}."),
        SPOT(VALUES, "{light-houses}{light cell}Count up from 1, and cross off each digit that it sees."),
        AS_HINTED(VALUES),
        CANDIDATES,
        RECAP(MARKS, "With those written in, a naked single stands out: {cell} can only be {choice cell}."),
        PENCIL)},

    {TECHNIQUE_HIDDEN_PAIR, IN(KAKURO), LINES(
        SPOT(MARKS, "Look for a run that cannot do without two of its digits, such as {g0}."),
        SPOT(ONE_DIGIT, "{light g0}It needs {digit}, so look at those alone."),
        SPOT(ONE_DIGIT, "In {g0}, the only places for {digit} are {places g0}."),
        AS_HINTED(MARKS),
        RECAP(MARKS, "{light reasons}That is a hidden pair: two digits that a run needs, with just two cells to go in."))},
    {TECHNIQUE_HIDDEN_PAIR, LINES(
        SPOT(MARKS, "While you hunt for hidden singles, notice any digit with just two places."),
        SPOT(MARKS, "{light g0}When a second digit has the same two places, stop and look."),
        HIDDEN_SET,
        RECAP(MARKS, "{light reasons}That is a hidden pair: it writes no digit, but often uncovers a single."))},
    {TECHNIQUE_NAKED_PAIR, LINES(
        SPOT(MARKS, "Cells with just two candidates catch the eye: look for twins among them."),
        SPOT(MARKS, "{reasons} have only {candidates reasons} between them."),
        SPOT(MARKS, "{light reasons}Twins count only if they lie together, and these are both in {g0}."),
        WHY(MARKS, "{light reasons}Whichever digit one takes, its twin takes the other."),
        WHY(MARKS, "{light reasons}Either way {digit} are used up, so the rest of {g0} cannot have them."),
        MOVE(MARKS, NULL),
        RECAP(MARKS, "{light reasons}That is a naked pair: you need not know which way round it goes."))},
    {TECHNIQUE_NAKED_TRIPLE, LINES(
        IDEA(MARKS, "A naked triple is a naked pair with one more cell and one more digit."),
        SPOT(MARKS, "Look for several cells with two or three candidates, as in {g0}."),
        SPOT(MARKS, "{light g0}Take one, and look for two more that bring the count to just three digits."),
        NAKED_SET,
        RECAP(MARKS, "{light reasons}No cell needs all three digits: cells with two each can make a triple too."))},
    {TECHNIQUE_HIDDEN_TRIPLE, IN(KAKURO), LINES(
        SPOT(MARKS, "For a hidden triple, list the digits that a run cannot do without, as in {narrow g0}."),
        SPOT(ONE_DIGIT, "In {g0}, the only places for {digit} are {places g0}."),
        AS_HINTED(MARKS))},
    {TECHNIQUE_HIDDEN_TRIPLE, LINES(
        SPOT(MARKS, "For a hidden triple, list the digits that {g0} needs and has few places for."),
        HIDDEN_SET)},
    {TECHNIQUE_NAKED_QUAD, LINES(
        SPOT(MARKS, "A quad needs room, so look where many cells are empty, as in {g0}."),
        SPOT(MARKS, "{light g0}Pass over the crowded cells, and see whether four others keep to four digits."),
        NAKED_SET)},
    {TECHNIQUE_HIDDEN_QUAD, LINES(
        SPOT(MARKS, "For a hidden quad, list the digits with four places or fewer in {g0}."),
        HIDDEN_SET)},

    {TECHNIQUE_POSSIBLE_COMBINATIONS, LINES(
        IDEA(VALUES, "When no digit can be written at once, make notes."),
        CANDIDATES,
        IDEA(MARKS, "To strike a candidate is to rub it out, once you know that it is wrong."),
        SPOT(MARKS, "To use possible combinations, find a run with few, such as {narrow g0}."),
        SPOT(MARKS, "{light g0}List them, and look in its cells for a candidate that none of them uses."),
        AS_HINTED(MARKS),
        PENCIL)},
};
/* clang-format on */

const struct script_table scripts_of_basics = {scripts, COUNT_OF(scripts)};
