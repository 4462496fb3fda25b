/* A change to one clue. */
#ifndef GRIDWIT_DIAGNOSE_MEND_H
#define GRIDWIT_DIAGNOSE_MEND_H

#include "base/text.h"
#include "diagnose/clue.h"
#include "exact/verdict.h"
#include "puzzle/draft.h"

struct mend {
    struct clue_ref clue;
    enum operator_sign op;
    uint64_t value; /* a target, a given, or the digits of a mark; 0 removes the last two */
    size_t to;      /* the cell that a given moves to, a relation's first cell, or NO_CELL */
    const struct relation *relation; /* NULL removes one */

    int oddness; /* as a slip */
    enum verdict verdict;
    size_t place; /* in the order found */
};

typedef LIST(struct mend) mend_list;

/* The target or the given that gets the new value. */
static inline struct clue_ref mend_changes(const struct mend *mend)
{
    return mend->to == NO_CELL ? mend->clue : (struct clue_ref){CLUE_GIVEN, mend->to};
}

/* A changed copy of the draft, for draft_free(); `puzzle` was built from the draft. Adds what was
 * done to `words`. */
struct draft *mend_apply(const struct mend *mend, const struct draft *draft,
                         const struct puzzle *puzzle, struct text *words);

#endif
