/* Particle swarm optimisation, after Kennedy and Eberhart. Options have no order, so a velocity is
 * a set of changes, which a particle goes on making for a while. */
#include "evolve/tuned/swarm.h"

static void *pso_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {
        .init_member = swarm_init_member, .breed = swarm_fly, .select = swarm_select};
    return population_new(sizeof(struct swarm), &breeder, weighted_genome(run, start, error));
}

static void pso_report(const void *state, struct search_progress *progress)
{
    const struct genome *genome = ((const struct population *)state)->genome;
    progress_add_figure(progress, "inertia", run_value(genome->run, &swarm_inertia), 2);
    swarm_report(state, progress);
}

const struct solver pso_tuned = {
    .about = "Each board is a particle with a velocity: changes that draw it towards its own best, "
             "its group's and the swarm's, and that fade slowly. It is improved by local search "
             "after every move.",
    .parameters = (const struct parameter *const[]){&swarm_inertia, SWARM_PARAMETERS, NULL},
    .defaults = (const char *const[]){SWARM_DEFAULTS, NULL},
    .start = pso_start,
    POPULATION_SOLVER,
    .report = pso_report,
    .free = swarm_free,
};
