/* Simulated annealing, on the weights of the local search. */
#include <math.h>

#include "evolve/parts/describe.h"
#include "evolve/tuned/weighted.h"

static const struct parameter hot =
    RATE_PARAMETER("hot", "the temperature at the start of a cycle", 1.5, 0.01, 100);
static const struct parameter cold =
    RATE_PARAMETER("cold", "the temperature at its end", 0.25, 0.01, 100);
static const struct parameter cycle =
    COUNT_PARAMETER("cycle", "generations in the first cycle", 100, 1, 100000);
static const struct parameter growth =
    RATE_PARAMETER("growth", "how many times longer each cycle is than the last", 1.5, 1, 10);

struct annealer {
    struct weighted_genome weighted;
    double temperature, cooling; /* the factor for each move */
    double length, left;         /* of this cycle, in moves */
};

static void heat(struct annealer *sa, double length)
{
    const struct run *run = sa->weighted.genome.run;
    sa->temperature = run_value(run, &hot);
    sa->cooling = pow(run_value(run, &cold) / sa->temperature, 1 / length);
    sa->length = sa->left = length;
}

static void cool(struct annealer *sa)
{
    sa->temperature *= sa->cooling;
    if (--sa->left <= 0) {
        sa->weighted.genome.run->progress.events[SEARCH_REHEAT]++;
        heat(sa, sa->length * run_value(sa->weighted.genome.run, &growth));
    }
}

static void *sa_start(struct run *run, const struct grid *start, struct error *error)
{
    struct annealer *sa = weighted_new(sizeof *sa, run, start, error);
    if (sa)
        heat(sa, run_value(run, &cycle) * (double)MAX(sa->weighted.cover.genes.count, 1));
    return sa;
}

/* A loss is measured against the weight of the item mended, or the board would freeze as the
 * weights grew. */
static double loss_of(const struct annealer *sa, int64_t change, uint32_t item)
{
    return (double)change / (double)sa->weighted.packing.items[item].weight;
}

/* Begins an operation whose child is the board as the option would leave it. */
WHEN_OBSERVED static void describe_proposal(struct weighted_genome *weighted, uint32_t option)
{
    struct genome *genome = &weighted->genome;
    struct operation *operation = describe_begin(genome);
    operation->child_cost = packing_preview(&weighted->packing, option, genome->undo);
    if (genome->fitness != FITNESS_OWN)
        operation->child_cost = genome_cost_of_cells(genome, genome->undo);
    describe_child(genome, genome->undo);
}

WHEN_OBSERVED static void report_move(struct genome *genome, struct decision decision)
{
    struct operation *operation = genome->run->operation;
    if (decision.accepted) {
        describe_child(genome, genome->genes);
        operation->child_cost = genome->cost;
    }
    describe_move(genome);
    struct operation_stage *stage = describe_costs(operation);
    stage_add_line(stage, LINE_NUMBER, "change, by weight", decision.loss, "");
    stage_say(stage,
              "The cost goes from %zu to %zu; as long-empty cells count for more, that is a change "
              "of %.3g.",
              operation->parent_cost, operation->child_cost, decision.loss);
    decision.hot = run_value(genome->run, &hot);
    decision.cold = run_value(genome->run, &cold);
    describe_decision(operation, decision);
    run_report_operation(genome->run);
}

/* `observed` is a constant at each call, so that the plain move has no trace of the other. */
static ALWAYS_INLINE void try_move(struct annealer *sa, bool observed)
{
    struct weighted_genome *weighted = &sa->weighted;
    struct run *run = weighted->genome.run;
    uint32_t item = weighted_random_uncovered(weighted);
    struct cover_span span = weighted->cover.coverers_of[item];
    uint32_t option = weighted->cover.coverers[span.first + rng_below(&run->rng, span.count)];

    run_evaluate(run, 1);
    int64_t change = packing_weigh(&weighted->packing, option);
    if (change >= 0)
        packing_stress(&weighted->packing, item);
    double loss = loss_of(sa, change, item);
    struct rng draws = run->rng;
    bool accepted = metropolis_accepts(&run->rng, loss, sa->temperature);
    if (observed)
        describe_proposal(weighted, option);
    if (accepted) {
        packing_insert(&weighted->packing, option);
        genome_judge(&weighted->genome);
    }
    if (observed)
        report_move(&weighted->genome, (struct decision){.loss = loss,
                                                         .temperature = sa->temperature,
                                                         .draws = draws,
                                                         .accepted = accepted});
}

WHEN_OBSERVED static void try_observed_move(struct annealer *sa)
{
    try_move(sa, true);
}

static void sa_step(void *state)
{
    struct annealer *sa = state;
    if (sa->weighted.genome.run->observer)
        try_observed_move(sa);
    else
        try_move(sa, false);
    cool(sa);
    weighted_end_turn(&sa->weighted);
}

static void sa_report(const void *state, struct search_progress *progress)
{
    const struct annealer *sa = state;
    progress_add_figure(progress, "temperature", sa->temperature, 2);
    progress_add_figure(progress, "reheats", (double)progress->events[SEARCH_REHEAT], 0);
    weighted_report(state, progress);
}

const struct solver sa_tuned = {
    .about = "One board. Each move tries a random way to mend a random gap, and takes a loss the "
             "more readily the hotter it is. The board cools, and is reheated for ever longer "
             "cycles. Gaps that stay open come to count for more.",
    .parameters =
        (const struct parameter *const[]){&hot, &cold, &cycle, &growth, &genome_fill,
                                          &weighted_arrangements, &fitness_parameter, NULL},
    .start = sa_start,
    .step = sa_step,
    .best = genome_best,
    .current = genome_current,
    .report = sa_report,
    .free = genome_free,
};
