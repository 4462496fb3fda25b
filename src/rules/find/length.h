/* Sudoku Explainer's surcharge for a long chain. */
#ifndef GRIDWIT_RULES_FIND_LENGTH_H
#define GRIDWIT_RULES_FIND_LENGTH_H

#include "rules/technique.h"

enum {
    PLAIN_LENGTH = 4, /* the longest chain without a surcharge */
};

/* The technique's grade, plus a tenth for passing each of 4, 6, 8, 12, 16, 24, 32 and so on. */
static inline double grade_for_length(enum technique technique, size_t length)
{
    int tenths = (int)(techniques[technique].grade * 10 + 0.5);
    for (size_t mark = PLAIN_LENGTH; length > mark; mark += mark % 3 ? mark / 2 : mark / 3)
        tenths++;
    return tenths / 10.0;
}

#endif
