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
    enum verdict verdict; /* after it: unique or multiple if proved, else a timeout */
    struct draft *draft;  /* after it; NULL unless proved */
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
     * would leave one solution is among them. With several, each leaves one. */
    LIST(struct proposal) offers;
};

/* For a draft that builds, and has the verdict none or multiple. When the budget ends, what has
 * been found still holds. The caller calls diagnosis_free(). */
struct diagnosis diagnose(const struct draft *draft, enum verdict verdict, struct budget *budget);
void diagnosis_free(struct diagnosis *diagnosis);

#endif
