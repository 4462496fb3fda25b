/* The panel's list of the combinations that a run or cage still allows. */
#ifndef GRIDWIT_UI_PLAY_COMBOS_H
#define GRIDWIT_UI_PLAY_COMBOS_H

#include "puzzle/grid.h"
#include "ui/play/flow.h"

/* A heading, the combinations that fit and then those that do not, as far as `last_line`. */
void combos_draw(struct flow *flow, const struct grid *grid, const struct group *group,
                 int last_line);

#endif
