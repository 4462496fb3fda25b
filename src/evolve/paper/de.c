/* Differential evolution on digits, after Hana Boudna's "Cracking Kakuro Puzzles by Differential
 * Evolution". */
#include "evolve/paper/formulas.h"
#include "evolve/paper/full.h"
#include "evolve/parts/lineage.h"
#include "evolve/parts/population.h"
#include "puzzle/names.h"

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

struct crossing {
    const struct segments *segments;
    const uint32_t *const *parents; /* by enum parent */
    double f, cr;
    enum de_crossover reading;
};

/* How a child came by one gene. */
struct crossed_gene {
    int mutant;
    double draw;
    uint8_t value;
};

static ALWAYS_INLINE struct crossed_gene try_gene(const struct crossing *crossing, size_t gene,
                                                  struct rng *rng)
{
    const struct segments *segments = crossing->segments;
    const uint32_t *const *parents = crossing->parents;
    struct crossed_gene trial = {
        .mutant = de_mutate((int)parents[PLUS][gene], (int)parents[MINUS][gene],
                            (int)parents[BASE][gene], crossing->f),
        .draw = rng_real(rng),
    };
    int value = de_cross((int)parents[TARGET][gene], trial.mutant, trial.draw, crossing->cr,
                         crossing->reading);
    trial.value = de_repair(value, segments->start.candidates[segments->open.items[gene]], rng);
    return trial;
}

/* Makes the same draws again, and touches the crossed cells. Takes one in hand, if it can one that
 * changed, and returns its trial. */
static struct crossed_gene touch_crossed(const struct genome *genome,
                                         const struct crossing *crossing, struct rng draws)
{
    struct operation *operation = genome->run->operation;
    struct crossed_gene in_hand = {0};
    bool changed = false;
    for (size_t gene = 0; gene < genome->gene_count; gene++) {
        struct crossed_gene trial = try_gene(crossing, gene, &draws);
        size_t cell = crossing->segments->open.items[gene];
        operation->touched[cell] = !de_keeps_old(trial.draw, crossing->cr, crossing->reading);
        if (!gene || (!changed && operation->touched[cell])) {
            changed = trial.value != operation->parent[cell];
            operation->cell = cell;
            in_hand = trial;
        }
    }
    return in_hand;
}

WHEN_OBSERVED static void describe_breeding(struct population *population, struct crossing crossing,
                                            struct rng draws)
{
    const struct genome *genome = population->genome;
    const struct operation *operation = genome->run->operation;
    lineage_pick_donors(population, crossing.parents);
    struct crossed_gene trial = touch_crossed(genome, &crossing, draws);
    struct name place = name_of_cell(genome->puzzle, operation->cell);

    struct operation_stage *stage = lineage_add_donors(population, crossing.parents);
    stage_add_line(stage, LINE_NUMBER, name_printf("a + %.2g (b - c)", crossing.f).text,
                   trial.mutant, "rounded")
        ->stands_out = true;
    if (operation->touched[operation->cell] && trial.value != trial.mutant)
        stage_say(stage, "The mutant's %d cannot go in %s, so %c is drawn at random instead.",
                  trial.mutant, place.text, digit_char(trial.value));
    else
        stage_say(stage, "The mutant is a, moved by part of the step from c to b: %d in %s.",
                  trial.mutant, place.text);

    stage = lineage_cross(population);
    stage_add_line(stage, LINE_SHARE, "rate Cr", crossing.cr, "");
    stage_add_line(stage, LINE_SHARE, name_printf("drawn for %s", place.text).text, trial.draw, "");
}

static void de_breed(struct population *population, size_t child)
{
    struct genome *genome = population->genome;
    struct run *run = genome->run;
    struct crossing crossing = {
        .segments = full_segments(genome),
        .f = run_value(run, &scale),
        .cr = run_value(run, &rate),
        .reading = (enum de_crossover)run_count(run, &crossover),
    };
    const uint32_t *parents[PARENT_COUNT];
    population_pick_parents(population, child, parents);
    crossing.parents = parents;

    struct rng draws = run->rng;
    for (size_t gene = 0; gene < genome->gene_count; gene++)
        genome->genes[gene] = try_gene(&crossing, gene, &run->rng).value;
    if (run->operation)
        describe_breeding(population, crossing, draws);
}

static bool child_wins(const struct population *population, size_t child)
{
    return population->children[child].cost < population->members[child].cost;
}

static void de_judge(struct population *population, size_t child)
{
    lineage_judge_contest(population, child, child_wins(population, child));
}

static void de_select(struct population *population)
{
    struct evolution *evolution = (struct evolution *)population;
    evolution->replaced = 0;
    for (size_t i = 0; i < population->size; i++) {
        if (child_wins(population, i)) {
            member_swap(&population->members[i], &population->children[i]);
            evolution->replaced++;
        }
    }
}

static void *de_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {
        .size = de_size, .breed = de_breed, .judge = de_judge, .select = de_select};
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
        "Boudna's method for Kakuro. Each member is crossed with the rounded digits of a + F (b "
        "- c), for three others, and gives way to the child if that is better. The cost is how "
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
