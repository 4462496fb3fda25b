/* Differential evolution on digits, after Hana Boudna's "Cracking Kakuro Puzzles by Differential
 * Evolution". */
#include "evolve/paper/formulas.h"
#include "evolve/paper/full.h"
#include "evolve/parts/population.h"

static const char *const readings[] = {[DE_USUAL] = "usual", [DE_WORDED] = "worded"};

static const struct parameter scale =
    RATE_PARAMETER("f", "the weight of the difference between two members", 0.3, 0, 2);
static const struct parameter rate = RATE_PARAMETER("cr", "the crossover rate", 0.7, 0, 1);
static const struct parameter crossover = CHOICE_PARAMETER(
    "crossover", "a draw below cr takes the mutant's digit or, as the paper words it, the old one",
    DE_USUAL, readings);
static const struct parameter members = SIZE_PARAMETER(
    "population", "boards, 4 at least; 0 for the paper's number for the size", 0, 0, 1000);
static const struct parameter generations = COUNT_PARAMETER(
    "generations", "the run ends after so many; 0 for the paper's number for the size", 0, 0,
    100000);

/* The paper's Table 1. */
static const struct de_experiment {
    size_t cells, population, generations;
} experiments[] = {
    {10, 100, 100}, {16, 250, 200}, {19, 200, 200}, {27, 200, 500}, {35, 300, 500}, {40, 450, 500},
};

struct evolution {
    struct population population;
    size_t replaced; /* in the last generation */
};

static const struct de_experiment *nearest_experiment(const struct run *run)
{
    size_t row = 0;
    while (row + 1 < COUNT_OF(experiments) &&
           2 * run->progress.open_cells > experiments[row].cells + experiments[row + 1].cells)
        row++;
    return &experiments[row];
}

static size_t de_size(const struct run *run)
{
    size_t chosen = run_count(run, &members);
    return chosen ? MAX(chosen, LEAST_GROUP) : nearest_experiment(run)->population;
}

static size_t last_generation(const struct run *run)
{
    size_t chosen = run_count(run, &generations);
    return chosen ? chosen : nearest_experiment(run)->generations;
}

static void de_breed(struct population *population, size_t child)
{
    struct genome *genome = population->genome;
    const struct segments *segments = full_segments(genome);
    struct rng *rng = &genome->run->rng;
    double f = run_value(genome->run, &scale);
    double cr = run_value(genome->run, &rate);
    enum de_crossover reading = (enum de_crossover)run_count(genome->run, &crossover);
    const uint32_t *parents[PARENT_COUNT];
    population_pick_parents(population, child, parents);

    for (size_t gene = 0; gene < genome->gene_count; gene++) {
        int mutant = de_mutate((int)parents[PLUS][gene], (int)parents[MINUS][gene],
                               (int)parents[BASE][gene], f);
        int trial = de_cross((int)parents[TARGET][gene], mutant, rng_real(rng), cr, reading);
        genome->genes[gene] =
            de_repair(trial, segments->start.candidates[segments->open.items[gene]], rng);
    }
}

static void de_select(struct population *population)
{
    struct evolution *evolution = (struct evolution *)population;
    evolution->replaced = 0;
    for (size_t i = 0; i < population->size; i++) {
        if (population->children[i].cost < population->members[i].cost) {
            member_swap(&population->members[i], &population->children[i]);
            evolution->replaced++;
        }
    }
}

static void *de_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {.size = de_size, .breed = de_breed, .select = de_select};
    return population_new(sizeof(struct evolution), &breeder,
                          full_genome(&full_digits, run, start, error));
}

static void de_step(void *state)
{
    struct run *run = ((struct population *)state)->genome->run;
    population_step(state);
    if (run->progress.state == SEARCH_RUNNING && run->progress.generation >= last_generation(run))
        run->progress.state = SEARCH_SPENT;
}

static void de_report(const void *state, struct search_progress *progress)
{
    const struct evolution *evolution = state;
    const struct run *run = evolution->population.genome->run;
    progress_add_figure(progress, "F", run_value(run, &scale), 2);
    progress_add_figure(progress, "Cr", run_value(run, &rate), 2);
    progress_add_figure(progress, "ends at", (double)last_generation(run), 0);
    if (progress->generation)
        progress_set_news(progress, "%zu of %zu members lost to their children",
                          evolution->replaced, evolution->population.size);
    population_report(state, progress);
}

const struct solver de_paper = {
    .about =
        "Boudna's method for Kakuro. Each member is crossed with the rounded digits of c + F (a "
        "- b), for three others, and gives way to the child if that is better. The cost is how "
        "far the clues are missed, and 1 for each pair of equal digits in a group. It suits "
        "puzzles of a few dozen cells.",
    .parameters =
        (const struct parameter *const[]){&scale, &rate, &crossover, &generations, &members,
                                          &social_groups, POPULATION_PARTS, NULL},
    .defaults = (const char *const[]){"polish=0", "patience=0", NULL},
    .start = de_start,
    .step = de_step,
    .best = population_best,
    .current = population_current,
    .member = population_member,
    .report = de_report,
    .free = population_free,
};
