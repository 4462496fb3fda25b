/* Three representations of a board that has a value in every cell, and may break any rule. */
#ifndef GRIDWIT_EVOLVE_PAPER_FULL_H
#define GRIDWIT_EVOLVE_PAPER_FULL_H

#include "evolve/paper/segments.h"
#include "evolve/parts/board.h"

/* Each makes a first board, for board_free(), or returns NULL if there can be no solution.
 * - Digits, for DE: a gene is the value of an open cell.
 * - Keys, for the black widow: a gene is a slot's key, and a row's keys put its values in order.
 * - Deals, for annealing: a gene is a slot's value, and each box is a permutation. */
struct board *full_digits(struct run *run, const struct grid *start, struct error *error);
struct board *full_keys(struct run *run, const struct grid *start, struct error *error);
struct board *full_deals(struct run *run, const struct grid *start, struct error *error);

/* For such a board only. */
const struct segments *full_segments(const struct board *board);

/* For keys or deals: swaps two slots of one segment. */
void full_swap(struct board *board);

#endif
