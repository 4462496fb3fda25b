/* Turns keys into a board. A key, from 0 up to 1, is how much an open cell wants one value.
 *
 * Decoding is one pass through the pairs of a cell and a value, by falling key. A pair is placed
 * if its cell is empty, no peer holds the value, it breaks no relation, and the cell's clues can
 * still be met. Nothing is forced, looked ahead or undone, so a board has gaps but no clashes. */
#ifndef GRIDWIT_EVOLVE_PURE_DECODER_H
#define GRIDWIT_EVOLVE_PURE_DECODER_H

#include "base/error.h"
#include "base/list.h"
#include "evolve/pure/clue.h"

/* What placing a pair denies to one other cell. */
struct decoder_bar {
    uint32_t place; /* the cell's, in `barred` */
    digit_set digits;
};

struct decoder {
    struct grid start; /* its candidates are what the position itself allows; each has a key */
    size_t key_count;
    size_t *first_key;          /* by cell, and one more; a cell's keys are by rising value */
    struct pair *pairs;         /* by key */
    struct decoder_clue *clues; /* by group */
    bool *has_set; /* by group: its values are kept in `barred`; if not, it goes by bars */
    LIST(struct decoder_bar) bars; /* those of each pair in turn */
    uint32_t *order;               /* room to sort the keys in */

    /* What the board in hand still allows, and the same for the start. */
    digit_set *barred, *barred_at_start; /* by group, and then by cell */
    uint64_t *alive, *alive_at_start;    /* the ways of each clue in turn */
    size_t *first_word;                  /* of those, by group, and one more */
};

/* Returns false, with the cause and nothing to free, if some cell can take no value. */
bool decoder_init(struct decoder *decoder, const struct grid *start, struct budget *patience,
                  struct error *error);
void decoder_free(struct decoder *decoder);

/* Writes a value for each cell, and 0 for a gap. */
void decoder_decode(struct decoder *decoder, const float *keys, uint8_t *values);

/* In each cell, swaps the key of the value that was placed with the cell's highest. */
void decoder_remember(const struct decoder *decoder, float *keys, const uint8_t *values);

/* The value with the cell's highest key; the cell is an open one. */
int decoder_favourite(const struct decoder *decoder, const float *keys, size_t cell);

/* Where the key for one of an open cell's candidates is. */
static inline size_t decoder_key_of(const struct decoder *decoder, size_t cell, int digit)
{
    digit_set lower = decoder->start.candidates[cell] & (digit_bit(digit) - 1);
    return decoder->first_key[cell] + (size_t)digit_count(lower);
}

/* Declares `key`, the index of each key of the cell. */
#define FOR_EACH_KEY(key, decoder, cell)                                                           \
    for (size_t key = (decoder)->first_key[cell]; key < (decoder)->first_key[(cell) + 1]; key++)

#endif
