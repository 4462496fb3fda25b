/* A private copy of a puzzle, whose clues can be lifted and changed to see what follows. */
#ifndef GRIDWIT_DIAGNOSE_PROBE_H
#define GRIDWIT_DIAGNOSE_PROBE_H

#include "diagnose/clue.h"
#include "exact/verdict.h"
#include "puzzle/draft.h"
#include "puzzle/propagate.h"

/* The work that one question may take, for each cell. */
enum effort {
    EFFORT_GLANCE = 400,
    EFFORT_TRY = 4000,
    EFFORT_PROOF = 40000,
};

struct probe {
    const struct draft *draft;
    const struct puzzle *original;
    struct budget *budget;
    struct puzzle *puzzle;
    struct pairing anything; /* stands in for a lifted relation */
    uint8_t *first, *second; /* the solutions that probe_solve() last found */
};

/* Borrows all three; `original` was built from the draft. The caller calls probe_free(). */
struct probe probe_new(const struct draft *draft, const struct puzzle *original,
                       struct budget *budget);
void probe_free(struct probe *probe);

/* Takes a clue away, or else puts it back as it was. A cage still repeats no value if it did not.
 */
void probe_lift(struct probe *probe, struct clue_ref clue, bool lifted);

/* For a target, or for a given, which ignores the operator. */
void probe_change(struct probe *probe, struct clue_ref clue, enum operator_sign op, uint64_t value);

/* `puzzle` is the probe's own, or any with no more cells. */
enum verdict probe_solve(struct probe *probe, const struct puzzle *puzzle, enum effort effort);

/* Starts a propagator, for propagator_free(), and runs it. False only on a contradiction. */
bool probe_propagate(struct probe *probe, struct propagator *state);

#endif
