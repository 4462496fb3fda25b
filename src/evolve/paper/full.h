/* Three representations of a board that has a value in every cell, and may break any rule. */
#ifndef GRIDWIT_EVOLVE_PAPER_FULL_H
#define GRIDWIT_EVOLVE_PAPER_FULL_H

#include "evolve/paper/segments.h"
#include "evolve/parts/genome.h"

/* The three:
 * - Digits, for DE: a gene is the value of an open cell.
 * - Keys, for the black widow: a gene is a slot's key, and a row's keys put its values in order.
 * - Deals, for annealing: a gene is a slot's value, and each box is a permutation. */
extern const struct model full_digits, full_keys, full_deals;

/* Makes a first board in one of the three, for genome_free(), or returns NULL if there can be no
 * solution. */
struct genome *full_genome(const struct model *model, struct run *run, const struct grid *start,
                           struct error *error);

/* For such a board only. */
const struct segments *full_segments(const struct genome *genome);

/* For keys or deals: swaps two slots of one segment. */
void full_swap(struct genome *genome);

#endif
