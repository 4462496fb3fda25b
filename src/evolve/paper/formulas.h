/* The formulas of the papers on DE, the black widow and annealing. */
#ifndef GRIDWIT_EVOLVE_PAPER_FORMULAS_H
#define GRIDWIT_EVOLVE_PAPER_FORMULAS_H

#include <math.h>

#include "evolve/paper/segments.h"
#include "evolve/parts/genome.h"

/* Boudna's equation 1. */
static inline int de_mutate(int a, int b, int c, double f)
{
    return (int)lround(c + f * (a - b));
}

enum de_crossover {
    DE_USUAL,  /* a draw below Cr takes the mutant's value */
    DE_WORDED, /* it keeps the old one, as the paper has it */
};

static inline bool de_keeps_old(double draw, double cr, enum de_crossover reading)
{
    return (draw < cr) == (reading == DE_WORDED);
}

static inline int de_cross(int old, int mutant, double draw, double cr, enum de_crossover reading)
{
    return de_keeps_old(draw, cr, reading) ? old : mutant;
}

/* A value that is not among the candidates is drawn again from them. */
static inline uint8_t de_repair(int value, digit_set candidates, struct rng *rng)
{
    bool in_bounds = value >= 1 && value <= MAX_DIGIT && has_digit(candidates, value);
    return in_bounds ? (uint8_t)value : random_digit(rng, candidates);
}

/* Equation 3 of Mokhtar, Zaher and Ragaa; with the parents exchanged, equation 4. Keys are real
 * numbers in fixed point. */
static inline uint32_t bwo_blend(uint32_t one, uint32_t other, double beta)
{
    return (uint32_t)(other + beta * ((double)one - other));
}

/* With no heat this is the paper's hill climber, which takes only gains. */
static inline bool sa_accepts(struct rng *rng, double loss, double temperature)
{
    return temperature > 0 ? metropolis_accepts(rng, loss, temperature) : loss < 0;
}

/* In both, `elapsed` is the share of the cycle that is gone, from 0 to below 1. */
static inline double sa_temperature(double hot, double cold, double elapsed)
{
    return hot > cold ? hot * pow(cold / hot, elapsed) : hot;
}

static inline size_t sa_swap_count(size_t most, double elapsed)
{
    return most - (size_t)((double)most * elapsed);
}

#endif
