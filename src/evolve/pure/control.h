/* The control of every pure population: the same members and selection, but no breeding. */
#ifndef GRIDWIT_EVOLVE_PURE_CONTROL_H
#define GRIDWIT_EVOLVE_PURE_CONTROL_H

#include "evolve/pure/pool.h"

extern const struct parameter control_breeding, control_patch;

#define BREEDING_PARAMETERS &pool_size, &control_breeding, &control_patch, POOL_PARAMETERS

/* The fields of `struct solver` that are the same for every such population. */
#define BREEDING_SOLVER                                                                            \
    .step = control_step, .best = pool_best, .current = pool_current, .member = pool_member

/* As pool_step(), but with breeding off the control stands in for the method's operators. */
void control_step(void *state);

#endif
