/* The representation of every tuned method, and its local search. The puzzle is an exact cover,
 * each gene holds the option chosen for it, and moves are steered by weights on the items (see
 * cover.h). All the boards of a population share the weights. */
#ifndef GRIDWIT_EVOLVE_TUNED_WEIGHTED_H
#define GRIDWIT_EVOLVE_TUNED_WEIGHTED_H

#include "evolve/parts/genome.h"
#include "evolve/tuned/packing.h"

extern const struct parameter weighted_arrangements, weighted_tabu;

#define WEIGHTED_PARAMETERS &genome_fill, &weighted_tabu, &weighted_arrangements

struct weighted_genome {
    struct genome genome;
    struct cover cover;
    struct packing packing; /* once judged, it has something uncovered unless it is solved */
    size_t turns;           /* moves in this generation, for weighted_end_turn() */
};

/* Allocates a state of `size` bytes, which must begin with a weighted genome, and makes a first
 * board. Returns NULL if the position has no solution. The caller calls genome_free(). */
void *weighted_new(size_t size, struct run *run, const struct grid *start, struct error *error);

/* The same, for population_new(). */
static inline struct genome *weighted_genome(struct run *run, const struct grid *start,
                                             struct error *error)
{
    return weighted_new(sizeof(struct weighted_genome), run, start, error);
}

/* Fits `struct solver`, for a method with one board. */
void weighted_report(const void *state, struct search_progress *progress);

static inline uint32_t weighted_random_uncovered(struct weighted_genome *weighted)
{
    return weighted->packing
        .uncovered[rng_below(&weighted->genome.run->rng, weighted->packing.cost)];
}

/* For a method with one board, after each move: ends a generation after a move for each gene. */
void weighted_end_turn(struct weighted_genome *weighted);

#endif
