/* The steps from a position to the solution, found on a worker while the first are being read. */
#ifndef GRIDWIT_SCREENS_PLAY_ROUTE_H
#define GRIDWIT_SCREENS_PLAY_ROUTE_H

#include "rules/step.h"

struct route;

/* Copies the position, but borrows its puzzle and the solution. The caller calls route_free(). */
struct route *route_start(const struct grid *start, const uint8_t *solution, int wake_fd);
void route_free(struct route *route);

/* How many steps are known so far, and whether those are all. */
size_t route_length(struct route *route, bool *complete);

/* The first known step from `index` on that is more than a single, or else the length so far. */
size_t route_next_hard(struct route *route, size_t index);

/* Copies out a step and the position before it. At the route's length the step is empty. */
void route_read(struct route *route, size_t index, struct grid *grid, struct step *step);

#endif
