/* The move that a good player would point out next, from where this player is. */
#ifndef GRIDWIT_RULES_HINT_H
#define GRIDWIT_RULES_HINT_H

#include "base/budget.h"
#include "rules/steps.h"

enum hint_mode {
    HINT_SIMPLEST,        /* one step */
    HINT_MOST_EFFECTIVE,  /* one step, which removes the most candidates */
    HINT_TOWARDS_A_VALUE, /* for a player without marks: an argument that ends in a value */
};

/* Finds a hint from a position without mistakes (see grid_from_marks()) in a puzzle with one
 * solution, and puts it in `steps` in place of what they held. Each step holds in the position that
 * those before it leave, and only the last may place a value. Among moves of about equal ease it is
 * the one nearest to `cursor`, which may be NO_CELL. `solution` is read only for a reveal, where
 * logic runs out. Returns false if the grid is full or the budget ends first. May be slow: call it
 * from a worker. */
bool hint_find(const struct grid *grid, const uint8_t *solution, enum hint_mode mode, size_t cursor,
               struct budget *budget, step_list *steps);

/* Adds to a step's reasons the values that it rests on: a player without marks sees why a candidate
 * is missing only from the value that excludes it. */
void hint_cite_values(const struct grid *grid, struct step *step, struct budget *budget);

#endif
