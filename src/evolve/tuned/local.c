/* The weighted local search on its own. */
#include "evolve/parts/describe.h"
#include "evolve/tuned/weighted.h"

static void *local_start(struct run *run, const struct grid *start, struct error *error)
{
    return weighted_genome(run, start, error);
}

WHEN_OBSERVED static void improve_and_report(struct weighted_genome *weighted)
{
    struct genome *genome = &weighted->genome;
    struct operation *operation = describe_begin(genome);
    uint64_t evaluations = genome->run->progress.evaluations;
    double weight = packing_mean_weight(&weighted->packing);
    genome_copy_genes(genome, genome->undo, genome->genes);

    genome_improve(genome);

    describe_child(genome, genome->genes);
    operation->child_cost = genome->cost;
    operation->accepted =
        memcmp(genome->undo, genome->genes, genome->gene_count * sizeof *genome->genes) != 0;
    size_t ways = (size_t)(genome->run->progress.evaluations - evaluations);
    struct operation_stage *stage = operation_add_stage(operation, "look", false);
    stage_add_number(stage, "ways weighed", ways, "");
    stage_say(stage, "Local search picks a gap at random, and weighs %s to mend it.",
              describe_count(ways, "way").text);

    stage = describe_move(genome);
    if (!operation->accepted)
        stage_say(stage, "Every way was undone too lately to be tried again, so nothing moves.");
    stage = describe_costs(operation);
    if (packing_mean_weight(&weighted->packing) > weight) {
        stage_add_words(stage, "the gap's weight", "rises by 1");
        stage_say(stage,
                  "The cost goes from %zu to %zu; by weight that is no gain, so this gap now "
                  "counts for more.",
                  operation->parent_cost, operation->child_cost);
    }
    run_report_operation(genome->run);
}

static void local_step(void *state)
{
    struct genome *genome = state;
    if (genome->run->observer)
        improve_and_report(state);
    else
        genome_improve(genome);
    weighted_end_turn(state);
}

const struct solver local_tuned = {
    .about = "One board. Each move mends a random gap in the cheapest way, ejecting whatever "
             "clashes. A gap that cannot be mended with a gain counts for more from then on.",
    .parameters = (const struct parameter *const[]){WEIGHTED_PARAMETERS, &fitness_parameter, NULL},
    .start = local_start,
    .step = local_step,
    .best = genome_best,
    .current = genome_current,
    .report = weighted_report,
    .free = genome_free,
};
