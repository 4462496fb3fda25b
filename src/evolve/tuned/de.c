/* Differential evolution, rand/1/bin, after Storn and Price.
 *
 * Options have no order to take differences in. So where the usual mutant is a + F (b - c), this
 * one has a's gene, or with chance F b's gene wherever b differs from c. */
#include "evolve/parts/lineage.h"
#include "evolve/parts/population.h"
#include "evolve/tuned/memetic.h"
#include "puzzle/names.h"

static const struct parameter scale = RATE_PARAMETER(
    "f", "the chance that a difference between two members enters the mutant", 0.3, 0, 1);
static const struct parameter crossover =
    RATE_PARAMETER("cr", "the chance that a child takes a gene from the mutant", 0.03, 0, 1);

struct crossing {
    const uint32_t *const *parents; /* by enum parent */
    double f, cr;
    size_t forced; /* the gene that is crossed whatever the draws */
};

/* From whom the child has a gene. */
static inline enum parent draw_source(const struct crossing *crossing, size_t gene, struct rng *rng)
{
    if (gene != crossing->forced && !rng_chance(rng, crossing->cr))
        return TARGET;
    bool differ = crossing->parents[PLUS][gene] != crossing->parents[MINUS][gene];
    return differ && rng_chance(rng, crossing->f) ? PLUS : BASE;
}

/* Makes the same draws again, and touches the crossed cells. Takes one in hand, if it can one that
 * the mutant changed, and returns whose it is. */
static enum parent touch_crossed(struct genome *genome, const struct crossing *crossing,
                                 struct rng draws)
{
    const struct cover *cover = &((struct weighted_genome *)genome)->cover;
    struct operation *operation = genome->run->operation;
    enum parent in_hand = TARGET;
    bool changed = false;
    genome_current(genome, genome->values);
    for (size_t gene = 0; gene < genome->gene_count; gene++) {
        enum parent source = draw_source(crossing, gene, &draws);
        struct cover_span cells = cover->genes.items[gene].cells;
        for (size_t i = 0; source != TARGET && i < cells.count; i++) {
            size_t cell = cover->cells.items[cells.first + i];
            operation->touched[cell] = true;
            if (changed)
                continue;
            changed = genome->values[cell] && genome->values[cell] != operation->parent[cell];
            operation->cell = cell;
            in_hand = source;
        }
    }
    return in_hand;
}

WHEN_OBSERVED static void describe_breeding(struct population *population, struct crossing crossing,
                                            struct rng draws)
{
    struct genome *genome = population->genome;
    lineage_pick_donors(population, crossing.parents);
    enum parent source = touch_crossed(genome, &crossing, draws);
    struct operation_stage *stage = lineage_add_donors(population, crossing.parents);
    if (source == TARGET) {
        stage_say(stage, "This time the mutant gives no cell, only a way to make up a clue.");
    } else {
        uint8_t value = describe_value(genome, stage, "the mutant", crossing.parents[source]);
        stage->lines[stage->line_count - 1].stands_out = true;
        stage_say(stage,
                  source == PLUS ? "The mutant copies b's %s in %s, as it does with chance %.2g "
                                   "where b and c differ."
                                 : "The mutant copies a's %s in %s; where b and c differ, it "
                                   "copies b with chance %.2g.",
                  describe_digit(value).text,
                  name_of_cell(genome->puzzle, genome->run->operation->cell).text, crossing.f);
    }
    stage = lineage_cross(population);
    stage_add_words(stage, "what clashes", "is emptied");
    stage_add_words(stage, "the mutant's gaps", "are not taken");
}

static void de_breed(struct population *population, size_t child)
{
    struct genome *genome = population->genome;
    struct rng *rng = &genome->run->rng;
    struct crossing crossing = {.f = run_value(genome->run, &scale),
                                .cr = run_value(genome->run, &crossover)};
    const uint32_t *parents[PARENT_COUNT];
    population_pick_parents(population, child, parents);
    crossing.parents = parents;

    genome_load(genome, crossing.parents[TARGET]);
    crossing.forced = rng_below(rng, genome->gene_count);
    struct rng draws = *rng;
    for (size_t gene = 0; gene < genome->gene_count; gene++) {
        enum parent source = draw_source(&crossing, gene, rng);
        if (source != TARGET)
            genome_offer(genome, gene, crossing.parents[source][gene]);
    }
    if (genome->run->operation)
        describe_breeding(population, crossing, draws);
}

static void *de_start(struct run *run, const struct grid *start, struct error *error)
{
    static const struct breeder breeder = {
        .breed = de_breed, .judge = lineage_judge_no_worse, .select = population_select_no_worse};
    return population_new(sizeof(struct population), &breeder, weighted_genome(run, start, error));
}

static void de_report(const void *state, struct search_progress *progress)
{
    const struct genome *genome = ((const struct population *)state)->genome;
    progress_add_figure(progress, "F", run_value(genome->run, &scale), 2);
    progress_add_figure(progress, "Cr", run_value(genome->run, &crossover), 2);
    population_report(state, progress);
}

const struct solver de_tuned = {
    .about = "Each member is crossed with a mutant made from three others. The child is improved "
             "by local search, and takes the member's place unless it is worse.",
    .parameters = (const struct parameter *const[]){&scale, &crossover, &social_groups,
                                                    MEMETIC_PARAMETERS, NULL},
    .defaults = (const char *const[]){MEMETIC_DEFAULTS, NULL},
    .start = de_start,
    POPULATION_SOLVER,
    .report = de_report,
    .free = population_free,
};
