/* Seeded keys, clicks and pastes, as a terminal would send them. */
#ifndef GRIDWIT_TESTS_STORM_H
#define GRIDWIT_TESTS_STORM_H

#include "base/alloc.h"
#include "base/rng.h"
#include "base/text.h"

#define ANY_OF(rng, array) (array)[rng_below(rng, COUNT_OF(array))]

/* A number from the environment. */
uint64_t storm_setting(const char *name, uint64_t usual);

/* Adds a few, for a window of this size. Only a click can quit. */
void storm_add_burst(struct text *out, struct rng *rng, size_t width, size_t height);

#endif
