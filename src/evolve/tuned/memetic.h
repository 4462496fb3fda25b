/* What the tuned population methods have in common: children that are spliced and polished. */
#ifndef GRIDWIT_EVOLVE_TUNED_MEMETIC_H
#define GRIDWIT_EVOLVE_TUNED_MEMETIC_H

#include "evolve/parts/population.h"
#include "evolve/tuned/weighted.h"

#define MEMETIC_PARAMETERS &population_splice, POPULATION_PARAMETERS, WEIGHTED_PARAMETERS

/* Local search starts light, so that even an easy puzzle takes some generations, and grows for as
 * long as a puzzle holds out. Restarts are rare, since the weights already drive a board out of a
 * dead end. */
#define MEMETIC_DEFAULTS "population=8", "polish=0.05..6/100", "patience=100"

#endif
