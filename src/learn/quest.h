/* The place in a whole puzzle where a technique is first needed, by which to tell when the player
 * has found it. A zeroed quest is never met; its owner calls quest_free(). */
#ifndef GRIDWIT_LEARN_QUEST_H
#define GRIDWIT_LEARN_QUEST_H

#include "base/budget.h"
#include "rules/hint.h"

struct puzzle_quest {
    struct grid grid; /* as far as easier steps go */
    step_list steps;  /* the technique's, there */
};

/* It has no steps if the technique is never the easiest way on. It borrows the puzzle. */
struct puzzle_quest quest_find(const struct puzzle *puzzle, enum technique technique,
                               struct budget *budget);
void quest_free(struct puzzle_quest *quest);

/* The step that places, or removes, one of the digits in the cell; or NULL. */
const struct step *quest_step_for(const struct puzzle_quest *quest, size_t cell, digit_set digits,
                                  bool places);

/* Whether the cell's value is beyond the easier steps, where the technique places none itself. */
bool quest_is_passed_by(const struct puzzle_quest *quest, size_t cell);

#endif
