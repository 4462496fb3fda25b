#include "evolve/parts/genome.h"

#include <math.h>
#include <stdlib.h>

#include "puzzle/check.h"

const struct parameter genome_fill =
    RATE_PARAMETER("fill", "the share of a new board that is filled at random", 1, 0, 1);

void genome_start(struct genome *genome, const struct model *model, struct run *run,
                  const struct puzzle *puzzle, uint32_t *genes, size_t gene_count)
{
    genome->model = model;
    genome->run = run;
    genome->puzzle = puzzle;
    genome->genes = genes;
    genome->gene_count = gene_count;
    genome->fitness = (enum fitness)run_count(genome->run, &fitness_parameter);
    genome->best = xcalloc(genome->gene_count, sizeof *genome->best);
    genome->undo = xcalloc(genome->gene_count, sizeof *genome->undo);
    genome->values = xcalloc(genome->puzzle->cell_count, sizeof *genome->values);
    genome->clashes = xcalloc(genome->puzzle->cell_count, sizeof *genome->clashes);
    genome_scatter(genome);
}

void genome_free(void *state)
{
    struct genome *genome = state;
    genome->model->release(genome);
    free(genome->best);
    free(genome->undo);
    free(genome->values);
    free(genome->clashes);
    free(genome);
}

void genome_best(const void *state, uint8_t *values)
{
    const struct genome *genome = state;
    genome->model->decode(genome, genome->best, values);
}

void genome_current(const void *state, uint8_t *values)
{
    const struct genome *genome = state;
    genome->model->decode(genome, genome->genes, values);
}

void genome_load(struct genome *genome, const uint32_t *genes)
{
    if (genome->model->load)
        genome->model->load(genome, genes);
    else
        genome_copy_genes(genome, genome->genes, genes);
}

size_t genome_cost_of_cells(struct genome *genome, const uint32_t *genes)
{
    genome->model->decode(genome, genes, genome->values);
    if (!genome->model->sound && check_clashes(genome->puzzle, genome->values, genome->clashes))
        for (size_t cell = 0; cell < genome->puzzle->cell_count; cell++)
            if (genome->clashes[cell])
                genome->values[cell] = 0;
    return fitness_shortfall(genome->fitness, genome->puzzle, genome->values);
}

void genome_judge(struct genome *genome)
{
    genome->cost = genome->model->cost(genome);
    if (genome->fitness != FITNESS_OWN)
        genome->cost = genome_cost_of_cells(genome, genome->genes);
    if (!genome->cost) {
        genome_current(genome, genome->values);
        if (check_solved(genome->puzzle, genome->values))
            genome->run->progress.state = SEARCH_SOLVED;
        else
            genome->cost = 1;
    }
    if (run_note_cost(genome->run, genome->cost))
        genome_copy_genes(genome, genome->best, genome->genes);
}

void genome_evaluate(struct genome *genome)
{
    run_evaluate(genome->run, 1);
    genome_judge(genome);
}

void genome_scatter(struct genome *genome)
{
    genome->model->scatter(genome);
    genome_evaluate(genome);
}

bool metropolis_accepts(struct rng *rng, double loss, double temperature)
{
    return loss <= 0 || (temperature > 0 && rng_chance(rng, exp(-loss / temperature)));
}

void genome_anneal(struct genome *genome, double temperature)
{
    size_t before = genome->cost;
    genome_copy_genes(genome, genome->undo, genome->genes);
    genome_mutate(genome, genome_random_gene(genome));
    genome_evaluate(genome);
    if (!metropolis_accepts(&genome->run->rng, (double)genome->cost - (double)before,
                            temperature)) {
        genome_load(genome, genome->undo);
        genome->cost = before;
    }
}

void genome_improve(struct genome *genome)
{
    struct search_progress *progress = &genome->run->progress;
    uint64_t evaluations = progress->evaluations;
    size_t gain = progress->gain;
    if (genome->model->improve)
        genome->model->improve(genome);
    else
        genome_anneal(genome, 0);
    progress->local_evaluations += progress->evaluations - evaluations;
    progress->local_gain += progress->gain - gain;
}
