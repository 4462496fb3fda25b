/* Solves a draft again after a change, keeping the deductions that the change cannot
 * have touched. */
#ifndef GRIDWIT_GENERATE_KAKURO_SOLVER_H
#define GRIDWIT_GENERATE_KAKURO_SOLVER_H

#include "base/budget.h"
#include "generate/kakuro_filter.h"

struct kakuro_removal {
    uint16_t run, cell, digits;
};

/* How far a skill gets with a draft. A zeroed one is of no draft yet. */
struct kakuro_progress {
    uint8_t sums[KAKURO_MAX_RUNS];
    uint16_t candidates[KAKURO_MAX_CELLS];
    size_t removal_count;
    struct kakuro_removal removals[KAKURO_MAX_CELLS * KAKURO_DIGITS]; /* oldest first */
};

/* It borrows the first three; the rest starts zeroed. */
struct kakuro_solver {
    const struct kakuro_draft *draft;
    struct kakuro_filter *filter;
    struct budget *budget;

    uint16_t queue[KAKURO_MAX_RUNS];
    size_t head, tail;
    bool queued[KAKURO_MAX_RUNS];
    struct kakuro_progress tried; /* where the latest trials ended */
};

/* Propagates with the skill, trials apart. `before` is the same skill's progress with earlier
 * digits in the same layout. */
void kakuro_solver_update(struct kakuro_solver *solver, enum kakuro_skill skill,
                          const struct kakuro_progress *before, struct kakuro_progress *after);

size_t kakuro_solver_open_cells(const struct kakuro_solver *solver,
                                const struct kakuro_progress *progress);

/* How many cells are open once the skill's trials, if it has any, have gone on from there. */
size_t kakuro_solver_try(struct kakuro_solver *solver, enum kakuro_skill skill,
                         const struct kakuro_progress *progress);

/* Whether the skill can finish from there, which proves that there is one solution. It is quick to
 * say no if the trouble lies near the cell. */
bool kakuro_solver_finishes(struct kakuro_solver *solver, enum kakuro_skill skill,
                            const struct kakuro_progress *progress, size_t suspect);

#endif
