/* How readily a player would come upon a step: by its ease, and its distance from the cursor. */
#ifndef GRIDWIT_RULES_NEAR_H
#define GRIDWIT_RULES_NEAR_H

#include "rules/step.h"

/* From the cursor to the nearest cell that the step changes; 0 if the cursor is NO_CELL. */
int near_distance(const struct puzzle *puzzle, size_t cursor, const struct step *step);

/* The step's difficulty, as the distance that a player would go to be spared it. */
int near_difficulty(const struct puzzle *puzzle, const struct step *step);

static inline int near_cost(const struct puzzle *puzzle, size_t cursor, const struct step *step)
{
    return near_difficulty(puzzle, step) + near_distance(puzzle, cursor, step);
}

#endif
