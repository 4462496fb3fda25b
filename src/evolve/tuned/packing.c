#include "evolve/tuned/packing.h"

#include <stdlib.h>

static uint32_t nobody(const struct packing *packing)
{
    return (uint32_t)packing->cover->genes.count;
}

static void uncover(struct packing *packing, uint32_t item)
{
    packing->items[item].owner = nobody(packing);
    packing->items[item].place = (uint32_t)packing->cost;
    packing->uncovered[packing->cost++] = item;
}

static void take(struct packing *packing, uint32_t item, uint32_t gene)
{
    uint32_t place = packing->items[item].place;
    uint32_t last = packing->uncovered[--packing->cost];
    packing->uncovered[place] = last;
    packing->items[last].place = place;
    packing->items[item].owner = gene;
    packing->genes[gene].held += packing->items[item].weight;
}

struct packing packing_new(const struct cover *cover)
{
    struct packing packing = {
        .cover = cover,
        .choices = xcalloc(cover->genes.count, sizeof *packing.choices),
        .uncovered = xcalloc(cover->item_count, sizeof *packing.uncovered),
        .items = xcalloc(cover->item_count, sizeof *packing.items),
        .genes = xcalloc(cover->genes.count + 1, sizeof *packing.genes),
        .ejected_at = xcalloc(cover->options.count, sizeof *packing.ejected_at),
    };
    for (size_t gene = 0; gene < cover->genes.count; gene++)
        packing.choices[gene] = NO_OPTION;
    for (uint32_t item = 0; item < cover->item_count; item++) {
        packing.items[item].weight = 1;
        uncover(&packing, item);
    }
    return packing;
}

void packing_free(struct packing *packing)
{
    free(packing->choices);
    free(packing->uncovered);
    free(packing->items);
    free(packing->genes);
    free(packing->ejected_at);
}

void packing_eject(struct packing *packing, uint32_t gene)
{
    uint32_t option = packing->choices[gene];
    if (option == NO_OPTION)
        return;
    struct cover_span span = packing->cover->options.items[option].items;
    for (uint32_t i = 0; i < span.count; i++)
        uncover(packing, packing->cover->items.items[span.first + i]);
    packing->choices[gene] = NO_OPTION;
    packing->genes[gene].held = 0;
    packing->ejected_at[option] = packing->moves;
}

void packing_insert(struct packing *packing, uint32_t option)
{
    if (option == NO_OPTION)
        return;
    struct cover_option chosen = packing->cover->options.items[option];
    if (packing->choices[chosen.gene] == option)
        return;
    for (uint32_t i = 0; i < chosen.items.count; i++) {
        uint32_t item = packing->cover->items.items[chosen.items.first + i];
        if (packing->items[item].owner != nobody(packing))
            packing_eject(packing, packing->items[item].owner);
        take(packing, item, chosen.gene);
    }
    packing->choices[chosen.gene] = option;
}

size_t packing_preview(const struct packing *packing, uint32_t option, uint32_t *choices)
{
    const struct cover *cover = packing->cover;
    struct cover_span span = cover->options.items[option].items;
    size_t cost = packing->cost;
    for (size_t gene = 0; gene < cover->genes.count; gene++)
        choices[gene] = packing->choices[gene];
    for (uint32_t i = 0; i < span.count; i++) {
        uint32_t owner = packing->items[cover->items.items[span.first + i]].owner;
        if (owner < cover->genes.count && choices[owner] != NO_OPTION) {
            cost += cover->options.items[choices[owner]].items.count;
            choices[owner] = NO_OPTION;
        }
    }
    choices[cover->options.items[option].gene] = option;
    return cost - span.count;
}

void packing_load(struct packing *packing, const uint32_t *choices)
{
    for (uint32_t gene = 0; gene < packing->cover->genes.count; gene++) {
        if (choices[gene] == NO_OPTION)
            packing_eject(packing, gene);
        else
            packing_insert(packing, choices[gene]);
    }
}

double packing_mean_weight(const struct packing *packing)
{
    double sum = 0;
    for (uint32_t item = 0; item < packing->cover->item_count; item++)
        sum += (double)packing->items[item].weight;
    return packing->cover->item_count ? sum / packing->cover->item_count : 1;
}
