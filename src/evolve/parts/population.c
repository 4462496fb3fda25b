#include "evolve/parts/population.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "evolve/parts/lineage.h"

const struct parameter population_size = SIZE_PARAMETER(
    "population", "boards that live from one generation to the next", 10, LEAST_GROUP, 1000);
const struct parameter population_polish =
    RATE_PARAMETER("polish", "moves of local search on each child, for each gene", 1, 0, 1000);
const struct parameter population_patience = COUNT_PARAMETER(
    "patience", "generations without gain before a restart; 0 for never", 30, 0, 100000);
const struct parameter population_breeding = CHOICE_PARAMETER(
    "breeding", "off is the control: each member only goes on with its local search", 1,
    switch_names);
const struct parameter population_splice = RATE_PARAMETER(
    "splice", "the chance that a child takes the regions in which another member is better", 1, 0,
    1);
const struct parameter population_replacement = RATE_PARAMETER(
    "replacement", "the share of the members, worst first, that children replace", 0.9, 0, 1);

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

static uint64_t hash_at(size_t place, uint32_t content)
{
    return rng_seeded((uint64_t)place << 32 | content).state;
}

static uint64_t hash_genome(struct genome *genome)
{
    uint64_t hash = 0;
    if (genome->model->redundant) {
        genome_current(genome, genome->values);
        for (size_t cell = 0; cell < genome->puzzle->cell_count; cell++)
            hash += hash_at(cell, genome->values[cell]);
    } else {
        for (size_t gene = 0; gene < genome->gene_count; gene++)
            hash += hash_at(gene, genome->genes[gene]);
    }
    return hash;
}

static void keep_genome(struct genome *genome, struct member *member)
{
    genome_copy_genes(genome, member->genes, genome->genes);
    member->cost = genome->cost;
    member->hash = hash_genome(genome);
}

uint32_t *population_new_genes(const struct population *population)
{
    return xreallocarray(NULL, population->genome->gene_count, sizeof(uint32_t));
}

static void make_room(struct population *population)
{
    size_t needed = population->size + population->brood;
    if (needed > population->capacity)
        population->members = xreallocarray(population->members, needed, sizeof(struct member));
    for (; population->capacity < needed; population->capacity++)
        population->members[population->capacity] =
            (struct member){.genes = population_new_genes(population)};
    population->children = population->members + population->size;
}

static void admit_genome(struct population *population)
{
    size_t member = population->founded++;
    keep_genome(population->genome, &population->members[member]);
    if (population->breeder->init_member)
        population->breeder->init_member(population, member);
}

void *population_new(size_t size, const struct breeder *breeder, struct genome *genome)
{
    if (!genome)
        return NULL;
    struct population *population = xcalloc(1, size);
    population->genome = genome;
    population->breeder = breeder;
    population->size =
        breeder->size ? breeder->size(genome->run) : run_count(genome->run, &population_size);
    make_room(population);
    admit_genome(population);
    return population;
}

void population_free(void *state)
{
    struct population *population = state;
    for (size_t i = 0; i < population->capacity; i++)
        free(population->members[i].genes);
    free(population->members);
    genome_free(population->genome);
    free(population);
}

/* A rate for each gene, as a number of moves. */
static size_t count_moves(const struct genome *genome, const struct parameter *rate)
{
    return (size_t)ceil(run_value(genome->run, rate) * (double)genome->gene_count);
}

static void found_member(struct population *population)
{
    genome_scatter(population->genome);
    admit_genome(population);
    if (population->founded == population->size && population->breeder->begin)
        population->breeder->begin(population);

    const struct run *run = population->genome->run;
    if (!run->observer)
        return;
    if (population->founded == population->size || run->progress.state == SEARCH_SOLVED)
        lineage_report_founding(population);
    else if (population->founded == 1)
        lineage_report_restart(population);
}

static void start_generation(struct population *population)
{
    const struct breeder *breeder = population->breeder;
    const struct run *run = population->genome->run;
    population->breeding = run_count(run, &population_breeding) != 0;
    population->brood = population->breeding && breeder->brood
                            ? breeder->brood(run, population->size)
                            : population->size;
    make_room(population);
}

static void splice_child(struct population *population)
{
    struct genome *genome = population->genome;
    if (!genome->model->splice ||
        !rng_chance(&genome->run->rng, run_value(genome->run, &population_splice)))
        return;
    size_t donor = social_pick(genome->run, population->size, population->born % population->size);
    size_t regions = genome->model->splice(genome, population->members[donor].genes);
    population->spliced += regions;
    if (genome->run->operation && regions)
        lineage_spliced(population, donor, regions);
}

static void start_child(struct population *population)
{
    struct run *run = population->genome->run;
    if (!population->born)
        start_generation(population);
    const struct operation *operation = run->observer ? run_begin_operation(run) : NULL;
    if (population->breeding) {
        population->breeder->breed(population, population->born);
        if (operation)
            lineage_bred(population);
        splice_child(population);
    } else {
        genome_load(population->genome, population->members[population->born].genes);
        if (operation)
            lineage_copy(population, population->born);
    }
    genome_evaluate(population->genome);
    if (operation)
        lineage_costed(population);
    population->moves = count_moves(population->genome, &population_polish);
    population->moves_left = population->moves;
}

static void end_breeding(struct population *population)
{
    struct run *run = population->genome->run;
    if (population->breeding)
        population->breeder->select(population);
    else
        population_select_children(population);
    population->born = 0;
    if (run_count(run, &between_parameter) != BETWEEN_NONE && run_value(run, &between_effort) > 0)
        population->unoptimised = population->size;
    else
        run_end_generation(run);
}

/* Of the child that is on the board. */
WHEN_OBSERVED static void describe_outcome(struct population *population)
{
    if (population->moves_left < population->moves)
        lineage_polished(population, population->moves - population->moves_left);
    if (population->breeding)
        population->breeder->judge(population, population->born);
    else
        lineage_judge_copy(population, population->born);
}

static void finish_child(struct population *population)
{
    struct run *run = population->genome->run;
    keep_genome(population->genome, &population->children[population->born]);
    if (run->operation)
        describe_outcome(population);
    if (++population->born == population->brood)
        end_breeding(population);
    if (run->operation)
        run_report_operation(run);
}

/* A solution ends the run, and so cuts short the local search that found it. */
WHEN_OBSERVED static void report_last_child(struct population *population)
{
    keep_genome(population->genome, &population->children[population->born]);
    describe_outcome(population);
    run_report_operation(population->genome->run);
}

static void raise_child(struct population *population)
{
    if (population->moves_left) {
        genome_improve(population->genome);
        population->moves_left--;
    } else {
        start_child(population);
    }
    if (!population->moves_left)
        finish_child(population);
    else if (!population->genome->cost && population->genome->run->operation)
        report_last_child(population);
}

static void optimise_member(struct population *population)
{
    struct genome *genome = population->genome;
    size_t index = population->size - population->unoptimised;
    if (!population->moves_left) {
        genome_load(genome, population->members[index].genes);
        genome->cost = population->members[index].cost;
        population->moves = MAX(count_moves(genome, &between_effort), 1);
        population->moves_left = population->moves;
        population->partner =
            (index + 1 + rng_below(&genome->run->rng, population->size - 1)) % population->size;
        if (genome->run->observer) {
            run_begin_operation(genome->run);
            lineage_begin(population, index, TARGET_MARK);
        }
    }
    enum between between = (enum between)run_count(genome->run, &between_parameter);
    between_try(between, genome, population->members[population->partner].genes);
    population->moves_left--;
    if (genome->run->operation && (!population->moves_left || !genome->cost)) {
        describe_between(genome, between, population->moves - population->moves_left);
        run_report_operation(genome->run);
    }
    if (population->moves_left)
        return;
    keep_genome(genome, &population->members[index]);
    if (!--population->unoptimised)
        run_end_generation(genome->run);
}

static void restart_if_stuck(struct population *population)
{
    struct run *run = population->genome->run;
    size_t patience = run_count(run, &population_patience);
    if (patience && run->progress.stale >= patience) {
        run_restart(run);
        population->founded = 0;
    }
}

void population_step(void *state)
{
    struct population *population = state;
    if (!population->moves_left && !population->born && !population->unoptimised)
        restart_if_stuck(population);

    if (population->founded < population->size)
        found_member(population);
    else if (population->unoptimised)
        optimise_member(population);
    else
        raise_child(population);
}

void population_pick_parents(struct population *population, size_t target,
                             const uint32_t *parents[PARENT_COUNT])
{
    parents[TARGET] = population->members[target].genes;
    for (size_t picked = BASE; picked < PARENT_COUNT;) {
        size_t other = social_pick(population->genome->run, population->size, target);
        parents[picked] = population->members[other].genes;
        size_t same = 0;
        while (parents[same] != parents[picked])
            same++;
        picked += same == picked;
    }
}

void population_select_no_worse(struct population *population)
{
    for (size_t i = 0; i < population->size; i++)
        if (population->children[i].cost <= population->members[i].cost)
            member_swap(&population->members[i], &population->children[i]);
}

void population_select_children(struct population *population)
{
    for (size_t i = 0; i < population->size; i++)
        member_swap(&population->members[i], &population->children[i]);
}

size_t population_count_replaced(const struct run *run, size_t size)
{
    return MAX(run_share(run, &population_replacement, size), 1);
}

void population_replace_worst(struct population *population)
{
    members_sort(population->members, population->size);
    for (size_t i = 0; i < population->brood; i++)
        member_swap(&population->members[population->size - 1 - i], &population->children[i]);
}

void population_best(const void *state, uint8_t *values)
{
    genome_best(((const struct population *)state)->genome, values);
}

void population_current(const void *state, uint8_t *values)
{
    genome_current(((const struct population *)state)->genome, values);
}

void population_member(const void *state, size_t index, uint8_t *values)
{
    const struct population *population = state;
    population->genome->model->decode(population->genome, population->members[index].genes, values);
}

void population_report(const void *state, struct search_progress *progress)
{
    const struct population *population = state;
    double total = 0;
    progress->population = population->founded;
    progress->distinct = 0;
    for (size_t i = 0; i < population->founded; i++) {
        total += (double)population->members[i].cost;
        if (i < MAX_MEMBERS_SHOWN)
            progress->member_costs[i] = population->members[i].cost;
        progress->distinct += !member_is_clone(population->members, i);
    }
    progress->mean_cost = total / (double)population->founded;
    if (population->genome->model->splice)
        progress_add_figure(progress, "splices", (double)population->spliced, 0);
    progress_add_figure(progress, "restarts", (double)progress->events[SEARCH_RESTART], 0);
}
