/* What every tuned method stands on: the puzzle as a cover, a board whose genes are its choices,
 * and the weighted local search. All the boards of a population share the weights. */
#ifndef GRIDWIT_EVOLVE_TUNED_WALK_H
#define GRIDWIT_EVOLVE_TUNED_WALK_H

#include "evolve/parts/board.h"
#include "evolve/tuned/packing.h"

extern const struct parameter walk_arrangements, walk_tabu;

#define WALK_PARAMETERS &board_fill, &walk_tabu, &walk_arrangements

struct walk {
    struct board board;
    struct cover cover;
    struct packing packing; /* once judged, it has something uncovered unless it is solved */
    size_t turns;           /* moves in this generation, for walk_end_turn() */
};

/* Allocates a state of `size` bytes, which must begin with a walk, and makes a first board.
 * Returns NULL if the position has no solution. The caller calls board_free(). */
void *walk_new(size_t size, struct run *run, const struct grid *start, struct error *error);

/* The same, for population_new(). */
static inline struct board *walk_board(struct run *run, const struct grid *start,
                                       struct error *error)
{
    return walk_new(sizeof(struct walk), run, start, error);
}

/* Fits `struct solver`, for a method with one board. */
void walk_report(const void *state, struct search_progress *progress);

static inline uint32_t walk_random_uncovered(struct walk *walk)
{
    return walk->packing.uncovered[rng_below(&walk->board.run->rng, walk->packing.cost)];
}

/* For a method with one board, after each move: ends a generation after a move for each gene. */
void walk_end_turn(struct walk *walk);

#endif
