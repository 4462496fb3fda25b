/* The arithmetic that each method does on one key. */
#ifndef GRIDWIT_EVOLVE_PURE_KEYS_H
#define GRIDWIT_EVOLVE_PURE_KEYS_H

#include "base/rng.h"

/* From 0 up to 1. A double would round to 1 now and then. */
static inline float key_random(struct rng *rng)
{
    return (float)(rng_next(rng) >> 40) * 0x1p-24F;
}

/* The number as a key; out of range, it is drawn again. */
static inline float key_in_range(struct rng *rng, double number)
{
    float key = (float)number;
    return key >= 0 && key < 1 ? key : key_random(rng);
}

/* The mutant of differential evolution. */
static inline double key_mutant(double a, double b, double c, double f)
{
    return a + f * (b - c);
}

/* One twin of the black widow. The other has the parents exchanged. */
static inline double key_blend(double one, double other, double weight)
{
    return weight * one + (1 - weight) * other;
}

/* What one guide adds to a particle's velocity. A negative strength pushes. */
static inline double key_pull(double position, double guide, double strength)
{
    return strength * (guide - position);
}

#endif
