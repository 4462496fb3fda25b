/* The representation of McGerty's paper: a gene for each cell, which holds its value or 0, on a
 * board that never breaks a rule. No value repeats in a group that forbids it, and the values in a
 * run or cage are always part of a combination that meets its clue. An offer that would break a
 * rule, or change a given, is declined. */
#ifndef GRIDWIT_EVOLVE_PAPER_PARTIAL_H
#define GRIDWIT_EVOLVE_PAPER_PARTIAL_H

#include "evolve/parts/genome.h"

/* For `struct solver`. The paper gives no numbers, and uses no local search. */
#define PARTIAL_DEFAULTS                                                                           \
    "population=100", "polish=0", "patience=200", "fitness=weighted", "fill=0.5"

/* Makes a first board, for population_new(). Its own cost is its empty cells. */
struct genome *partial_genome(struct run *run, const struct grid *start);

#endif
