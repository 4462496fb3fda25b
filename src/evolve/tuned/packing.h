/* A partial answer to an exact cover: options of which no two share an item. Its cost is the
 * number of items left uncovered, optional ones aside. Items also have weights, which steer the
 * moves; an optional item weighs nothing. */
#ifndef GRIDWIT_EVOLVE_TUNED_PACKING_H
#define GRIDWIT_EVOLVE_TUNED_PACKING_H

#include "evolve/tuned/cover.h"

struct packing_item {
    int64_t weight;
    uint32_t owner; /* a gene; while uncovered, a last extra gene that never holds any weight */
    uint32_t place; /* in `uncovered`, while it is there */
};

struct packing_gene {
    int64_t held;     /* the weight of the items that it covers */
    uint64_t counted; /* the weighing that last met it */
};

struct packing {
    const struct cover *cover; /* borrowed */
    uint32_t *choices;         /* for each gene, an option or NO_OPTION */
    uint32_t *uncovered;       /* the first `cost` are, in no order */
    size_t cost;
    struct packing_item *items;
    struct packing_gene *genes;
    uint64_t weighings;
    uint64_t moves;       /* counted by the caller, to date ejections */
    uint64_t *ejected_at; /* by option; 0 for never */
};

/* Empty, with every weight 1. The caller calls packing_free(). */
struct packing packing_new(const struct cover *cover);
void packing_free(struct packing *packing);

/* Chooses an option, and ejects whatever shares an item with it. NO_OPTION changes nothing. */
void packing_insert(struct packing *packing, uint32_t option);
void packing_eject(struct packing *packing, uint32_t gene);

/* Writes the choices that inserting the option would leave, and returns their cost. */
size_t packing_preview(const struct packing *packing, uint32_t option, uint32_t *choices);

/* Takes the choices of another packing of the same cover, and keeps its own weights. */
void packing_load(struct packing *packing, const uint32_t *choices);

/* Adds 1 to the weight of an uncovered item. */
static inline void packing_stress(struct packing *packing, uint32_t item)
{
    packing->items[item].weight++;
}

double packing_mean_weight(const struct packing *packing);

/* By how much inserting the option would raise the uncovered weight. Nearly all of a search's time
 * goes here, so the loop has no branch on the data. */
static inline int64_t packing_weigh(struct packing *packing, uint32_t option)
{
    struct cover_span span = packing->cover->options.items[option].items;
    const uint32_t *numbers = packing->cover->items.items + span.first;
    uint64_t weighing = ++packing->weighings;
    int64_t change = 0;
    for (uint32_t i = 0; i < span.count; i++) {
        const struct packing_item *item = &packing->items[numbers[i]];
        struct packing_gene *owner = &packing->genes[item->owner];
        change += owner->held * (owner->counted != weighing) - item->weight;
        owner->counted = weighing;
    }
    return change;
}

#endif
