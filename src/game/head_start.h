/* Applies logic to a position before a metaheuristic starts. It is here because evolve/ may not
 * include rules/. */
#ifndef GRIDWIT_GAME_HEAD_START_H
#define GRIDWIT_GAME_HEAD_START_H

#include "evolve/search.h"

/* Readies a position for search_start(). If the settings ask for rules, applies those of the
 * method's paper, or else all that there are. */
void head_start(struct grid *grid, const struct search_settings *settings, struct budget *budget);

#endif
