/* Full boards, as the papers on DE, the black widow and annealing have them. The open cells are
 * split into segments, each part of one group, in which a board starts with no value twice.
 *
 * A segment has a slot for each value that it may take, and a deal puts those values in some order.
 * The first slots are its cells. A house has no others; a Kakuro run has spare slots for the values
 * that it leaves out. So one swap of two slots serves as the move for every kind. */
#ifndef GRIDWIT_EVOLVE_PAPER_SEGMENTS_H
#define GRIDWIT_EVOLVE_PAPER_SEGMENTS_H

#include "base/error.h"
#include "base/list.h"
#include "base/rng.h"
#include "puzzle/grid.h"

struct genome_segment {
    size_t first;        /* its first slot */
    size_t cells, slots; /* how many */
    digit_set digits;
};

struct slot {
    size_t cell; /* NO_CELL for a spare */
    size_t segment;
};

struct segments {
    struct grid start;
    digit_set *fitting; /* by cell: the candidates that each of its clues and relations can use */
    LIST(struct genome_segment) list;
    LIST(struct slot) slots;
    LIST(size_t) open;    /* cells */
    LIST(size_t) movable; /* the slots of cells that have another slot to swap with */
};

/* Segments are boxes if `boxes` and every cell is in one, and otherwise rows or runs across.
 * Fails, with nothing to free, if a cell or a group cannot be filled. */
bool segments_init(struct segments *segments, const struct grid *start, bool boxes,
                   struct error *error);
void segments_free(struct segments *segments);

/* A deal has a value for each slot. */
void segments_shuffle(const struct segments *segments, struct rng *rng, uint32_t *deal);

/* Decodes the deal in which a segment's lowest key has its lowest value, and so on up. */
void segments_rank(const struct segments *segments, const uint32_t *keys, uint8_t *values);

/* Writes a value for every cell of the puzzle. */
void segments_decode(const struct segments *segments, const uint32_t *deal, uint8_t *values);

/* Exchanges the values or keys of a random cell and another slot of its segment, if any has one. */
void segments_swap(const struct segments *segments, struct rng *rng, uint32_t *slots);

static inline const struct genome_segment *segments_holding(const struct segments *segments,
                                                            size_t slot)
{
    return &segments->list.items[segments->slots.items[slot].segment];
}

#endif
