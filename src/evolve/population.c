#include "evolve/population.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const struct parameter population_size = {
    "population", "boards that live from one generation to the next", 10, 4, 200, true};
const struct parameter population_polish = {
    "polish", "moves of local search on each child, for each gene", 1, 0, 1000, false};
const struct parameter population_patience = {
    "patience", "generations without gain before a restart; 0 for never", 30, 0, 100000, true};

void member_swap(struct member *a, struct member *b)
{
    struct member held = *a;
    *a = *b;
    *b = held;
}

void members_sort(struct member *members, size_t count)
{
    for (size_t i = 1; i < count; i++)
        for (size_t j = i; j > 0 && members[j].cost < members[j - 1].cost; j--)
            member_swap(&members[j], &members[j - 1]);
}

bool member_is_clone(const struct member *members, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (members[i].hash == members[index].hash)
            return true;
    return false;
}

static void keep_board(const struct walk *walk, struct member *member)
{
    member->cost = walk->board.cost;
    member->hash = 0;
    for (size_t gene = 0; gene < walk->cover.genes.count; gene++) {
        member->choices[gene] = walk->board.choices[gene];
        member->hash += rng_seeded(member->choices[gene]).state;
    }
}

void *population_new(size_t size, const struct breeder *breeder, struct run *run,
                     const struct grid *start, struct error *error)
{
    struct population *population = walk_new(size, run, start, error);
    if (!population)
        return NULL;

    size_t genes = population->walk.cover.genes.count;
    population->breeder = breeder;
    population->size = (size_t)run_value(run, &population_size);
    population->brood = breeder->brood(run, population->size);
    population->polish = (size_t)ceil(run_value(run, &population_polish) * (double)genes);

    size_t boards = population->size + population->brood;
    population->members = xcalloc(boards, sizeof *population->members);
    population->children = population->members + population->size;
    for (size_t i = 0; i < boards; i++)
        population->members[i].choices = xcalloc(genes, sizeof(uint32_t));
    keep_board(&population->walk, &population->members[population->founded++]);
    return population;
}

void population_free(void *state)
{
    struct population *population = state;
    for (size_t i = 0; i < population->size + population->brood; i++)
        free(population->members[i].choices);
    free(population->members);
    walk_free(state);
}

static void found_member(struct population *population)
{
    walk_scatter(&population->walk);
    keep_board(&population->walk, &population->members[population->founded++]);
}

static void start_child(struct population *population)
{
    population->breeder->breed(population, population->born);
    run_evaluate(population->walk.run, 1);
    walk_judge(&population->walk);
    population->moves_left = population->polish;
}

static void end_generation(struct population *population)
{
    struct run *run = population->walk.run;
    population->breeder->select(population);
    population->born = 0;
    run_end_generation(run);
}

static bool is_stuck(const struct run *run)
{
    uint64_t patience = (uint64_t)run_value(run, &population_patience);
    return patience && run->progress.stale >= patience;
}

void population_step(void *state)
{
    struct population *population = state;
    if (population->moves_left) {
        walk_improve(&population->walk);
        population->moves_left--;
    } else {
        if (!population->born && is_stuck(population->walk.run)) {
            run_restart(population->walk.run);
            population->founded = 0;
        }
        if (population->founded < population->size) {
            found_member(population);
            return;
        }
        start_child(population);
    }

    if (!population->moves_left) {
        keep_board(&population->walk, &population->children[population->born++]);
        if (population->born == population->brood)
            end_generation(population);
    }
}

void population_report(const void *state, struct search_progress *progress)
{
    const struct population *population = state;
    double total = 0;
    progress->population = population->founded;
    progress->distinct = 0;
    for (size_t i = 0; i < population->founded; i++) {
        total += (double)population->members[i].cost;
        progress->distinct += !member_is_clone(population->members, i);
    }
    progress->mean_cost = total / (double)population->founded;
    progress_add_figure(progress, "restarts", (double)progress->events[SEARCH_RESTART], 0);
}
