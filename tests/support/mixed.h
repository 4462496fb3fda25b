/* Seeded random variants of Sudoku, built around a solution. They may have others besides. */
#ifndef GRIDWIT_TESTS_MIXED_H
#define GRIDWIT_TESTS_MIXED_H

#include "puzzle/draft.h"
#include "support/planted.h"

enum ingredient {
    MIX_JIGSAW = 1 << 0, /* the regions may be in pieces */
    MIX_NO_BOXES = 1 << 1,
    MIX_DIAGONALS = 1 << 2,
    MIX_WINDOKU = 1 << 3,
    MIX_DISJOINT = 1 << 4,
    MIX_CHESS = 1 << 5, /* anti-knight or anti-king */
    MIX_EXTRAS = 1 << 6,
    MIX_CAGES = 1 << 7, /* loose ones, which make it a killer */
    MIX_MARKS = 1 << 8,
    MIX_LESS = 1 << 9,
    MIX_CONSECUTIVE = 1 << 10,
    MIX_KROPKI = 1 << 11,
    MIX_XV = 1 << 12,
    MIX_ANY_PAIRS = 1 << 13, /* of any sort and amount, negated or not, and at any distance */
    MIX_ALL = (1 << 14) - 1,
};

/* About a quarter of the ingredients, and one at least. */
unsigned mixed_choose(struct rng *rng);

/* Of any size from 4, with each cell given with probability `given`. It leaves out houses and
 * chess rules with which it finds no solution. Each square's `answer` is set. */
struct draft *mixed_draft(struct rng *rng, int size, unsigned mix, double given);

/* The same, built. The caller calls planted_free(). */
struct planted mixed_new(struct rng *rng, int size, unsigned mix, double given);

#endif
