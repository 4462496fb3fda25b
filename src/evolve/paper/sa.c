/* Simulated annealing by swaps, after the report "Genetic Algorithms: The Sudoku Puzzle". It gives
 * no schedule, so the temperatures and the length of a cycle are ours. */
#include <stdlib.h>

#include "evolve/paper/formulas.h"
#include "evolve/paper/full.h"
#include "evolve/parts/describe.h"

static const struct parameter hot = RATE_PARAMETER(
    "hot", "the temperature at the start of a cycle; 0 for the hill climber", 0.7, 0, 100);
static const struct parameter cold =
    RATE_PARAMETER("cold", "the temperature at which it is reset", 0.25, 0.01, 100);
static const struct parameter cycle =
    COUNT_PARAMETER("cycle", "generations from one reset to the next", 2000, 1, 100000);
static const struct parameter swaps =
    COUNT_PARAMETER("swaps", "swaps in a move at the start of a cycle, falling to 1", 1, 1, 100);
static const struct parameter boards =
    COUNT_PARAMETER("boards", "copies that each try a move, of which the best counts", 1, 1, 100);

struct kept {
    uint32_t *genes;
    size_t cost;
};

struct swap_annealer {
    struct genome *genome;
    struct kept held, pick; /* the accepted board, and the best of its copies so far */
    size_t copies;          /* tried for this move */
    size_t moves, taken;    /* in this generation */
    size_t tries_left;      /* of the optimisation between generations */
    size_t age;             /* generations since the last reset */
    double elapsed, temperature, share_taken;
};

static void keep(const struct genome *genome, struct kept *kept, const uint32_t *genes, size_t cost)
{
    genome_copy_genes(genome, kept->genes, genes);
    kept->cost = cost;
}

static void set_temperature(struct swap_annealer *sa)
{
    struct run *run = sa->genome->run;
    if (sa->age >= run_count(run, &cycle)) {
        sa->age = 0;
        run->progress.events[SEARCH_REHEAT] += run_value(run, &hot) > 0;
    }
    sa->elapsed = (double)sa->age / run_value(run, &cycle);
    sa->temperature = sa_temperature(run_value(run, &hot), run_value(run, &cold), sa->elapsed);
}

static void *sa_start(struct run *run, const struct grid *start, struct error *error)
{
    struct genome *genome = full_genome(&full_deals, run, start, error);
    if (!genome)
        return NULL;
    struct swap_annealer *sa = xcalloc(1, sizeof *sa);
    sa->genome = genome;
    sa->held.genes = xcalloc(genome->gene_count, sizeof(uint32_t));
    sa->pick.genes = xcalloc(genome->gene_count, sizeof(uint32_t));
    keep(genome, &sa->held, genome->genes, genome->cost);
    set_temperature(sa);
    return sa;
}

static void end_generation(struct swap_annealer *sa)
{
    struct run *run = sa->genome->run;
    sa->share_taken = (double)sa->taken / (double)sa->moves;
    sa->moves = sa->taken = 0;
    sa->age++;
    run_end_generation(run);
    set_temperature(sa);
    if (run_count(run, &between_parameter) != BETWEEN_NONE)
        sa->tries_left =
            (size_t)ceil(run_value(run, &between_effort) * (double)sa->genome->gene_count);
}

static void try_copy(struct swap_annealer *sa)
{
    struct genome *genome = sa->genome;
    for (size_t left = sa_swap_count(run_count(genome->run, &swaps), sa->elapsed); left; left--)
        full_swap(genome);
    genome_evaluate(genome);
    if (!sa->copies++ || genome->cost < sa->pick.cost)
        keep(genome, &sa->pick, genome->genes, genome->cost);
}

WHEN_OBSERVED static void report_move(struct swap_annealer *sa, struct decision decision)
{
    struct genome *genome = sa->genome;
    struct operation *operation = run_begin_operation(genome->run);
    describe_parent(genome, sa->held.genes, sa->held.cost);
    describe_child(genome, sa->pick.genes);
    operation->child_cost = sa->pick.cost;
    describe_move(genome);
    struct operation_stage *stage = describe_costs(operation);
    if (sa->copies > 1)
        stage_add_number(stage, "best of moves tried", sa->copies, "");
    decision.hot = run_value(genome->run, &hot);
    decision.cold = run_value(genome->run, &cold);
    describe_decision(operation, decision);
    run_report_operation(genome->run);
}

static void decide(struct swap_annealer *sa)
{
    struct genome *genome = sa->genome;
    double loss = (double)sa->pick.cost - (double)sa->held.cost;
    struct rng draws = genome->run->rng;
    bool accepted = sa_accepts(&genome->run->rng, loss, sa->temperature);
    if (genome->run->observer)
        report_move(sa, (struct decision){.loss = loss,
                                          .temperature = sa->temperature,
                                          .draws = draws,
                                          .accepted = accepted});
    if (accepted) {
        keep(genome, &sa->held, sa->pick.genes, sa->pick.cost);
        sa->taken++;
    }
    sa->copies = 0;
    if (++sa->moves >= genome->gene_count)
        end_generation(sa);
}

static void optimise(struct swap_annealer *sa)
{
    struct genome *genome = sa->genome;
    enum between between = (enum between)run_count(genome->run, &between_parameter);
    if (genome->run->observer)
        describe_begin(genome);
    between_try(between, genome, genome->best);
    keep(genome, &sa->held, genome->genes, genome->cost);
    sa->tries_left--;
    if (genome->run->operation) {
        describe_between(genome, between, 1);
        run_report_operation(genome->run);
    }
}

static void sa_step(void *state)
{
    struct swap_annealer *sa = state;
    struct genome *genome = sa->genome;
    genome_load(genome, sa->held.genes);
    genome->cost = sa->held.cost;
    if (sa->tries_left) {
        optimise(sa);
        return;
    }
    try_copy(sa);
    if (!genome->cost || sa->copies >= run_count(genome->run, &boards))
        decide(sa);
}

static void sa_best(const void *state, uint8_t *values)
{
    genome_best(((const struct swap_annealer *)state)->genome, values);
}

static void sa_current(const void *state, uint8_t *values)
{
    const struct swap_annealer *sa = state;
    sa->genome->model->decode(sa->genome, sa->held.genes, values);
}

static void sa_report(const void *state, struct search_progress *progress)
{
    const struct swap_annealer *sa = state;
    progress->population = progress->distinct = 1;
    progress->mean_cost = (double)sa->held.cost;
    progress_add_figure(progress, "temperature", sa->temperature, 2);
    progress_add_figure(progress, "reheats", (double)progress->events[SEARCH_REHEAT], 0);
    if (progress->generation)
        progress_set_news(progress, "%s, and takes %.0f%% of its moves",
                          sa->temperature > 0 ? "the board cools" : "the board climbs",
                          100 * sa->share_taken);
}

static void sa_free(void *state)
{
    struct swap_annealer *sa = state;
    genome_free(sa->genome);
    free(sa->held.genes);
    free(sa->pick.genes);
    free(sa);
}

const struct solver sa_paper = {
    .about =
        "One full board, on which each box, or else each row or run across, has no value twice. "
        "A move swaps two of its values, and a loss is taken the more readily the hotter it "
        "is. The temperature is reset when cold. The cost is the duplicates, and how far the "
        "clues are missed.",
    .parameters = (const struct parameter *const[]){&hot, &cold, &cycle, &swaps, &boards,
                                                    &fitness_parameter, &between_parameter,
                                                    &between_effort, &between_temperature, NULL},
    .start = sa_start,
    .step = sa_step,
    .best = sa_best,
    .current = sa_current,
    .report = sa_report,
    .free = sa_free,
};
