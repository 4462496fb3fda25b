/* What is wrong with a puzzle that has no solution or several, and what would put it right. */
#ifndef GRIDWIT_DIAGNOSE_DIAGNOSIS_H
#define GRIDWIT_DIAGNOSE_DIAGNOSIS_H

#include "base/budget.h"
#include "base/text.h"
#include "diagnose/clue.h"
#include "exact/verdict.h"
#include "puzzle/draft.h"

enum {
    DIAGNOSIS_WORK = 20000000, /* some seconds; a newspaper's puzzle takes far less */
};

/* A change to the draft. */
struct proposal {
    struct clue_ref clue; /* that it changes; of several, the first */
    struct text words;    /* "change the 12× cage at A1 to 21×" */
    enum verdict verdict; /* after it: a timeout if it was not tried */
    struct draft *draft;  /* after it; NULL if the clue is only to be checked */
    size_t changes;       /* if it leaves no solution: how many, with it, are known to give one */
};

struct diagnosis {
    struct puzzle *puzzle;

    /* With no solution. */
    clue_list conflict; /* they cannot all hold; none if the grid's shape alone is impossible */
    bool minimal;       /* proved: without any one of them, the others can */
    struct error fault; /* what shows without solving, such as totals that differ; or "" */
    bool totals_differ; /* the fault is that, and so lies in no one place */

    /* With several. */
    digit_set *values; /* for each cell, some that it has in a solution: two or more if in doubt */
    size_t doubt_count;
    bool every_doubt; /* proved: each other cell is the same in all solutions */

    /* The best first. With no solution each changes one clue, and every clue for which a change
     * would leave one solution is among them; if no one change will do, they are the clues of the
     * conflict. With several, each leaves one. */
    LIST(struct proposal) offers;
};

/* For a draft that builds, and has the verdict none or multiple. When the budget ends, what has
 * been found still holds. The caller calls diagnosis_free(). */
struct diagnosis diagnose(const struct draft *draft, enum verdict verdict, struct budget *budget);
void diagnosis_free(struct diagnosis *diagnosis);

#endif
