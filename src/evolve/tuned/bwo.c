/* Black widow optimisation, after Hayyolalam and Pourhaji Kazem. */
#include "evolve/parts/widow.h"
#include "evolve/tuned/memetic.h"

static const struct parameter blend =
    RATE_PARAMETER("blend", "the share of genes that twins exchange", 0.03, 0, 1);

static void exchange_genes(struct genome *genome, const uint32_t *one, const uint32_t *other,
                           struct rng *blending)
{
    double share = run_value(genome->run, &blend);
    genome_load(genome, one);
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        if (rng_chance(blending, share))
            genome_offer(genome, gene, other[gene]);
}

static void redraw_gene(struct genome *genome)
{
    genome_mutate(genome, genome_random_gene(genome));
}

static void *bwo_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct widow_operators operators = {exchange_genes, redraw_gene};
    return widow_new(&operators, weighted_genome(run, start, error));
}

const struct solver bwo_tuned = {
    .about = "The fittest members mate and bear twins, and some mutate. Every child is improved by "
             "local search. Mothers eat their mates, the weakest young are eaten, and a child that "
             "is fitter than its mother eats her.",
    .parameters =
        (const struct parameter *const[]){WIDOW_PARAMETERS, &blend, MEMETIC_PARAMETERS, NULL},
    .defaults = (const char *const[]){MEMETIC_DEFAULTS, NULL},
    .start = bwo_start,
    POPULATION_SOLVER,
    .report = widow_report,
    .free = widow_free,
};
