/* A position without mistakes, as one short word. It owes nothing to the engine, so a drill stays
 * the same whatever becomes of the solving path that it was taken from.
 *
 * Each letter holds six bits. There is a bit for whether each cell without a given is filled. If
 * the position has marks, a colon follows, then a bit for whether each false candidate that the
 * values leave is still there. */
#ifndef GRIDWIT_LEARN_DRILL_POSITION_H
#define GRIDWIT_LEARN_DRILL_POSITION_H

#include "base/text.h"
#include "puzzle/grid.h"

/* The candidates that the values leave, as yet with those that a cell's mark forbids. */
struct grid drill_position_start(const struct puzzle *puzzle, const uint8_t *values);

void drill_position_write(struct text *out, const struct grid *grid, const uint8_t *solution,
                          bool marks);

/* False if the word does not suit the puzzle. The caller calls grid_free() either way. */
bool drill_position_read(const char *word, const struct puzzle *puzzle, const uint8_t *solution,
                         struct grid *grid, bool *marks);

#endif
