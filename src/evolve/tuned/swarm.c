/* Three particle swarms. A particle always moves, for better or worse, and remembers the best board
 * that it has had. It is drawn to three such boards, each as far as it trusts them.
 *
 * - Plain, after Kennedy and Eberhart. Options have no order, so a velocity is a set of changes,
 *   which a particle goes on making for a while.
 * - Repulsive: a particle also moves away from the best board of another.
 * - Geometric, after Moraglio and Togelius. There is no velocity: a particle's next board is a
 *   crossover of its present one with its guides. */
#include "evolve/tuned/swarm.h"

#include <stdlib.h>

#include "evolve/parts/lineage.h"
#include "evolve/parts/population.h"

static const struct parameter swarm_trusts[GUIDE_COUNT] = {
    [GUIDE_OWN_BEST] = RATE_PARAMETER(
        "own-best", "trust in its own best board: the chance that a gene heads there", 0.01, 0, 1),
    [GUIDE_GROUP_BEST] =
        RATE_PARAMETER("group-best", "trust in the best board of its social group", 0.01, 0, 1),
    [GUIDE_SWARM_BEST] =
        RATE_PARAMETER("global-best", "trust in the best board of the whole swarm", 0.01, 0, 1),
};
static const struct parameter swarm_random = RATE_PARAMETER(
    "random", "trust in chance: the chance that a gene heads for a random value", 0.001, 0, 1);
static const struct parameter swarm_inertia =
    RATE_PARAMETER("inertia", "the chance that a gene keeps heading where it was", 0.3, 0, 1);
static const struct parameter repulsion = RATE_PARAMETER(
    "repulsion", "the chance that a gene shared with another particle's best is drawn again", 0.005,
    0, 1);

static struct particle *new_particles(const struct population *population)
{
    struct particle *particles = xcalloc(population->size, sizeof *particles);
    for (size_t i = 0; i < population->size; i++) {
        particles[i].best.genes = population_new_genes(population);
        particles[i].velocity = population_new_genes(population);
    }
    return particles;
}

static void swarm_free(void *state)
{
    struct swarm *swarm = state;
    for (size_t i = 0; i < swarm->population.size; i++) {
        free(swarm->particles[i].best.genes);
        free(swarm->particles[i].velocity);
    }
    free(swarm->particles);
    population_free(state);
}

static void remember(struct swarm *swarm, size_t particle)
{
    const struct member *place = &swarm->population.members[particle];
    struct member *best = &swarm->particles[particle].best;
    genome_copy_genes(swarm->population.genome, best->genes, place->genes);
    best->cost = place->cost;
}

static void swarm_init_member(struct population *population, size_t particle)
{
    struct swarm *swarm = (struct swarm *)population;
    if (!swarm->particles)
        swarm->particles = new_particles(population);
    remember(swarm, particle);
    for (size_t gene = 0; gene < population->genome->gene_count; gene++)
        swarm->particles[particle].velocity[gene] = NO_OPTION;
}

static void swarm_select(struct population *population)
{
    struct swarm *swarm = (struct swarm *)population;
    population_select_children(population);
    for (size_t i = 0; i < population->size; i++)
        if (population->members[i].cost <= swarm->particles[i].best.cost)
            remember(swarm, i);
}

static void swarm_judge(struct population *population, size_t particle)
{
    lineage_judge_particle(population, particle,
                           ((struct swarm *)population)->particles[particle].best.cost);
}

/* The particle whose memory is that guide of this one. */
static inline size_t leader_of(const struct swarm *swarm, size_t particle, enum guide guide)
{
    if (guide == GUIDE_OWN_BEST)
        return particle;
    size_t size = swarm->population.size;
    size_t groups =
        guide == GUIDE_GROUP_BEST ? social_group_count(swarm->population.genome->run, size) : 1;
    size_t leader = particle;
    for (size_t i = particle % groups; i < size; i += groups)
        if (swarm->particles[i].best.cost < swarm->particles[leader].best.cost)
            leader = i;
    return leader;
}

static struct operation_stage *describe_flight(struct swarm *swarm, size_t particle)
{
    struct memory memories[MEMORIES_FOLLOWED];
    for (enum guide guide = 0; guide < GUIDE_COUNT; guide++) {
        size_t leader = leader_of(swarm, particle, guide);
        const struct member *best = &swarm->particles[leader].best;
        memories[guide] =
            (struct memory){leader, best->cost, best->genes,
                            run_value(swarm->population.genome->run, &swarm_trusts[guide])};
    }
    return lineage_fly(&swarm->population, memories);
}

/* Writes, for each gene, what the particle is drawn to: a guide's option or a random one, each with
 * the chance that is its trust, or else what `aims` held. */
static void swarm_aim(struct swarm *swarm, size_t particle, uint32_t *aims)
{
    struct genome *genome = swarm->population.genome;
    struct run *run = genome->run;
    const uint32_t *guides[GUIDE_COUNT];
    for (enum guide guide = 0; guide < GUIDE_COUNT; guide++)
        guides[guide] = swarm->particles[leader_of(swarm, particle, guide)].best.genes;
    double random = run_value(run, &swarm_random);
    double trusts[GUIDE_COUNT];
    double total = random;
    for (size_t guide = 0; guide < GUIDE_COUNT; guide++)
        total += trusts[guide] = run_value(run, &swarm_trusts[guide]);

    for (size_t gene = 0; gene < genome->gene_count; gene++) {
        /* Trusts that add up to more than 1 share the genes in proportion. */
        double lot = rng_real(&run->rng) * MAX(total, 1);
        if (lot >= total)
            continue;
        size_t guide = 0;
        while (guide < GUIDE_COUNT && lot >= trusts[guide])
            lot -= trusts[guide++];
        aims[gene] = guide < GUIDE_COUNT ? guides[guide][gene] : genome->model->draw(genome, gene);
    }
}

/* Puts the particle on the board, changed wherever `aims` has an option. */
static void swarm_move(struct population *population, size_t particle, const uint32_t *aims)
{
    struct genome *genome = population->genome;
    genome_load(genome, population->members[particle].genes);
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        if (aims[gene] != NO_OPTION)
            genome_offer(genome, gene, aims[gene]);
}

/* Moves it by its velocity, which is what inertia keeps of the last one, turned by swarm_aim(). */
static void swarm_fly(struct population *population, size_t particle)
{
    struct swarm *swarm = (struct swarm *)population;
    struct genome *genome = population->genome;
    uint32_t *velocity = swarm->particles[particle].velocity;
    double inertia = run_value(genome->run, &swarm_inertia);
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        if (velocity[gene] != NO_OPTION && !rng_chance(&genome->run->rng, inertia))
            velocity[gene] = NO_OPTION;
    swarm_aim(swarm, particle, velocity);
    swarm_move(population, particle, velocity);
}

static void swarm_report(const void *state, struct search_progress *progress)
{
    const struct run *run = ((const struct population *)state)->genome->run;
    for (size_t guide = 0; guide < GUIDE_COUNT; guide++)
        progress_add_figure(progress, swarm_trusts[guide].name,
                            run_value(run, &swarm_trusts[guide]), 3);
    progress_add_figure(progress, swarm_random.name, run_value(run, &swarm_random), 3);
    population_report(state, progress);
}

static void pso_breed(struct population *population, size_t particle)
{
    struct swarm *swarm = (struct swarm *)population;
    swarm_fly(population, particle);
    if (!population->genome->run->operation)
        return;
    size_t speed = 0;
    for (size_t gene = 0; gene < population->genome->gene_count; gene++)
        speed += swarm->particles[particle].velocity[gene] != NO_OPTION;
    stage_add_number(describe_flight(swarm, particle), "genes in velocity", speed, "");
}

static void *pso_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {.init_member = swarm_init_member,
                                           .breed = pso_breed,
                                           .judge = swarm_judge,
                                           .select = swarm_select};
    return population_new(sizeof(struct swarm), &breeder, weighted_genome(run, start, error));
}

static void pso_report(const void *state, struct search_progress *progress)
{
    const struct genome *genome = ((const struct population *)state)->genome;
    progress_add_figure(progress, "inertia", run_value(genome->run, &swarm_inertia), 2);
    swarm_report(state, progress);
}

static void rpso_breed(struct population *population, size_t particle)
{
    struct genome *genome = population->genome;
    size_t other = social_pick(genome->run, population->size, particle);
    const uint32_t *shunned = ((struct swarm *)population)->particles[other].best.genes;
    double chance = run_value(genome->run, &repulsion);

    swarm_fly(population, particle);
    size_t repelled = 0;
    for (size_t gene = 0; gene < genome->gene_count; gene++) {
        if (genome->genes[gene] == shunned[gene] && rng_chance(&genome->run->rng, chance)) {
            genome_mutate(genome, gene);
            repelled++;
        }
    }
    if (genome->run->operation) {
        stage_add_number(describe_flight((struct swarm *)population, particle), "genes repelled",
                         repelled, name_printf("from %zu", other + 1).text);
        lineage_add_role(population, 'r', other);
    }
}

static void *rpso_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {.init_member = swarm_init_member,
                                           .breed = rpso_breed,
                                           .judge = swarm_judge,
                                           .select = swarm_select};
    return population_new(sizeof(struct swarm), &breeder, weighted_genome(run, start, error));
}

static void rpso_report(const void *state, struct search_progress *progress)
{
    const struct genome *genome = ((const struct population *)state)->genome;
    progress_add_figure(progress, "repulsion", run_value(genome->run, &repulsion), 3);
    swarm_report(state, progress);
}

static void gpso_breed(struct population *population, size_t particle)
{
    struct genome *genome = population->genome;
    uint32_t *blend = population->children[particle].genes; /* free until the child is kept */
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        blend[gene] = NO_OPTION;
    swarm_aim((struct swarm *)population, particle, blend);
    swarm_move(population, particle, blend);
    if (genome->run->operation)
        describe_flight((struct swarm *)population, particle);
}

static void *gpso_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {.init_member = swarm_init_member,
                                           .breed = gpso_breed,
                                           .judge = swarm_judge,
                                           .select = swarm_select};
    return population_new(sizeof(struct swarm), &breeder, weighted_genome(run, start, error));
}

#define SWARM_PARAMETERS                                                                           \
    &swarm_random, &swarm_trusts[GUIDE_OWN_BEST], &swarm_trusts[GUIDE_GROUP_BEST],                 \
        &swarm_trusts[GUIDE_SWARM_BEST], &social_groups, MEMETIC_PARAMETERS
#define SWARM_SOLVER                                                                               \
    .defaults = (const char *const[]){"groups=2", MEMETIC_DEFAULTS, NULL}, POPULATION_SOLVER,      \
    .free = swarm_free

const struct solver pso_tuned = {
    .about = "Each board is a particle with a velocity: changes that draw it towards its own best, "
             "its group's and the swarm's, and that fade slowly. It is improved by local search "
             "after every move.",
    .parameters = (const struct parameter *const[]){&swarm_inertia, SWARM_PARAMETERS, NULL},
    .start = pso_start,
    .report = pso_report,
    SWARM_SOLVER,
};

const struct solver rpso_tuned = {
    .about = "A particle swarm in which each particle is also pushed away from the best board of "
             "another, so that the swarm stays spread out. It is improved by local search after "
             "every move.",
    .parameters =
        (const struct parameter *const[]){&repulsion, &swarm_inertia, SWARM_PARAMETERS, NULL},
    .start = rpso_start,
    .report = rpso_report,
    SWARM_SOLVER,
};

const struct solver gpso_tuned = {
    .about = "A particle swarm without velocity. Each particle is crossed with its own best board, "
             "its group's and the swarm's, taking more from those that it trusts more, and is then "
             "improved by local search.",
    .parameters = (const struct parameter *const[]){SWARM_PARAMETERS, NULL},
    .start = gpso_start,
    .report = swarm_report,
    SWARM_SOLVER,
};
