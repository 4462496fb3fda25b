/* A genetic algorithm: tournaments, two-point crossover, mutation, and children that replace the
 * worst. Neighbouring genes are mostly neighbours in the grid, so a stretch is a patch of it. */
#include "evolve/parts/lineage.h"
#include "evolve/parts/population.h"
#include "evolve/tuned/memetic.h"

static const struct parameter crossover = RATE_PARAMETER(
    "crossover", "the longest stretch that a father gives, as a share of the genes", 0.1, 0, 1);
static const struct parameter mutation =
    RATE_PARAMETER("mutation", "the chance that a child's gene is drawn at random", 0.002, 0, 1);

/* The fitter of two. */
static size_t hold_tournament(struct population *population)
{
    struct run *run = population->genome->run;
    size_t one = rng_below(&run->rng, population->size);
    size_t other = social_pick(run, population->size, one);
    return population->members[other].cost < population->members[one].cost ? other : one;
}

static void ga_breed(struct population *population, size_t child)
{
    (void)child;
    struct genome *genome = population->genome;
    struct rng *rng = &genome->run->rng;
    size_t mother = hold_tournament(population);
    size_t father = hold_tournament(population);
    if (genome->run->operation)
        lineage_pick_couple(population, mother, father, "each the fitter of a random pair");

    genome_load(genome, population->members[mother].genes);
    double longest = run_value(genome->run, &crossover) * (double)genome->gene_count;
    size_t gene = genome_random_gene(genome);
    for (size_t left = (size_t)ceil(rng_real(rng) * longest); left; left--) {
        genome_offer(genome, gene, population->members[father].genes[gene]);
        gene = (gene + 1) % genome->gene_count;
    }
    size_t crossed = genome->run->operation ? describe_child(genome, genome->genes) : 0;

    double chance = run_value(genome->run, &mutation);
    for (gene = 0; gene < genome->gene_count; gene++)
        if (rng_chance(rng, chance))
            genome_mutate(genome, gene);
    if (genome->run->operation)
        lineage_breed(population, crossed);
}

static void *ga_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {.brood = population_count_replaced,
                                           .breed = ga_breed,
                                           .judge = lineage_judge_replacement,
                                           .select = population_replace_worst};
    return population_new(sizeof(struct population), &breeder, weighted_genome(run, start, error));
}

static void ga_report(const void *state, struct search_progress *progress)
{
    const struct run *run = ((const struct population *)state)->genome->run;
    progress_add_figure(progress, "replacement", run_value(run, &population_replacement), 2);
    progress_add_figure(progress, "crossover", run_value(run, &crossover), 2);
    progress_add_figure(progress, "mutation", run_value(run, &mutation), 3);
    population_report(state, progress);
}

const struct solver ga_tuned = {
    .about = "Parents are chosen by tournament. A child is its mother with a stretch of its "
             "father's genes and a rare mutation, improved by local search. The children replace "
             "the worst members.",
    .parameters = (const struct parameter *const[]){&population_replacement, &crossover, &mutation,
                                                    MEMETIC_PARAMETERS, NULL},
    .defaults = (const char *const[]){MEMETIC_DEFAULTS, NULL},
    .start = ga_start,
    POPULATION_SOLVER,
    .report = ga_report,
    .free = population_free,
};
