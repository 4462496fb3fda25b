#include "evolve/tuned/splice.h"

#include <stdlib.h>

/* One for each gene. Those of a region lead to one of them, which keeps the region's totals. */
struct splice_region {
    uint32_t leader;
    size_t size;
    int64_t gain;
};

static uint32_t leader_of(struct splice_region *regions, uint32_t gene)
{
    while (regions[gene].leader != gene)
        gene = regions[gene].leader = regions[regions[gene].leader].leader;
    return gene;
}

/* Joins the option's gene to those that it would eject, and returns the weight that it covers. */
static int64_t join_rivals(struct splice_region *regions, const struct packing *packing,
                           uint32_t option)
{
    if (option == NO_OPTION)
        return 0;
    const struct cover *cover = packing->cover;
    struct cover_option offered = cover->options.items[option];
    uint32_t leader = leader_of(regions, offered.gene);
    int64_t weight = 0;
    for (uint32_t i = 0; i < offered.items.count; i++) {
        const struct packing_item *item =
            &packing->items[cover->items.items[offered.items.first + i]];
        weight += item->weight;
        if (item->owner == cover->genes.count)
            continue;
        struct splice_region *rival = &regions[leader_of(regions, item->owner)];
        if (rival->leader != leader) {
            regions[leader].size += rival->size;
            regions[leader].gain += rival->gain;
            *rival = (struct splice_region){.leader = leader};
        }
    }
    return weight;
}

/* Returns in how many genes the two differ. */
static size_t find_regions(struct splice_region *regions, const struct packing *packing,
                           const uint32_t *donor)
{
    size_t count = packing->cover->genes.count;
    for (uint32_t gene = 0; gene < count; gene++)
        regions[gene].leader = gene;

    size_t differences = 0;
    for (uint32_t gene = 0; gene < count; gene++) {
        if (donor[gene] == packing->choices[gene])
            continue;
        int64_t gain = join_rivals(regions, packing, donor[gene]) - packing->genes[gene].held;
        struct splice_region *region = &regions[leader_of(regions, gene)];
        region->gain += gain;
        region->size++;
        differences++;
    }
    return differences;
}

size_t splice_regions(struct packing *packing, const uint32_t *donor)
{
    size_t count = packing->cover->genes.count;
    struct splice_region *regions = xcalloc(count, sizeof *regions);
    size_t differences = find_regions(regions, packing, donor);

    size_t taken = 0;
    for (uint32_t gene = 0; gene < count; gene++) {
        const struct splice_region *region = &regions[leader_of(regions, gene)];
        if (region->gain > 0 && 2 * region->size <= differences) {
            packing_insert(packing, donor[gene]);
            taken += region->leader == gene;
        }
    }
    free(regions);
    return taken;
}
