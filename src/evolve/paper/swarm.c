/* The particle swarms of McGerty's sections 5 and 7, on partial boards. Plain, repulsive and
 * geometric are one method with different parts.
 *
 * The paper draws a new board until it is valid. A whole board would almost never be, so here each
 * cell is drawn until it is. */
#include <stdlib.h>

#include "evolve/paper/partial.h"
#include "evolve/paper/stride.h"
#include "evolve/parts/lineage.h"
#include "evolve/parts/population.h"

enum trust {
    TRUST_OWN_BEST,
    TRUST_GROUP_BEST,
    TRUST_GLOBAL_BEST,
    TRUST_OWN,
    TRUST_RANDOM,
    TRUST_REPULSION,
    TRUST_COUNT,
};

enum {
    LEADER_COUNT = TRUST_OWN, /* the trusts before it each follow a board */
    MOST_DRAWS = 20,          /* for a cell, in case nothing that is trusted is valid */
};

static const struct parameter trusts[TRUST_COUNT] = {
    [TRUST_OWN_BEST] = RATE_PARAMETER("own-best", "trust in the particle's best board", 0.2, 0, 1),
    [TRUST_GROUP_BEST] = RATE_PARAMETER("group-best", "trust in its social group's", 0.2, 0, 1),
    [TRUST_GLOBAL_BEST] = RATE_PARAMETER("global-best", "trust in the swarm's", 0.02, 0, 1),
    [TRUST_OWN] = RATE_PARAMETER("own", "trust in its present board", 0.2, 0, 1),
    [TRUST_RANDOM] = RATE_PARAMETER("random", "trust in a random value or blank", 0.3, 0, 1),
    [TRUST_REPULSION] =
        RATE_PARAMETER("repulsion", "trust in a move away from one of the best boards", 0, 0, 1),
};

struct paper_particle {
    uint32_t *best; /* genes */
    size_t best_cost;
    struct stride stride;
    size_t group_leader; /* kept by the first particle of each group */
};

struct paper_swarm {
    struct population population;
    struct paper_particle *particles;
    size_t groups, leader;
};

static void follow_if_better(const struct paper_swarm *swarm, size_t *leader, size_t index)
{
    if (swarm->particles[index].best_cost < swarm->particles[*leader].best_cost)
        *leader = index;
}

static void remember(struct paper_swarm *swarm, size_t index, const struct member *position)
{
    struct paper_particle *particle = &swarm->particles[index];
    if (position->cost > particle->best_cost)
        return;
    particle->best_cost = position->cost;
    genome_copy_genes(swarm->population.genome, particle->best, position->genes);
    follow_if_better(swarm, &swarm->particles[index % swarm->groups].group_leader, index);
    follow_if_better(swarm, &swarm->leader, index);
}

static void swarm_begin(struct population *population)
{
    struct paper_swarm *swarm = (struct paper_swarm *)population;
    swarm->leader = 0;
    for (size_t i = 0; i < population->size; i++) {
        swarm->particles[i].best_cost = SIZE_MAX;
        swarm->particles[i].group_leader = i;
        swarm->particles[i].stride = stride_random(population->genome);
        remember(swarm, i, &population->members[i]);
    }
}

struct guidance {
    const uint32_t *leaders[LEADER_COUNT];
    double up_to[TRUST_COUNT]; /* the running total of the trusts */
};

static struct guidance guidance_for(const struct paper_swarm *swarm, size_t index)
{
    const struct paper_particle *particles = swarm->particles;
    struct guidance guidance = {
        .leaders =
            {
                [TRUST_OWN_BEST] = particles[index].best,
                [TRUST_GROUP_BEST] = particles[particles[index % swarm->groups].group_leader].best,
                [TRUST_GLOBAL_BEST] = particles[swarm->leader].best,
            },
    };
    double total = 0;
    for (size_t trust = 0; trust < TRUST_COUNT; trust++)
        guidance.up_to[trust] = total += run_value(swarm->population.genome->run, &trusts[trust]);
    return guidance;
}

/* Each with a chance in proportion to its trust. With no trust at all, the particle stays. */
static enum trust pick_trust(struct rng *rng, const struct guidance *guidance)
{
    double point = rng_real(rng) * guidance->up_to[TRUST_COUNT - 1];
    for (enum trust trust = 0; trust < TRUST_COUNT; trust++)
        if (point < guidance->up_to[trust])
            return trust;
    return TRUST_OWN;
}

static uint32_t propose(struct genome *genome, const struct guidance *guidance, size_t cell)
{
    struct rng *rng = &genome->run->rng;
    enum trust trust = pick_trust(rng, guidance);
    if (trust < TRUST_OWN)
        return guidance->leaders[trust][cell];
    bool moves = trust == TRUST_RANDOM ||
                 (trust == TRUST_REPULSION &&
                  genome->genes[cell] == guidance->leaders[rng_below(rng, LEADER_COUNT)][cell]);
    return moves ? genome->model->draw(genome, cell) : genome->genes[cell];
}

static void move_cell(struct genome *genome, const struct guidance *guidance, size_t cell)
{
    for (size_t draws = 0; draws < MOST_DRAWS; draws++) {
        uint32_t value = propose(genome, guidance, cell);
        genome_offer(genome, cell, value);
        if (genome->genes[cell] == value)
            return;
    }
}

WHEN_OBSERVED static void describe_flight(struct paper_swarm *swarm, size_t index)
{
    const struct run *run = swarm->population.genome->run;
    const size_t leaders[LEADER_COUNT] = {
        [TRUST_OWN_BEST] = index,
        [TRUST_GROUP_BEST] = swarm->particles[index % swarm->groups].group_leader,
        [TRUST_GLOBAL_BEST] = swarm->leader,
    };
    struct memory memories[MEMORIES_FOLLOWED];
    for (size_t i = 0; i < LEADER_COUNT; i++) {
        const struct paper_particle *leader = &swarm->particles[leaders[i]];
        memories[i] = (struct memory){leaders[i], leader->best_cost, leader->best,
                                      run_value(run, &trusts[i])};
    }
    lineage_fly(&swarm->population, memories);

    static const char *const others[TRUST_COUNT] = {
        [TRUST_OWN] = "staying put", [TRUST_RANDOM] = "chance", [TRUST_REPULSION] = "repulsion"};
    for (size_t i = LEADER_COUNT; i < TRUST_COUNT; i++) {
        double trust = run_value(run, &trusts[i]);
        if (trust > 0)
            stage_add_words(&run->operation->stages[0], others[i],
                            name_printf("trust %.2f", trust).text);
    }
}

static void swarm_breed(struct population *population, size_t index)
{
    struct paper_swarm *swarm = (struct paper_swarm *)population;
    struct genome *genome = population->genome;
    if (index)
        remember(swarm, index - 1, &population->children[index - 1]);
    remember(swarm, index, &population->members[index]);

    struct guidance guidance = guidance_for(swarm, index);
    genome_load(genome, population->members[index].genes);
    stride_take(&swarm->particles[index].stride,
                (enum velocity)run_count(genome->run, &stride_velocity), genome);
    size_t first = genome_random_gene(genome);
    for (size_t i = 0; i < genome->gene_count; i++)
        move_cell(genome, &guidance, (first + i) % genome->gene_count);
    if (genome->run->operation)
        describe_flight(swarm, index);
}

static void swarm_judge(struct population *population, size_t index)
{
    lineage_judge_particle(population, index,
                           ((struct paper_swarm *)population)->particles[index].best_cost);
}

/* A particle always moves, even to a worse board. */
static void swarm_select(struct population *population)
{
    size_t last = population->size - 1;
    remember((struct paper_swarm *)population, last, &population->children[last]);
    population_select_children(population);
}

static void *swarm_start(struct run *run, const struct grid *start, struct error *error)
{
    (void)error;
    static const struct breeder breeder = {
        .breed = swarm_breed, .judge = swarm_judge, .select = swarm_select, .begin = swarm_begin};
    struct paper_swarm *swarm = population_new(sizeof *swarm, &breeder, partial_genome(run, start));
    swarm->groups = social_group_count(run, swarm->population.size);
    swarm->particles = xcalloc(swarm->population.size, sizeof *swarm->particles);
    for (size_t i = 0; i < swarm->population.size; i++)
        swarm->particles[i].best = population_new_genes(&swarm->population);
    return swarm;
}

static void swarm_report(const void *state, struct search_progress *progress)
{
    const struct paper_swarm *swarm = state;
    for (size_t trust = 0; trust < TRUST_COUNT; trust++) {
        double value = run_value(swarm->population.genome->run, &trusts[trust]);
        if (value > 0)
            progress_add_figure(progress, trusts[trust].name, value, 2);
    }
    if (swarm->population.founded == swarm->population.size)
        progress_set_news(progress, "particle %zu, of group %zu, leads the swarm",
                          swarm->leader + 1, swarm->leader % swarm->groups + 1);
    population_report(state, progress);
}

static void swarm_free(void *state)
{
    struct paper_swarm *swarm = state;
    for (size_t i = 0; i < swarm->population.size; i++)
        free(swarm->particles[i].best);
    free(swarm->particles);
    population_free(state);
}

static const struct parameter *const parameters[] = {
    &trusts[TRUST_RANDOM],
    &trusts[TRUST_OWN],
    &trusts[TRUST_OWN_BEST],
    &trusts[TRUST_GROUP_BEST],
    &trusts[TRUST_GLOBAL_BEST],
    &trusts[TRUST_REPULSION],
    &stride_velocity,
    &social_groups,
    &genome_fill,
    POPULATION_PARAMETERS,
    NULL,
};

#define SWARM_ABOUT                                                                                \
    "Boards may have gaps, but never break a rule. Each cell of a particle stays, changes at "     \
    "random or follows one of three best boards, in proportion to the trusts. "
#define SWARM_DEFAULTS PARTIAL_DEFAULTS, "groups=10"
#define SWARM_SOLVER                                                                               \
    .parameters = parameters, .start = swarm_start, POPULATION_SOLVER, .report = swarm_report,     \
    .free = swarm_free

const struct solver pso_paper = {
    .about = SWARM_ABOUT "Its velocity is a stride through the cells and values.",
    .defaults = (const char *const[]){SWARM_DEFAULTS, NULL},
    SWARM_SOLVER,
};

const struct solver rpso_paper = {
    .about = SWARM_ABOUT "It is also pushed away from those boards, most of all at first.",
    .defaults = (const char *const[]){SWARM_DEFAULTS, "repulsion=0.3..0/200", NULL},
    SWARM_SOLVER,
};

const struct solver gpso_paper = {
    .about = SWARM_ABOUT "It has no velocity, but takes cells from a random other particle.",
    .defaults = (const char *const[]){SWARM_DEFAULTS, "velocity=none", "between=crossover",
                                      "effort=0.01", NULL},
    SWARM_SOLVER,
};
