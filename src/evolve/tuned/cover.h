/* A puzzle as an exact cover, which is how the tuned presets see every kind.
 *
 * An exact cover has items, and options that each cover some of them; a solution is a set of
 * options that covers every item exactly once. In a Sudoku, "row 3 has a 7" is an item, and "7 in
 * r3c5" is an option that covers it, the like items of its column and box, and the item "r3c5 is
 * filled". A gene is a set of options of which exactly one must be chosen, such as the values of a
 * cell; that last item is the gene's own, which all its options cover. encode.h says how sums and
 * cages are put in the same terms. An optional item may also stay uncovered, at no cost: it only
 * keeps apart the options that cover it.
 *
 * The gain is that every rule of every kind becomes one rule: no item twice. A search keeps a set
 * of options that share no item (packing.h), and its cost is the number of items left uncovered. A
 * move picks such an item, inserts one of the options that cover it, and ejects whatever overlaps.
 * Weighing a move reads only the items of that option, however large the puzzle is. An item that
 * stays uncovered gains weight, until covering it is worth breaking something else, and that is
 * how the search leaves a local minimum without backtracking (weighted.c). */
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
    const struct puzzle *puzzle;         /* borrowed */
    uint8_t *fixed;                      /* the values that no gene changes, by cell */
    uint32_t item_count, optional_count; /* the optional items come first */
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

/* Returns a new optional item. There must be no other items yet. */
uint32_t cover_add_optional(struct cover *cover);

static inline bool cover_demands(const struct cover *cover, uint32_t item)
{
    return item >= cover->optional_count;
}

/* An option goes to the latest gene, and an item to the latest option. */
void cover_add_gene(struct cover *cover, const size_t *cells, size_t cell_count);
void cover_add_option(struct cover *cover, const uint8_t *values);
void cover_claim(struct cover *cover, uint32_t item);

/* Lists each item's coverers, once everything is added. */
void cover_finish(struct cover *cover);

/* The grid that `choices`, an option or NO_OPTION for each gene, stand for. */
void cover_decode(const struct cover *cover, const uint32_t *choices, uint8_t *values);

#endif
