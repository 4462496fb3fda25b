/* Follows the consequences of one assumption, remembering the cause of each. */
#ifndef GRIDWIT_RULES_FIND_TRIAL_H
#define GRIDWIT_RULES_FIND_TRIAL_H

#include "base/budget.h"
#include "rules/find/memo.h"
#include "rules/step.h"

/* What a trial may deduce. Each takes in those before it. */
enum reach {
    REACH_ONE_VALUE, /* only where the assumed value goes */
    REACH_LINKS,     /* a cell or a house that had two choices takes the other; a value binds its
                        relations */
    REACH_SINGLES,   /* any single, and what a clue allows */
    REACH_PATTERNS,  /* locked candidates and naked pairs too */
};

enum trial_outcome {
    TRIAL_CONTRADICTION, /* it is the last fact */
    TRIAL_AT_REST,
    TRIAL_CUT_SHORT,
};

#define NO_FACT UINT32_MAX

struct fact {
    struct link link;
    uint32_t parent; /* the value that struck it, where that is its cause */
};

struct trial {
    const struct puzzle *puzzle;
    const struct grid *start;
    enum reach reach;
    struct budget *budget; /* may interrupt a run or a proof; the caller charges it for `work` */
    digit_set scope;       /* the values that it follows */
    bool contradicted;
    uint64_t work;
    struct filter_memo *memo; /* may be NULL; freed with the trial */

    LIST(struct fact) facts; /* in the order found, the assumption first */
    digit_set *candidates;
    bool *filled;
    uint32_t *struck_by; /* for each cell and value; meaningful only where it was struck */

    uint8_t *places, *places_at_start; /* for each house and value */
    LIST(size_t) waiting;              /* clues whose cells have changed */
    bool *is_waiting;
};

static inline size_t trial_slot(size_t index, int digit)
{
    return index * MAX_DIGIT + (size_t)digit - 1;
}

/* The grid must outlive the trial, and be past Simple Filter. The caller calls trial_free(). */
struct trial trial_new(const struct grid *grid, enum reach reach, struct budget *budget);
void trial_free(struct trial *trial);

/* Forgets the last run and makes another, giving up after about `most_facts` or when the budget
 * is interrupted. */
enum trial_outcome trial_run(struct trial *trial, struct link assumption, size_t most_facts);

/* Goes on from a run that is at rest, with an inner assumption or with what one has proved. */
enum trial_outcome trial_extend(struct trial *trial, struct link link, size_t most_facts);

/* Takes back all but the first `count` facts, at which the run was at rest. */
void trial_rewind(struct trial *trial, size_t count);

/* The link that supposes a cell to have a value, and the one that its refutation gives. */
static inline struct link trial_supposing(size_t cell, digit_set digit)
{
    return (struct link){.claim = CLAIM_IS, .cell = cell, .digits = digit, .cause = CAUSE_ASSUMED};
}

static inline struct link trial_refuting(size_t cell, digit_set digit)
{
    return (struct link){
        .claim = CLAIM_IS_NOT, .cell = cell, .digits = digit, .cause = CAUSE_REFUTED};
}

#endif
