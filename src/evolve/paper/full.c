#include "evolve/paper/full.h"

#include <stdlib.h>
#include <string.h>

#include "evolve/paper/faults.h"

struct full {
    struct genome genome;
    struct segments segments;
};

const struct segments *full_segments(const struct genome *genome)
{
    return &((const struct full *)genome)->segments;
}

void full_swap(struct genome *genome)
{
    segments_swap(full_segments(genome), &genome->run->rng, genome->genes);
}

static void release(struct genome *genome)
{
    segments_free(&((struct full *)genome)->segments);
    free(genome->genes);
}

static void set_gene(struct genome *genome, size_t gene, uint32_t value)
{
    genome->genes[gene] = value;
}

/* A digit suits all its clues, and repeats none in its row unless it has no other choice. */
static void scatter_digits(struct genome *genome)
{
    const struct segments *segments = full_segments(genome);
    LIST_EACH (segment, segments->list) {
        digit_set left = segment->digits;
        for (size_t i = 0; i < segment->cells; i++) {
            size_t cell = segments->slots.items[segment->first + i].cell;
            digit_set fitting = segments->fitting[cell];
            genome->values[cell] =
                random_digit(&genome->run->rng, fitting & left ? fitting & left : fitting);
            left &= ~digit_bit(genome->values[cell]);
        }
    }
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        genome->genes[gene] = genome->values[segments->open.items[gene]];
}

static uint32_t draw_digit(struct genome *genome, size_t gene)
{
    const struct segments *segments = full_segments(genome);
    return random_digit(&genome->run->rng, segments->start.candidates[segments->open.items[gene]]);
}

static void decode_digits(const struct genome *genome, const uint32_t *genes, uint8_t *values)
{
    const struct segments *segments = full_segments(genome);
    memcpy(values, segments->start.values, genome->puzzle->cell_count);
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        values[segments->open.items[gene]] = (uint8_t)genes[gene];
}

static size_t cost_digits(struct genome *genome)
{
    genome_current(genome, genome->values);
    return faults_with_pairs(&full_segments(genome)->start, genome->values);
}

const struct model full_digits = {
    .scatter = scatter_digits,
    .draw = draw_digit,
    .offer = set_gene,
    .cost = cost_digits,
    .decode = decode_digits,
    .release = release,
};

static uint32_t draw_key(struct genome *genome, size_t gene)
{
    (void)gene;
    return (uint32_t)rng_next(&genome->run->rng);
}

static void scatter_keys(struct genome *genome)
{
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        genome_mutate(genome, gene);
}

static void decode_keys(const struct genome *genome, const uint32_t *genes, uint8_t *values)
{
    segments_rank(full_segments(genome), genes, values);
}

static size_t cost_keys(struct genome *genome)
{
    genome_current(genome, genome->values);
    return faults_by_cell(&full_segments(genome)->start, genome->values, genome->clashes);
}

const struct model full_keys = {
    .redundant = true,
    .scatter = scatter_keys,
    .draw = draw_key,
    .offer = set_gene,
    .cost = cost_keys,
    .decode = decode_keys,
    .release = release,
};

static void scatter_deal(struct genome *genome)
{
    segments_shuffle(full_segments(genome), &genome->run->rng, genome->genes);
}

static uint32_t draw_from_deal(struct genome *genome, size_t gene)
{
    return random_digit(&genome->run->rng, segments_holding(full_segments(genome), gene)->digits);
}

/* The slot that had the value gets this one's in return. */
static void trade(struct genome *genome, size_t gene, uint32_t value)
{
    size_t holder = segments_holding(full_segments(genome), gene)->first;
    while (genome->genes[holder] != value)
        holder++;
    genome->genes[holder] = genome->genes[gene];
    genome->genes[gene] = value;
}

static void decode_deal(const struct genome *genome, const uint32_t *genes, uint8_t *values)
{
    segments_decode(full_segments(genome), genes, values);
}

static size_t cost_deal(struct genome *genome)
{
    genome_current(genome, genome->values);
    return faults_with_duplicates(&full_segments(genome)->start, genome->values);
}

const struct model full_deals = {
    .scatter = scatter_deal,
    .draw = draw_from_deal,
    .offer = trade,
    .cost = cost_deal,
    .decode = decode_deal,
    .release = release,
};

struct genome *full_genome(const struct model *model, struct run *run, const struct grid *start,
                           struct error *error)
{
    struct segments segments;
    if (!segments_init(&segments, start, model == &full_deals, error))
        return NULL;
    size_t count = model == &full_digits ? segments.open.count : segments.slots.count;
    struct full *full = xcalloc(1, sizeof *full);
    full->segments = segments;
    genome_start(&full->genome, model, run, start->puzzle, xcalloc(count, sizeof(uint32_t)), count);
    return &full->genome;
}
