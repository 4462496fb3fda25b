/* The parts of a pattern that have a colour and a label of their own: fins, cover lines and sets.
 */
#ifndef GRIDWIT_BOARD_PARTS_H
#define GRIDWIT_BOARD_PARTS_H

#include "board/note.h"
#include "rules/step.h"

void parts_colour(const struct puzzle *puzzle, const struct step *step, struct cell_view *cells);

/* Adds to a legend what each of those colours means. */
void parts_explain(const struct step *step, struct legend *legend);

#endif
