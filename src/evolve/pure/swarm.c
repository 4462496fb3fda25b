/* Particle swarms. A member is its particle's best board. A particle flies in one patch at a time,
 * and is judged by that board with the patch's keys put in, as in the cooperative swarm of van den
 * Bergh and Engelbrecht. */
#include <stdlib.h>

#include "evolve/pure/control.h"
#include "evolve/pure/report.h"

static const struct parameter inertia =
    RATE_PARAMETER("inertia", "the share of its velocity that a particle keeps", 0.4, 0, 1);
static const struct parameter own_pull =
    RATE_PARAMETER("own-best", "the pull towards the particle's own best keys", 1, 0, 4);
static const struct parameter leader_pull =
    RATE_PARAMETER("leader", "the pull towards the best keys of a tournament's winner", 1.5, 0, 4);
static const struct parameter repulsion = RATE_PARAMETER(
    "repulsion", "the push away from the best keys of a random other particle", 0.3, 0, 4);
static const struct parameter stay =
    RATE_PARAMETER("own", "the weight of staying where the particle is", 0.2, 0, 4);
static const struct parameter turbulence =
    RATE_PARAMETER("mutation", "the chance that a key in the patch is drawn again", 0.1, 0, 1);

enum variant {
    PLAIN_SWARM,
    REPULSIVE_SWARM,
    GEOMETRIC_SWARM,
};

struct pure_particle {
    float *position, *velocity; /* by key */
    uint64_t launch;            /* 1 more than the restarts before it; 0 for none yet */
};

struct pure_swarm {
    struct pool pool;
    enum variant variant;
    struct pure_particle particles[MAX_POOL_SIZE];
};

struct flight {
    size_t member, leader, rival; /* only a repulsive swarm has a rival */
    struct hand from;
    bool mutated, accepted;
};

/* A particle starts at rest, somewhere random. */
static struct pure_particle *particle_of(struct pure_swarm *swarm, size_t member)
{
    struct pure_particle *particle = &swarm->particles[member];
    struct run *run = swarm->pool.run;
    size_t count = swarm->pool.decoder.key_count;
    uint64_t launch = run->progress.events[SEARCH_RESTART] + 1;
    if (particle->launch == launch)
        return particle;
    particle->launch = launch;
    particle->position = xreallocarray(particle->position, count, sizeof(float));
    particle->velocity = xreallocarray(particle->velocity, count, sizeof(float));
    for (size_t key = 0; key < count; key++) {
        particle->position[key] = key_random(&run->rng);
        particle->velocity[key] = 0;
    }
    return particle;
}

static void accelerate(struct pure_swarm *swarm, struct pure_particle *particle,
                       const struct flight *flight)
{
    struct pool *pool = &swarm->pool;
    struct rng *rng = &pool->run->rng;
    const size_t guides[] = {flight->member, flight->leader, flight->rival};
    const double pulls[] = {
        run_value(pool->run, &own_pull),
        run_value(pool->run, &leader_pull),
        swarm->variant == REPULSIVE_SWARM ? -run_value(pool->run, &repulsion) : 0,
    };
    double kept = run_value(pool->run, &inertia);
    FOR_EACH_PATCH_KEY (key, &pool->decoder, &pool->patch) {
        float from = particle->position[key];
        double velocity = kept * particle->velocity[key];
        for (size_t i = 0; i < COUNT_OF(guides); i++)
            velocity +=
                key_pull(from, pool->members[guides[i]].keys[key], pulls[i] * rng_real(rng));
        particle->position[key] = key_in_range(rng, from + velocity);
        particle->velocity[key] = particle->position[key] - from;
    }
}

/* Moraglio's geometric crossover of three parents: each cell has the keys of one, by weight. */
static void recombine(struct pool *pool, struct pure_particle *particle,
                      const struct flight *flight)
{
    double staying = run_value(pool->run, &stay);
    double own = run_value(pool->run, &own_pull);
    double total = staying + own + run_value(pool->run, &leader_pull);
    for (size_t i = 0; i < pool->patch.size; i++) {
        double draw = rng_real(&pool->run->rng) * total;
        if (draw <= staying)
            continue;
        const float *keys =
            pool->members[draw < staying + own ? flight->member : flight->leader].keys;
        FOR_EACH_KEY (key, &pool->decoder, pool->patch.cells[i])
            particle->position[key] = keys[key];
    }
}

static void describe(struct pure_swarm *swarm, const struct flight *flight,
                     const struct specimen *child)
{
    static const char *const moves[] = {
        [PLAIN_SWARM] = "It keeps some speed, and is pulled to its own best and the leader's",
        [REPULSIVE_SWARM] = "It is pulled to its own best and the leader's, and from the rival's",
        [GEOMETRIC_SWARM] = "Each cell stays, or jumps to the particle's best or the leader's",
    };
    static const char *const roles[] = {"own best", "leader", "rival"};
    static const uint32_t marks[] = {TARGET_MARK, 'l', 'r'};
    struct pool *pool = &swarm->pool;
    const size_t guides[] = {flight->member, flight->leader, flight->rival};
    report_begin(pool, flight->member, child, flight->accepted);
    struct operation_stage *pick = report_gaps_stage(pool, "pick", false);
    struct operation_stage *steer = report_keys_stage(pool, "steer", false);
    report_keys(steer, "particle was at", flight->from);
    for (size_t i = 0; i < (swarm->variant == REPULSIVE_SWARM ? 3 : 2); i++) {
        const struct specimen *guide = &pool->members[guides[i]];
        report_add_role(pool, marks[i], guides[i]);
        report_gaps(pick, pool, report_role(i ? roles[i] : "best", guides[i]).text, guide, "");
        report_keys(steer, roles[i], hand_of(pool, guide->keys));
    }
    stage_say(
        pick,
        "The best board of member %zu (▲) has a gap at %s. Its leader wins a tournament of %zu.",
        flight->member + 1, report_cell(pool).text, run_count(pool->run, &pool_entrants));
    report_keys(steer, "particle is at", hand_of(pool, child->keys))->stands_out = true;
    stage_say(steer, "%s.%s", moves[swarm->variant], flight->mutated ? " Some keys mutate." : "");

    struct operation_stage *land = report_keys_stage(pool, "land", true);
    report_keys(land, roles[0], hand_of(pool, pool->members[flight->member].keys));
    report_keys(land, "new board", hand_of(pool, child->keys))->stands_out = true;
    stage_say(land, "The particle's best board is tried with its new keys in %s.",
              report_patch(pool).text);
    report_verdict(pool, flight->member, child);
}

static void swarm_operate(struct pool *pool, size_t member)
{
    struct pure_swarm *swarm = (struct pure_swarm *)pool;
    struct rng *rng = &pool->run->rng;
    struct pure_particle *particle = particle_of(swarm, member);
    struct flight flight = {.member = member, .leader = pool_tournament(pool, member)};
    flight.rival = pool_pick_other(pool, member);
    pool_pick_patch(pool, member, &pool_patch);
    flight.from = hand_of(pool, particle->position);
    if (swarm->variant == GEOMETRIC_SWARM)
        recombine(pool, particle, &flight);
    else
        accelerate(swarm, particle, &flight);

    struct specimen *child = pool_copy(pool, member, 0);
    double rate = run_value(pool->run, &turbulence);
    FOR_EACH_PATCH_KEY (key, &pool->decoder, &pool->patch) {
        if (rng_chance(rng, rate)) {
            particle->position[key] = key_random(rng);
            flight.mutated = true;
        }
        child->keys[key] = particle->position[key];
    }
    pool_evaluate(pool, child);
    flight.accepted = pool_is_no_worse(pool, child, member);
    if (pool->run->observer)
        describe(swarm, &flight, child);
    pool_settle(pool, member, child, flight.accepted);
}

static void *swarm_new(enum variant variant, struct run *run, const struct grid *start,
                       struct error *error)
{
    struct pure_swarm *swarm =
        pool_new(sizeof *swarm, swarm_operate, run_count(run, &pool_size), run, start, error);
    if (swarm)
        swarm->variant = variant;
    return swarm;
}

static void swarm_free(void *state)
{
    struct pure_swarm *swarm = state;
    for (size_t i = 0; i < swarm->pool.size; i++) {
        free(swarm->particles[i].position);
        free(swarm->particles[i].velocity);
    }
    pool_free(swarm);
}

static void *pso_start(struct run *run, const struct grid *start, struct error *error)
{
    return swarm_new(PLAIN_SWARM, run, start, error);
}

static void *rpso_start(struct run *run, const struct grid *start, struct error *error)
{
    return swarm_new(REPULSIVE_SWARM, run, start, error);
}

static void *gpso_start(struct run *run, const struct grid *start, struct error *error)
{
    return swarm_new(GEOMETRIC_SWARM, run, start, error);
}

#define SWARM_PARAMETERS &own_pull, &leader_pull, &pool_entrants, &turbulence, BREEDING_PARAMETERS
#define SWARM_SOLVER BREEDING_SOLVER, .report = pool_report, .free = swarm_free
#define ABOUT_SWARM(move)                                                                          \
    "Each cell has a key for how much it wants each value. In a patch around a gap, " move         \
    " Its best board takes the new keys unless they are worse. There is no local search."

const struct solver pso_pure = {
    .about = ABOUT_SWARM("a particle's keys fly towards its own best and a leader's."),
    .parameters = (const struct parameter *const[]){&inertia, SWARM_PARAMETERS, NULL},
    .start = pso_start,
    SWARM_SOLVER,
};

const struct solver rpso_pure = {
    .about = ABOUT_SWARM("a particle's keys fly towards its own best and a leader's, and away "
                         "from a rival's."),
    .parameters = (const struct parameter *const[]){&repulsion, &inertia, SWARM_PARAMETERS, NULL},
    .start = rpso_start,
    SWARM_SOLVER,
};

const struct solver gpso_pure = {
    .about = ABOUT_SWARM("each cell of a particle keeps its keys, or takes those of its own best "
                         "or a leader's."),
    .parameters = (const struct parameter *const[]){&stay, SWARM_PARAMETERS, NULL},
    .start = gpso_start,
    SWARM_SOLVER,
};
