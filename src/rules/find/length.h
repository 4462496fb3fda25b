/* Sudoku Explainer's surcharge for a long chain. */
#ifndef GRIDWIT_RULES_FIND_LENGTH_H
#define GRIDWIT_RULES_FIND_LENGTH_H

#include "rules/technique.h"

/* The technique's grade, plus 0.1 for each of 4, 6, 8, 12, 16, 24... that is passed by the number
 * of claims between the two ends. */
static inline double grade_for_length(enum technique technique, size_t claims)
{
    int tenths = 0;
    for (size_t limit = 4; claims > limit + 2; tenths++)
        limit = tenths % 2 ? limit * 4 / 3 : limit * 3 / 2;
    return techniques[technique].grade + tenths / 10.0;
}

#endif
