/* The open cells whose keys one operation changes. */
#ifndef GRIDWIT_EVOLVE_PURE_PATCH_H
#define GRIDWIT_EVOLVE_PURE_PATCH_H

#include "evolve/pure/decoder.h"

struct patch {
    size_t size;
    size_t *cells; /* the first is the gap that it started from */
    bool *holds;   /* by cell */
};

struct patch patch_new(const struct puzzle *puzzle);
void patch_free(struct patch *patch);

/* From the gap to a random size of 1 to `most`, by adding a random cell of a random group of a cell
 * that is already in it. It stays smaller where open cells are hard to find. */
void patch_grow(struct patch *patch, const struct grid *start, struct rng *rng, size_t gap,
                size_t most);

/* The same, but it passes over the cells where two boards hold the same value. */
void patch_grow_between(struct patch *patch, const struct grid *start, struct rng *rng, size_t gap,
                        size_t most, const uint8_t *one, const uint8_t *other);

/* The gap, and each other open cell by chance. */
void patch_scatter(struct patch *patch, const struct grid *start, struct rng *rng, size_t gap,
                   double chance);

/* Declares `key`, the index of each key of each cell. */
#define FOR_EACH_PATCH_KEY(key, decoder, patch)                                                    \
    for (size_t key##_place = 0; key##_place < (patch)->size; key##_place++)                       \
        FOR_EACH_KEY (key, decoder, (patch)->cells[key##_place])

#endif
