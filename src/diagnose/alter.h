/* Small changes to a draft that keep it solvable. Each works at one cell, on a draft that has an
 * answer in every cell, and has a number of ways to try. */
#ifndef GRIDWIT_DIAGNOSE_ALTER_H
#define GRIDWIT_DIAGNOSE_ALTER_H

#include "base/text.h"
#include "puzzle/draft.h"

struct alteration_site {
    const struct puzzle *puzzle; /* built from the draft as it was */
    size_t cell;
    int way;
    struct draft *draft; /* a copy to change */
    struct text *words;  /* to add to */
};

struct alteration {
    /* False if that way does not apply there. The draft is then spoilt, and it may be one that does
     * not build even if it does apply. */
    bool (*make)(const struct alteration_site *site);
    int ways;
    size_t most_steps; /* that are worth offering as one change */
};

enum {
    ALTERATION_COUNT = 7,
};

/* Those that leave least mark on the puzzle come first. */
extern const struct alteration alterations[ALTERATION_COUNT];

#endif
