/* The steps from a position to the solution, found on a worker while the first are being read. */
#ifndef GRIDWIT_SCREENS_WALK_STEPS_H
#define GRIDWIT_SCREENS_WALK_STEPS_H

#include "rules/step.h"

struct walk_steps;

/* Copies the position, but borrows its puzzle and the solution. The caller calls walk_steps_free().
 */
struct walk_steps *walk_steps_start(const struct grid *start, const uint8_t *solution, int wake_fd);
void walk_steps_free(struct walk_steps *steps);

/* How many steps are known so far, and whether those are all. */
size_t walk_steps_count(struct walk_steps *steps, bool *complete);

/* The first known step from `index` on that is more than a single, or else the count so far. */
size_t walk_steps_next_hard(struct walk_steps *steps, size_t index);

/* The first of the hardest steps (rules/hard_steps.h) from `index` on, or else the first of all.
 * The count of steps if there is none. For a search that is complete. */
size_t walk_steps_next_hardest(struct walk_steps *steps, size_t index);

/* Copies out a step and the position before it. After the last step, the step is empty. */
void walk_steps_read(struct walk_steps *steps, size_t index, struct grid *grid, struct step *step);

#endif
