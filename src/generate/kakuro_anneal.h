/* The rule by which the searches for a Kakuro's layout and digits take a step. */
#ifndef GRIDWIT_GENERATE_KAKURO_ANNEAL_H
#define GRIDWIT_GENERATE_KAKURO_ANNEAL_H

#include "base/rng.h"

/* Takes any gain, and a loss with a chance of nearly exp(-loss / temperature). That is worked out
 * by squaring, because exp() may round differently on another machine. */
static inline bool kakuro_anneal_accepts(struct rng *rng, int loss, double temperature)
{
    enum {
        SQUARINGS = 6
    };
    if (loss <= 0)
        return true;
    double chance = 1 - loss / (temperature * (1 << SQUARINGS));
    if (chance <= 0)
        return false;
    for (int i = 0; i < SQUARINGS; i++)
        chance *= chance;
    return rng_chance(rng, chance);
}

#endif
