/* Differential evolution, rand/1/bin, after Storn and Price.
 *
 * Options have no order to take differences in. So where the usual mutant is a + F (b - c), this
 * one has a's gene, or with chance F b's gene wherever b differs from c. */
#include "evolve/population.h"

static const struct parameter scale = {
    "f", "the chance that a difference between two members enters the mutant", 0.3, 0, 1, false};
static const struct parameter crossover = {
    "cr", "the chance that a child takes a gene from the mutant", 0.1, 0, 1, false};

enum {
    TARGET,
    BASE,
    PLUS,
    MINUS,
    PARENT_COUNT,
};

static size_t de_brood(const struct run *run, size_t size)
{
    (void)run;
    return size;
}

/* The target, and three other members at random. */
static void pick_parents(struct population *population, size_t target,
                         const uint32_t *parents[PARENT_COUNT])
{
    parents[TARGET] = population->members[target].choices;
    for (size_t picked = BASE; picked < PARENT_COUNT;) {
        size_t other = rng_below(&population->walk.run->rng, population->size);
        parents[picked] = population->members[other].choices;
        size_t same = 0;
        while (parents[same] != parents[picked])
            same++;
        picked += same == picked;
    }
}

static void de_breed(struct population *population, size_t child)
{
    struct walk *walk = &population->walk;
    struct rng *rng = &walk->run->rng;
    double f = run_value(walk->run, &scale);
    double cr = run_value(walk->run, &crossover);
    const uint32_t *parents[PARENT_COUNT];
    pick_parents(population, child, parents);

    packing_load(&walk->board, parents[TARGET]);
    size_t forced = rng_below(rng, walk->cover.genes.count);
    for (size_t gene = 0; gene < walk->cover.genes.count; gene++) {
        if (gene != forced && !rng_chance(rng, cr))
            continue;
        bool moved = parents[PLUS][gene] != parents[MINUS][gene] && rng_chance(rng, f);
        packing_insert(&walk->board, parents[moved ? PLUS : BASE][gene]);
    }
}

static void de_select(struct population *population)
{
    for (size_t i = 0; i < population->size; i++)
        if (population->children[i].cost <= population->members[i].cost)
            member_swap(&population->members[i], &population->children[i]);
}

static void *de_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {de_brood, de_breed, de_select};
    return population_new(sizeof(struct population), &breeder, run, start, error);
}

static void de_report(const void *state, struct search_progress *progress)
{
    const struct walk *walk = state;
    progress_add_figure(progress, "F", run_value(walk->run, &scale), 2);
    progress_add_figure(progress, "Cr", run_value(walk->run, &crossover), 2);
    population_report(state, progress);
}

const struct solver de_tuned = {
    .about = "Each member is crossed with a mutant made from three others. The child is improved "
             "by local search, and takes the member's place unless it is worse.",
    .parameters =
        (const struct parameter *const[]){&scale, &crossover, POPULATION_PARAMETERS, NULL},
    .start = de_start,
    .step = population_step,
    .best = walk_best,
    .current = walk_current,
    .report = de_report,
    .free = population_free,
};
