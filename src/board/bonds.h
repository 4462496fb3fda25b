/* What a variant's rules ask of one cell, in a few words each: "odd", "less than A2 B1". */
#ifndef GRIDWIT_BOARD_BONDS_H
#define GRIDWIT_BOARD_BONDS_H

#include "puzzle/puzzle.h"
#include "tui/flow.h"

/* Leaves the last `spared` lines of the flow alone, and ends in an ellipsis if it is cut. */
void bonds_draw(struct flow *flow, const struct puzzle *puzzle, size_t cell, int spared);

/* Whether the two cells must differ by a rule that the board does not draw. */
bool bonds_are_unseen(const struct puzzle *puzzle, size_t a, size_t b);

#endif
