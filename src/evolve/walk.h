/* What every tuned method stands on: the puzzle as a cover, one board to work on, the best board
 * so far, and the weighted local search. */
#ifndef GRIDWIT_EVOLVE_WALK_H
#define GRIDWIT_EVOLVE_WALK_H

#include "evolve/packing.h"
#include "evolve/solver.h"

extern const struct parameter walk_arrangements, walk_tabu;

struct walk {
    struct run *run;
    struct cover cover;
    struct packing board;
    uint32_t *best; /* choices */
    size_t tabu;
    size_t turns; /* moves in this generation, for walk_end_turn() */
};

/* Allocates a solver's state of `size` bytes, which must begin with a walk, and makes a first
 * board. Returns NULL if the position has no solution. */
void *walk_new(size_t size, struct run *run, const struct grid *start, struct error *error);

/* These fit `struct solver`, for such a state. The report is that of a method with one board. */
void walk_free(void *state);
void walk_best(const void *state, uint8_t *values);
void walk_current(const void *state, uint8_t *values);
void walk_report(const void *state, struct search_progress *progress);

static inline uint32_t walk_random_option(struct walk *walk, size_t gene)
{
    struct span options = walk->cover.genes.items[gene].options;
    return options.first + (uint32_t)rng_below(&walk->run->rng, options.count);
}

static inline uint32_t walk_random_uncovered(struct walk *walk)
{
    return walk->board.uncovered[rng_below(&walk->run->rng, walk->board.cost)];
}

/* Must follow each change to the board. Keeps it if it is the best, and ends the run if it is a
 * solution; unless it does, something is left uncovered. */
void walk_judge(struct walk *walk);

/* Makes and judges a random board. */
void walk_scatter(struct walk *walk);

/* Makes and judges one move of the local search: covers a random uncovered item with the option
 * that loses least weight, even if that is a loss. */
void walk_improve(struct walk *walk);

/* For a method with one board, after each move: ends a generation after a move for each gene. */
void walk_end_turn(struct walk *walk);

#endif
