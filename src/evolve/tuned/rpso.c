/* Repulsive particle swarm optimisation: a particle also flees the best board of another. */
#include "evolve/tuned/swarm.h"

static const struct parameter repulsion = RATE_PARAMETER(
    "repulsion", "the chance that a gene shared with another particle's best is drawn again", 0.005,
    0, 1);

static void rpso_breed(struct population *population, size_t particle)
{
    struct genome *genome = population->genome;
    size_t other = social_pick(genome->run, population->size, particle);
    const uint32_t *shunned = ((struct swarm *)population)->particles[other].best.genes;
    double chance = run_value(genome->run, &repulsion);

    swarm_fly(population, particle);
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        if (genome->genes[gene] == shunned[gene] && rng_chance(&genome->run->rng, chance))
            genome_mutate(genome, gene);
}

static void *rpso_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {
        .init_member = swarm_init_member, .breed = rpso_breed, .select = swarm_select};
    return population_new(sizeof(struct swarm), &breeder, weighted_genome(run, start, error));
}

static void rpso_report(const void *state, struct search_progress *progress)
{
    const struct genome *genome = ((const struct population *)state)->genome;
    progress_add_figure(progress, "repulsion", run_value(genome->run, &repulsion), 3);
    swarm_report(state, progress);
}

const struct solver rpso_tuned = {
    .about = "A particle swarm in which each particle is also pushed away from the best board of "
             "another, so that the swarm stays spread out. It is improved by local search after "
             "every move.",
    .parameters =
        (const struct parameter *const[]){&repulsion, &swarm_inertia, SWARM_PARAMETERS, NULL},
    .defaults = (const char *const[]){SWARM_DEFAULTS, NULL},
    .start = rpso_start,
    POPULATION_SOLVER,
    .report = rpso_report,
    .free = swarm_free,
};
