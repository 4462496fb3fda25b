/* An equation over a few empty cells, such as A1 + A2 - B3 = 7, as necks and innies give. */
#ifndef GRIDWIT_RULES_FIND_EQUATION_H
#define GRIDWIT_RULES_FIND_EQUATION_H

#include "rules/scan.h"

enum {
    EQUATION_MOST_TERMS = 4,
};

/* The step's parts that list the cells, and its number for the total. */
enum {
    EQUATION_ADDED,
    EQUATION_SUBTRACTED,
    EQUATION_TOTAL = STEP_PARTS - 1,
};

struct equation_term {
    size_t cell;
    int sign;
};

struct equation {
    size_t count;
    struct equation_term terms[EQUATION_MOST_TERMS];
    int total;
};

/* Makes the scan's step do what the equation demands, with no two peers alike. False, leaving the
 * step alone, if that is nothing. */
bool equation_apply(struct scan *scan, const struct equation *equation);

#endif
