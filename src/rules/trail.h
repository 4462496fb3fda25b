/* Removals made in search of a value, and the few of them that a placement turns out to need. */
#ifndef GRIDWIT_RULES_TRAIL_H
#define GRIDWIT_RULES_TRAIL_H

#include "base/budget.h"
#include "rules/steps.h"

struct trail {
    const struct grid *start;
    step_list steps;
    LIST(size_t) bases; /* for each step, how many had been applied when it was found */
    struct budget *budget;
    uint64_t until; /* once budget->spent passes this, what may be needed is kept untried */
};

/* Fills an empty list with the steps that `goal` needs, each cut down to the removals that are
 * needed, and then the goal, which must hold at the trail's end. Gives up, and returns false, if
 * that would be more than `most` steps. */
bool trail_argue(const struct trail *trail, const struct step *goal, size_t most,
                 step_list *argument);

/* Drops each removal without which the rest of an argument still holds. */
void trail_tighten(const struct trail *trail, step_list *argument);

#endif
