/* Propagation by what houses and cages imply together: derived equations, and the values that a
 * group must hold. It costs too much for an easy puzzle, and saves much search in a hard one. */
#ifndef GRIDWIT_EXACT_IMPLIED_H
#define GRIDWIT_EXACT_IMPLIED_H

#include "exact/derive.h"

struct implied;

/* For a puzzle to which derive_applies(). Both arguments must outlive it. The caller calls
 * implied_free(), which accepts NULL. */
struct implied *implied_new(struct propagator *state, const equation_list *equations);
void implied_free(struct implied *implied);

/* As propagator_run(), and stronger. */
bool implied_run(struct implied *implied);

/* The equation that found the latest contradiction, if the state's `failed` is NULL. */
const struct linear_sum *implied_broken(const struct implied *implied);

#endif
