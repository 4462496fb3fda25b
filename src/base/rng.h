/* Random numbers (SplitMix64) that are the same for a seed on every machine. */
#ifndef GRIDWIT_BASE_RNG_H
#define GRIDWIT_BASE_RNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

static inline uint64_t rng_next(struct rng *rng)
{
    uint64_t bits = rng->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* Neighbouring seeds give unrelated streams. */
static inline struct rng rng_seeded(uint64_t seed)
{
    struct rng scrambler = {seed};
    return (struct rng){rng_next(&scrambler)};
}

/* From 0 to `limit` - 1, for a limit below 2^32. */
static inline size_t rng_below(struct rng *rng, size_t limit)
{
    return (size_t)((rng_next(rng) >> 32) * limit >> 32);
}

/* From 0 up to, but not including, 1. */
static inline double rng_real(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

static inline bool rng_chance(struct rng *rng, double probability)
{
    return rng_real(rng) < probability;
}

void rng_shuffle(struct rng *rng, void *items, size_t count, size_t size);

/* A seed that differs from run to run, short enough to type again. */
uint64_t rng_fresh_seed(void);

#endif
