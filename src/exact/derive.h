/* Short equations that follow from the totals of houses and cages: innies, outies and their kin. */
#ifndef GRIDWIT_EXACT_DERIVE_H
#define GRIDWIT_EXACT_DERIVE_H

#include "exact/equation.h"

enum {
    EQUATIONS_PER_MEASURE = 40,
    DERIVED_PRIMES = 3, /* a larger one divides too few values to say much */
    MAX_EQUATIONS = EQUATIONS_PER_MEASURE * (1 + DERIVED_PRIMES),
};

typedef LIST(struct linear_sum) equation_list;

static inline bool derive_applies(const struct puzzle *puzzle)
{
    return puzzle->house_count > 0 && puzzle_has_clues(puzzle);
}

/* The houses and the cages, which are the puzzle's first groups. */
static inline size_t derive_group_count(const struct puzzle *puzzle)
{
    return puzzle->house_count + puzzle->clue_count;
}

/* The shortest that it finds; the caller frees the items. They leave out what the state has
 * decided, so they hold only within its candidates. It adds to the state's work. */
equation_list derive_equations(struct propagator *state);

#endif
