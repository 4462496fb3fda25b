/* Partition crossover, after Whitley, Hains and Howe.
 *
 * The genes in which two boards differ fall into regions, such that no option of one region shares
 * an item with an option of another. So each region can come from either board, whatever the others
 * do, and taking each from the board that covers more weight there gives a child at least as good
 * as both. Boards of a large Kakuro differ in many regions; those of a Sudoku mostly in one. */
#ifndef GRIDWIT_EVOLVE_TUNED_SPLICE_H
#define GRIDWIT_EVOLVE_TUNED_SPLICE_H

#include "evolve/tuned/packing.h"

/* Gives the board each region in which `donor`, the choices of another packing, is better, but not
 * one that holds most of their differences: that would only clone the donor. Returns how many. */
size_t splice_regions(struct packing *packing, const uint32_t *donor);

#endif
