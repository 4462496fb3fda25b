/* Turns a position into an exact cover, a group at a time.
 *
 * A group has an item, its slot, for each value that it may still take, and a cell's value covers
 * that slot in each of the cell's groups. What else there is depends on the group:
 * - a house needs nothing, since its cells use every slot;
 * - a cage with few arrangements is one gene, which fills all its cells at once, and has no slots;
 * - any other clue has a gene that chooses a combination, and covers the slots that this omits.
 *   Where a value may repeat, it has a slot for each copy;
 * - a run, cage or small region without a clue has a gene for each slot, which may cover it or
 *   leave it to a cell;
 * - a relation has no slots, but optional items that keep its wrong pairs apart (conflicts.h).
 * A clue with too many combinations to list is left out, so a full cover still needs checking. */
#ifndef GRIDWIT_EVOLVE_TUNED_ENCODE_H
#define GRIDWIT_EVOLVE_TUNED_ENCODE_H

#include "base/budget.h"
#include "base/error.h"
#include "evolve/tuned/cover.h"
#include "puzzle/grid.h"

/* `most_arrangements` is what counts as few. Fails, with nothing to free, if a cell or a clue has
 * no option, or a house no place for a value. Otherwise every demand has a coverer.
 *
 * Once `patience`, which may be NULL, has ended, no more clues are arranged. The cover is then
 * still right, but has options that cannot be part of a solution. */
bool encode_grid(struct cover *cover, const struct grid *start, size_t most_arrangements,
                 struct budget *patience, struct error *error);

#endif
