#include "learn/brief.h"

#include <string.h>

#include "base/alloc.h"
#include "learn/course.h"
#include "learn/script.h"
#include "rules/wording.h"

struct saying {
    enum technique technique;
    unsigned kinds; /* a bit for each kind that it is for; 0 for all */
    const char *words;
};

/* clang-format off */
/* The words for all kinds, and then those of Kakuro, KenKen, Sudoku and killer, where they differ. */
static const struct phrase {
    const char *general, *of_kind[KIND_COUNT];
} phrases[] = {
    {"a group", {"a run", "a row or column", "a row, column or box", "a row, column, box or cage"}},
    {"the group", {"the run", "that line", "that line or box", "that line, box or cage"}},
    {"its groups", {"its runs", "its row and column", "its row, column and box",
                    "its row, column, box and cage"}},
    {"run or cage", {"run", "cage", NULL, "cage"}},
    {"cage or run", {"run", "cage", NULL, "cage"}},
    {" A difference or a quotient may allow two values, until one is ruled out.", {"", NULL, NULL, ""}},
    {"row, column or box", {NULL, "row or column"}},
    {"row, column and box", {NULL, "row and column"}},
    {"rows, columns or boxes", {NULL, "rows or columns"}},
    {"rows, columns and boxes", {NULL, "rows and columns"}},
    {"lines or boxes", {NULL, "lines"}},
    {"line or box", {NULL, "line"}},
};

/* In place of the general lesson. The first that suits is used. */
static const struct saying briefs[] = {
    {TECHNIQUE_HIDDEN_SINGLE, IN(KAKURO),
     "A value that is in every combination left for a run must go somewhere in it. If only one "
     "cell can take it, it goes there, whatever other candidates that cell has."},
    {TECHNIQUE_HIDDEN_SINGLE, 0,
     "Take a value that a row, column or box lacks, and ask where it can go. If only one cell is "
     "left, it goes there, whatever else would fit that cell."},
    {TECHNIQUE_SOLE_COMBINATION, IN(KAKURO),
     "Some clues can be made in only one way: for example, 17 in two cells is 8+9. If the run that crosses one "
     "of those cells has an 8 already, that cell takes the 9."},
    {TECHNIQUE_SOLE_COMBINATION, 0,
     "Some clues can be made in only one way: for example, a sum of 3 in two cells is 1+2. If one of those "
     "cells has a 1 in its row or column already, it takes the 2."},
};

/* Any other technique goes by its chapter's summary. */
static const struct saying tasks[] = {
    {TECHNIQUE_FULL_HOUSE, 0, "Find a row, column or box with only one empty cell."},
    {TECHNIQUE_SINGLE_SQUARE, 0, "Find a cage of one cell."},
    {TECHNIQUE_EVIL_TWIN, 0, "Find a run or cage with only one empty cell."},
    {TECHNIQUE_HIDDEN_SINGLE, IN(KAKURO), "Find a digit that a run needs, and has one place for."},
    {TECHNIQUE_HIDDEN_SINGLE, 0, "Find a digit with only one place left in a row, column or box."},
    {TECHNIQUE_NAKED_SINGLE, 0, "Find a cell with only one digit left."},
    {TECHNIQUE_SOLE_COMBINATION, 0,
     "Find a run or cage with one combination, and a cell that can take only one of its digits."},
    {TECHNIQUE_CROSSING, 0, "Find a cell whose two runs have only one digit in common."},
    {TECHNIQUE_POSSIBLE_COMBINATIONS, 0, "Find a candidate that is in none of its run's combinations."},
    {TECHNIQUE_CANDIDATE_BOUNDS, 0, "Find a candidate that is too high or too low for its run's clue."},
    {TECHNIQUE_KILLER_COMBINATION, 0, "Find a candidate that is in none of its cage's combinations."},
    {TECHNIQUE_CAGE_ARRANGEMENTS, 0, "Find a candidate that no way to fill its cage can use."},
    {TECHNIQUE_CAGE_AGAINST_LINES, 0, "Find a cage in which the digits in line with it settle a cell."},
    {TECHNIQUE_ONE_INNIE, 0, "Find cages that fit a row, column or box but for one cell."},
    {TECHNIQUE_TWO_INNIES, 0, "Find cages that fit a row, column or box but for two cells."},
    {TECHNIQUE_DIAGONAL_POINTING, 0,
     "Find a digit whose places in a box or diagonal all lie on a diagonal, and a cell that sees them all."},
    {TECHNIQUE_COMMON_PEER, 0,
     "Find a cell that sees every place for a digit in a line, box or window."},
    {TECHNIQUE_LEFTOVERS, 0, "Find lines that regions almost fit, and match the cells left over."},
    {TECHNIQUE_CELL_MARK, 0, "Find a candidate that its cell's odd or even mark forbids."},
    {TECHNIQUE_INEQUALITY_CHAIN, 0,
     "Find signs that point the same way, and a candidate too high or low for its place among them."},
    {TECHNIQUE_INEQUALITY, 0, "Find a candidate that is too high or too low for the cell across a sign."},
    {TECHNIQUE_DOT, 0, "Find a digit beside a dot, and what that rules out across it."},
    {TECHNIQUE_NO_DOT, 0, "Find a digit beside a wall with no dot, and what that rules out across it."},
    {TECHNIQUE_DOT_PARTNER, 0, "Find a candidate at a dot with no partner on the other side."},
    {TECHNIQUE_NO_DOT_PARTNER, 0,
     "Find a candidate that clashes with all that a neighbour can be, as there is no dot."},
    {TECHNIQUE_POINTING, 0, "Find a box that keeps a digit to one line."},
    {TECHNIQUE_CLAIMING, 0, "Find a line that keeps a digit to one box."},
    {TECHNIQUE_NAKED_TRIPLE, 0, "Find three cells of a group with three candidates between them."},
    {TECHNIQUE_HIDDEN_TRIPLE, 0, "Find three digits that a group needs, and has three places for."},
};
/* clang-format on */

static const char *look_up(const struct saying *table, size_t count, enum kind kind,
                           enum technique technique)
{
    for (const struct saying *entry = table; entry < table + count; entry++) {
        if (entry->technique == technique && (!entry->kinds || entry->kinds >> kind & 1))
            return entry->words;
    }
    return NULL;
}

static void add_for_kind(struct text *out, enum kind kind, const char *words)
{
    const struct phrase *end = phrases + COUNT_OF(phrases);
    while (*words) {
        const struct phrase *phrase = phrases;
        while (phrase < end && (!phrase->of_kind[kind] ||
                                strncmp(words, phrase->general, strlen(phrase->general)) != 0))
            phrase++;
        if (phrase < end) {
            text_add(out, phrase->of_kind[kind]);
            words += strlen(phrase->general);
        } else {
            text_add_char(out, *words++);
        }
    }
}

void brief_add(struct text *out, enum kind kind, enum technique technique)
{
    const char *words = look_up(briefs, COUNT_OF(briefs), kind, technique);
    add_for_kind(out, kind, words ? words : wording_lesson(technique));
}

void brief_add_task(struct text *out, enum kind kind, enum technique technique)
{
    const char *words = look_up(tasks, COUNT_OF(tasks), kind, technique);
    const struct chapter *chapter = course_chapter_of(kind, technique);
    add_for_kind(out, kind, words ? words : chapter ? chapter->summary : "");
}
