/* What any drawing of a variant shows, on the screen, in text or on paper. */
#ifndef GRIDWIT_PUZZLE_SIGNS_H
#define GRIDWIT_PUZZLE_SIGNS_H

#include "puzzle/puzzle.h"

/* Declares `each`, a relation with a sign on the wall between two cells. */
#define FOR_EACH_SIGN(each, puzzle, cell, neighbour)                                               \
    FOR_EACH_GROUP_OF (each, puzzle, cell)                                                         \
        if (group_has_sign(puzzle, each) && group_other_cell(each, cell) == (neighbour))

/* All the signs on the wall between a square and its neighbour at (x + dx, y + dy); or "". */
struct name signs_towards(const struct puzzle *puzzle, int x, int y, int dx, int dy, bool ascii);

/* The most characters on any one wall. */
int signs_longest(const struct puzzle *puzzle);

bool signs_any_group(const struct puzzle *puzzle, enum role role);

/* Whether it has regions that are not the usual boxes. */
static inline bool signs_is_jigsaw(const struct puzzle *puzzle)
{
    return kinds[puzzle->kind].has_boxes && !puzzle->box_width &&
           !rules_have(puzzle->rules, RULE_NO_BOXES);
}

/* Extra regions are shaded, and so are diagonals where there are none to confuse them with. */
bool signs_is_shaded(const struct puzzle *puzzle, size_t cell);

/* The letters that tell apart a cell's extra regions, where shading alone would not; or "". */
struct name signs_of_extras(const struct puzzle *puzzle, size_t cell);

/* The letter of one such region, or of a cage that is in pieces; or "". */
struct name signs_letter_of(const struct puzzle *puzzle, const struct group *group);

/* What stands at the top of a cell in a loose cage: on its first cell the sum or "?", and its
 * letter on the first cell of every piece. */
struct name signs_of_loose_cage(const struct puzzle *puzzle, size_t cell);

#endif
