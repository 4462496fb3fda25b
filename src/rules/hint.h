/* The next step for a player. */
#ifndef GRIDWIT_RULES_HINT_H
#define GRIDWIT_RULES_HINT_H

#include "base/budget.h"
#include "rules/step.h"

enum hint_mode {
    HINT_SIMPLEST,
    HINT_MOST_EFFECTIVE,  /* removes the most candidates */
    HINT_TOWARDS_A_VALUE, /* for a player without marks: only what the next placement needs */
};

/* Finds a step from a position without mistakes (see grid_from_marks()) in a puzzle with one
 * solution. `solution` is read only for a reveal, where logic runs out. Returns false if the grid
 * is full or the budget ends first. May be slow: call it from a worker. */
bool hint_find(const struct grid *grid, const uint8_t *solution, enum hint_mode mode,
               struct budget *budget, struct step *step);

#endif
