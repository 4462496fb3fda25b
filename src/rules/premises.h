/* What a step rests on. It is learnt by experiment, so that it is right for every technique: put
 * candidates back, and see whether the technique still finds the step. */
#ifndef GRIDWIT_RULES_PREMISES_H
#define GRIDWIT_RULES_PREMISES_H

#include "base/budget.h"
#include "rules/step.h"

/* Whether the step's technique, looking in the same groups, makes its placement or all of its
 * removals in this position. If so and `found` is not NULL, that gets the step as it is there. */
bool premises_hold(const struct grid *grid, const struct step *step, struct budget *budget,
                   struct step *found);

/* For each cell, the candidates whose absence the step is likely to rest on. For free(). */
digit_set *premises_guess(const struct puzzle *puzzle, const struct step *step);

/* Removals that are taken or left together. */
struct premise {
    const struct cell_digits *removals;
    size_t count;
    size_t source; /* for the caller */
    bool needed;
};

typedef LIST(struct premise) premise_list;

/* Given that the step holds once all the premises are applied to `grid`, marks those that it cannot
 * do without, preferring the early ones. Once budget->spent passes `until`, those still in doubt
 * count as needed. */
void premises_sift(const struct grid *grid, const struct step *step, premise_list *premises,
                   struct budget *budget, uint64_t until);

/* Adds to `placed` the values on the board that a step of this position rests on. */
void premises_placed(const struct grid *grid, const struct step *step, struct budget *budget,
                     cell_digits_list *placed);

#endif
