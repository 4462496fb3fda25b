#include "evolve/parts/between.h"

static const char *const names[] = {
    [BETWEEN_NONE] = "none",   [BETWEEN_ANNEAL] = "anneal", [BETWEEN_CROSSOVER] = "crossover",
    [BETWEEN_REPEL] = "repel", [BETWEEN_LOCAL] = "local",
};

const struct parameter between_parameter = CHOICE_PARAMETER(
    "between", "the optimisation of every member between generations", BETWEEN_NONE, names);
const struct parameter between_effort =
    RATE_PARAMETER("effort", "its tries on each member, for each gene", 0.1, 0, 100);
const struct parameter between_temperature =
    RATE_PARAMETER("temperature", "how readily between=anneal takes a loss", 1, 0, 1000);

/* A random gene that is the same as the other board's, or one that is not; SIZE_MAX if none is. */
static size_t pick_gene(struct genome *genome, const uint32_t *other, bool same)
{
    size_t count = 0;
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        count += (genome->genes[gene] == other[gene]) == same;
    size_t skip = rng_below(&genome->run->rng, count);
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        if ((genome->genes[gene] == other[gene]) == same && !skip--)
            return gene;
    return SIZE_MAX;
}

static void cross(struct genome *genome, const uint32_t *partner)
{
    size_t gene = pick_gene(genome, partner, false);
    if (gene != SIZE_MAX)
        genome_offer(genome, gene, partner[gene]);
    genome_evaluate(genome);
}

static void repel(struct genome *genome)
{
    size_t gene = pick_gene(genome, genome->best, true);
    if (gene != SIZE_MAX)
        genome_mutate(genome, gene);
    genome_evaluate(genome);
}

void between_try(enum between between, struct genome *genome, const uint32_t *partner)
{
    switch (between) {
    case BETWEEN_NONE:
        break;
    case BETWEEN_ANNEAL:
        genome_anneal(genome, run_value(genome->run, &between_temperature));
        break;
    case BETWEEN_CROSSOVER:
        cross(genome, partner);
        break;
    case BETWEEN_REPEL:
        repel(genome);
        break;
    case BETWEEN_LOCAL:
        genome_improve(genome);
        break;
    }
}
