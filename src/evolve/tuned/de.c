/* Differential evolution, rand/1/bin, after Storn and Price.
 *
 * Options have no order to take differences in. So where the usual mutant is a + F (b - c), this
 * one has a's gene, or with chance F b's gene wherever b differs from c. */
#include "evolve/tuned/memetic.h"

static const struct parameter scale = RATE_PARAMETER(
    "f", "the chance that a difference between two members enters the mutant", 0.3, 0, 1);
static const struct parameter crossover =
    RATE_PARAMETER("cr", "the chance that a child takes a gene from the mutant", 0.03, 0, 1);

static void de_breed(struct population *population, size_t child)
{
    struct genome *genome = population->genome;
    struct rng *rng = &genome->run->rng;
    double f = run_value(genome->run, &scale);
    double cr = run_value(genome->run, &crossover);
    const uint32_t *parents[PARENT_COUNT];
    population_pick_parents(population, child, parents);

    genome_load(genome, parents[TARGET]);
    size_t forced = rng_below(rng, genome->gene_count);
    for (size_t gene = 0; gene < genome->gene_count; gene++) {
        if (gene != forced && !rng_chance(rng, cr))
            continue;
        bool moved = parents[PLUS][gene] != parents[MINUS][gene] && rng_chance(rng, f);
        genome_offer(genome, gene, parents[moved ? PLUS : BASE][gene]);
    }
}

static void *de_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {.breed = de_breed, .select = population_select_no_worse};
    return population_new(sizeof(struct population), &breeder, weighted_genome(run, start, error));
}

static void de_report(const void *state, struct search_progress *progress)
{
    const struct genome *genome = ((const struct population *)state)->genome;
    progress_add_figure(progress, "F", run_value(genome->run, &scale), 2);
    progress_add_figure(progress, "Cr", run_value(genome->run, &crossover), 2);
    population_report(state, progress);
}

const struct solver de_tuned = {
    .about = "Each member is crossed with a mutant made from three others. The child is improved "
             "by local search, and takes the member's place unless it is worse.",
    .parameters = (const struct parameter *const[]){&scale, &crossover, &social_groups,
                                                    MEMETIC_PARAMETERS, NULL},
    .defaults = (const char *const[]){MEMETIC_DEFAULTS, NULL},
    .start = de_start,
    POPULATION_SOLVER,
    .report = de_report,
    .free = population_free,
};
