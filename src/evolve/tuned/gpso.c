/* Geometric particle swarm optimisation, after Moraglio and Togelius. There is no velocity: a
 * particle's next place is a crossover of where it is with its guides, weighted by its trusts. */
#include "evolve/tuned/swarm.h"

static void gpso_breed(struct population *population, size_t particle)
{
    struct genome *genome = population->genome;
    uint32_t *blend = population->children[particle].genes; /* free until the child is kept */
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        blend[gene] = NO_OPTION;
    swarm_aim((struct swarm *)population, particle, blend);
    swarm_move(population, particle, blend);
}

static void *gpso_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {
        .init_member = swarm_init_member, .breed = gpso_breed, .select = swarm_select};
    return population_new(sizeof(struct swarm), &breeder, weighted_genome(run, start, error));
}

const struct solver gpso_tuned = {
    .about = "A particle swarm without velocity. Each particle is crossed with its own best board, "
             "its group's and the swarm's, taking more from those that it trusts more, and is then "
             "improved by local search.",
    .parameters = (const struct parameter *const[]){SWARM_PARAMETERS, NULL},
    .defaults = (const char *const[]){SWARM_DEFAULTS, NULL},
    .start = gpso_start,
    POPULATION_SOLVER,
    .report = swarm_report,
    .free = swarm_free,
};
