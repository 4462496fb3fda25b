/* Where a solution is hardest: the steps that rate lists and that a walk can jump to. */
#ifndef GRIDWIT_RULES_HARD_STEPS_H
#define GRIDWIT_RULES_HARD_STEPS_H

#include "rules/step.h"

enum {
    MOST_HARD_STEPS = 5,
};

struct hard_step {
    size_t number; /* on the path, from 1 */
    size_t cell;   /* the first that it changes */
    enum technique technique;
    double grade;
};

/* The hardest few of the steps whose techniques have the highest level, singles apart, in the order
 * of the path. Starts zeroed. */
struct hard_steps {
    struct hard_step items[MOST_HARD_STEPS];
    size_t count;
    size_t steps_seen;
};

/* Takes every step of the path in turn. */
void hard_steps_see(struct hard_steps *hard, enum kind kind, const struct step *step);

#endif
