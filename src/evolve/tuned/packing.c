#include "evolve/tuned/packing.h"

#include <stdlib.h>

#include "evolve/run.h"

static uint32_t nobody(const struct packing *packing)
{
    return (uint32_t)packing->cover->genes.count;
}

static void list_uncovered(struct packing *packing, uint32_t item)
{
    packing->items[item].place = (uint32_t)packing->cost;
    packing->uncovered[packing->cost++] = item;
}

static void unlist_uncovered(struct packing *packing, uint32_t item)
{
    uint32_t place = packing->items[item].place;
    uint32_t last = packing->uncovered[--packing->cost];
    packing->uncovered[place] = last;
    packing->items[last].place = place;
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
        packing.items[item].owner = nobody(&packing);
        packing.items[item].weight = cover_demands(cover, item);
        if (cover_demands(cover, item))
            list_uncovered(&packing, item);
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

/* The items below `first_demand` are optional. The gene has an option. */
static ALWAYS_INLINE void eject(struct packing *packing, uint32_t gene, uint32_t first_demand)
{
    uint32_t option = packing->choices[gene];
    struct cover_span span = packing->cover->options.items[option].items;
    const uint32_t *items = packing->cover->items.items + span.first;
    uint32_t unowned = nobody(packing);
    for (size_t i = 0; i < span.count; i++) {
        uint32_t item = items[i];
        packing->items[item].owner = unowned;
        if (item >= first_demand)
            list_uncovered(packing, item);
    }
    packing->choices[gene] = NO_OPTION;
    packing->genes[gene].held = 0;
    packing->ejected_at[option] = packing->moves;
}

void packing_eject(struct packing *packing, uint32_t gene)
{
    if (packing->choices[gene] != NO_OPTION)
        eject(packing, gene, packing->cover->optional_count);
}

static ALWAYS_INLINE void insert(struct packing *packing, uint32_t option, uint32_t first_demand)
{
    struct cover_option chosen = packing->cover->options.items[option];
    const uint32_t *items = packing->cover->items.items + chosen.items.first;
    uint32_t unowned = nobody(packing);
    int64_t held = 0;
    for (size_t i = 0; i < chosen.items.count; i++) {
        uint32_t item = items[i];
        if (packing->items[item].owner != unowned)
            eject(packing, packing->items[item].owner, first_demand);
        packing->items[item].owner = chosen.gene;
        if (item >= first_demand)
            unlist_uncovered(packing, item);
        held += packing->items[item].weight;
    }
    packing->genes[chosen.gene].held = held;
    packing->choices[chosen.gene] = option;
}

/* With a constant 0, the loops of a cover that has no optional items make no test for them. */
void packing_insert(struct packing *packing, uint32_t option)
{
    const struct cover *cover = packing->cover;
    if (option == NO_OPTION || packing->choices[cover->options.items[option].gene] == option)
        return;
    if (cover->optional_count)
        insert(packing, option, cover->optional_count);
    else
        insert(packing, option, 0);
}

static size_t count_demands(const struct cover *cover, uint32_t option)
{
    struct cover_span span = cover->options.items[option].items;
    size_t count = 0;
    for (uint32_t i = 0; i < span.count; i++)
        count += cover_demands(cover, cover->items.items[span.first + i]);
    return count;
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
            cost += count_demands(cover, choices[owner]);
            choices[owner] = NO_OPTION;
        }
    }
    choices[cover->options.items[option].gene] = option;
    return cost - count_demands(cover, option);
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
    uint32_t demands = packing->cover->item_count - packing->cover->optional_count;
    return demands ? sum / demands : 1;
}
