/* The genetic algorithm of McGerty's section 4.1, on partial boards. */
#include "evolve/paper/partial.h"
#include "evolve/parts/lineage.h"
#include "evolve/parts/population.h"

static const struct parameter parents =
    RATE_PARAMETER("parents", "the share of the members, best first, that breed", 0.67, 0, 1);
static const struct parameter crossover = RATE_PARAMETER(
    "crossover", "the chance that a child's cell is offered its second parent's", 0.5, 0, 1);
static const struct parameter mutation = RATE_PARAMETER(
    "mutation", "the chance that a child's cell is offered a random value or a blank", 0.2, 0, 1);

static size_t count_breeders(const struct run *run, size_t size)
{
    return MAX(run_share(run, &parents, size), 1);
}

static void ga_breed(struct population *population, size_t child)
{
    struct genome *genome = population->genome;
    struct run *run = genome->run;
    if (child == 0)
        members_sort(population->members, population->size);
    size_t breeders = count_breeders(run, population->size);
    size_t mother = rng_below(&run->rng, breeders);
    size_t mate = social_pick(run, breeders, mother);
    const uint32_t *father = population->members[mate].genes;
    if (run->operation)
        lineage_pick_couple(population, mother, mate, "picked at random from the fittest");

    double crossing = run_value(run, &crossover);
    double mutating = run_value(run, &mutation);
    genome_load(genome, population->members[mother].genes);
    for (size_t cell = 0; cell < genome->gene_count; cell++)
        if (rng_chance(&run->rng, crossing))
            genome_offer(genome, cell, father[cell]);
    size_t crossed = run->operation ? describe_child(genome, genome->genes) : 0;
    for (size_t cell = 0; cell < genome->gene_count; cell++)
        if (rng_chance(&run->rng, mutating))
            genome_mutate(genome, cell);
    if (run->operation)
        lineage_breed(population, crossed);
}

static void *ga_start(struct run *run, const struct grid *start, struct error *error)
{
    (void)error;
    static const struct breeder breeder = {.brood = population_count_replaced,
                                           .breed = ga_breed,
                                           .judge = lineage_judge_replacement,
                                           .select = population_replace_worst};
    return population_new(sizeof(struct population), &breeder, partial_genome(run, start));
}

static void ga_report(const void *state, struct search_progress *progress)
{
    const struct population *population = state;
    const struct run *run = population->genome->run;
    progress_add_figure(progress, "crossover", run_value(run, &crossover), 2);
    progress_add_figure(progress, "mutation", run_value(run, &mutation), 2);
    progress_set_news(progress, "children of the best %zu replace the worst %zu",
                      count_breeders(run, population->size),
                      population_count_replaced(run, population->size));
    population_report(state, progress);
}

const struct solver ga_paper = {
    .about = "Boards may have gaps, but never break a rule. The best members breed by crossover "
             "and mutation, and their children replace the worst.",
    .parameters = (const struct parameter *const[]){&parents, &population_replacement, &crossover,
                                                    &mutation, &social_groups, &genome_fill,
                                                    POPULATION_PARAMETERS, NULL},
    .defaults = (const char *const[]){PARTIAL_DEFAULTS, "replacement=0.33", NULL},
    .start = ga_start,
    POPULATION_SOLVER,
    .report = ga_report,
    .free = population_free,
};
