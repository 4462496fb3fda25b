/* Each technique in general. */
#include "rules/wording.h"

static const char *const lessons[TECHNIQUE_COUNT] = {
    [TECHNIQUE_SIMPLE_FILTER] =
        "A value appears only once in a row, column, box or run. Once it is placed, strike it from "
        "the candidates of every other cell there.",
    [TECHNIQUE_FULL_HOUSE] = "A row, column or box holds every value once. When it has a single "
                             "empty cell, the one value that is missing goes there.",
    [TECHNIQUE_SINGLE_SQUARE] = "A cage or run of one cell needs no arithmetic: its clue is its "
                                "value. Fill these in first.",
    [TECHNIQUE_EVIL_TWIN] =
        "When a run or cage has one empty cell left, work out what that cell needs to meet the "
        "clue. A difference or a quotient may allow two values, until one is ruled out. KenKen "
        "players call this the evil twin.",
    [TECHNIQUE_HIDDEN_SINGLE] =
        "Take a value that a group must hold, and ask where it can go. If only one cell is left, "
        "it goes there, whatever other candidates that cell has. A row, column or box must hold "
        "every value; a run or cage must hold those that are in all of its remaining combinations.",
    [TECHNIQUE_NAKED_SINGLE] = "Take one cell, and strike every value that its groups rule out. If "
                               "a single candidate is left, that is its value.",

    [TECHNIQUE_CANDIDATE_BOUNDS] =
        "A small sum cannot afford a large value, nor a large sum a small one. In 9 over three "
        "cells, two of them take at least 1 and 2, so none can be above 6.",
    [TECHNIQUE_POSSIBLE_COMBINATIONS] =
        "List the sets of different values that make a run's sum and include what is already "
        "placed. A value in none of them can go. For 11 over four cells the only set is 1235, so "
        "no cell is 4.",
    [TECHNIQUE_KILLER_COMBINATION] =
        "List the sets of values that make a cage's target and include what is already placed. A "
        "value in none of them can go. For 15x over two cells the only set is 3 and 5.",
    [TECHNIQUE_IMPOSSIBLE_COMBINATIONS] =
        "A combination is out if it needs a value that no cell of the run can take. Values that "
        "appear only in such combinations go with it: in 11 over two cells, if neither cell can be "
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

    /* Arithmetic beyond one clue */

    /* Chains and almost locked sets */

    /* Last resorts */
    [TECHNIQUE_REVEAL] =
        "No technique that gridwit knows makes progress here, so it takes one value from the "
        "solution. This is no deduction, and there is nothing that you have missed.",
};

const char *wording_lesson(enum technique technique)
{
    return lessons[technique];
}
