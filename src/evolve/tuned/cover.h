/* A puzzle as an exact cover, which is how the tuned presets see every kind.
 *
 * Each gene chooses one of its options, and each option covers some items. A solution covers every
 * item exactly once. A gene has an item of its own, which all its options cover. */
#ifndef GRIDWIT_EVOLVE_TUNED_COVER_H
#define GRIDWIT_EVOLVE_TUNED_COVER_H

#include <stdint.h>

#include "base/list.h"
#include "puzzle/puzzle.h"

#define NO_OPTION UINT32_MAX

/* Part of an array. Numbers are 32 bits wide, to keep more of the model in the cache. */
struct cover_span {
    uint32_t first, count;
};

struct gene {
    uint32_t item;
    struct cover_span options; /* their numbers */
    struct cover_span cells;   /* those that it fills, in `cells` */
};

struct cover_option {
    uint32_t gene;
    uint32_t values;         /* where its value for each of the gene's cells starts in `values` */
    struct cover_span items; /* in `items` */
};

struct cover {
    const struct puzzle *puzzle; /* borrowed */
    uint8_t *fixed;              /* the values that no gene changes, by cell */
    uint32_t item_count;
    LIST(struct gene) genes;
    LIST(struct cover_option) options;
    LIST(uint32_t) items;
    LIST(size_t) cells;
    LIST(uint8_t) values;
    struct cover_span *coverers_of; /* for each item, the options that cover it, in `coverers` */
    uint32_t *coverers;
};

/* A cover with nothing in it yet. The caller calls cover_free(). */
struct cover cover_new(const struct puzzle *puzzle, const uint8_t *fixed);
void cover_free(struct cover *cover);

/* Returns the first of `count` new items. */
uint32_t cover_add_items(struct cover *cover, uint32_t count);

/* An option goes to the latest gene, and an item to the latest option. */
void cover_add_gene(struct cover *cover, const size_t *cells, size_t cell_count);
void cover_add_option(struct cover *cover, const uint8_t *values);
void cover_claim(struct cover *cover, uint32_t item);

/* Lists each item's coverers, once everything is added. */
void cover_finish(struct cover *cover);

/* The grid that `choices`, an option or NO_OPTION for each gene, stand for. */
void cover_decode(const struct cover *cover, const uint32_t *choices, uint8_t *values);

#endif
