#include "evolve/parts/widow.h"

#include <math.h>
#include <stdlib.h>

const struct parameter widow_procreation =
    RATE_PARAMETER("procreation", "the share of the members, best first, that may mate", 0.6, 0, 1);
const struct parameter widow_cannibalism = RATE_PARAMETER(
    "cannibalism", "the share of the young, worst first, that are eaten", 0.44, 0, 1);
const struct parameter widow_mutation =
    RATE_PARAMETER("mutation", "mutants in a generation, as a share of the population", 0.4, 0, 1);

enum {
    TWINS = 2,
    MOST_FOR_EACH = 1 + TWINS + 1, /* a member, its twins and its mutant */
};

static size_t count_breeders(const struct run *run, size_t size)
{
    return MAX(run_share(run, &widow_procreation, size), 2);
}

static size_t widow_brood(const struct run *run, size_t size)
{
    return TWINS * count_breeders(run, size) + run_share(run, &widow_mutation, size);
}

static struct couple pick_couple(struct rng *rng, size_t breeders)
{
    size_t one = rng_below(rng, breeders);
    size_t other = (one + 1 + rng_below(rng, breeders - 1)) % breeders;
    return (struct couple){MIN(one, other), MAX(one, other), rng_seeded(rng_next(rng))};
}

static void bear_twin(struct widows *widows, struct couple couple, bool takes_after_mother)
{
    struct genome *genome = widows->population.genome;
    const uint32_t *mother = widows->population.members[couple.mother].genes;
    const uint32_t *father = widows->population.members[couple.father].genes;
    widows->operators->blend(genome, takes_after_mother ? mother : father,
                             takes_after_mother ? father : mother, &couple.blending);
}

static void bear_mutant(struct widows *widows)
{
    struct genome *genome = widows->population.genome;
    struct rng *rng = &genome->run->rng;
    genome_load(genome, widows->population.members[rng_below(rng, widows->couple_count)].genes);
    widows->operators->mutate(genome);
}

static void widow_breed(struct population *population, size_t child)
{
    struct widows *widows = (struct widows *)population;
    if (child == 0) {
        widows->couple_count = count_breeders(population->genome->run, population->size);
        members_sort(population->members, population->size);
        for (size_t i = 0; i < widows->couple_count; i++)
            widows->couples[i] = pick_couple(&population->genome->run->rng, widows->couple_count);
    }
    if (child < TWINS * widows->couple_count)
        bear_twin(widows, widows->couples[child / TWINS], child % TWINS == 0);
    else
        bear_mutant(widows);
}

static void eat(struct widows *widows, size_t victim, uint64_t *tally)
{
    *tally += !widows->eaten[victim];
    widows->eaten[victim] = true;
}

/* A mother eats her mate, and is eaten by a child that is fitter than she. */
static void eat_parents(struct widows *widows)
{
    const struct population *population = &widows->population;
    for (size_t child = 0; child < TWINS * widows->couple_count; child++) {
        struct couple couple = widows->couples[child / TWINS];
        eat(widows, couple.father, &widows->fathers_eaten);
        if (population->children[child].cost < population->members[couple.mother].cost)
            eat(widows, couple.mother, &widows->mothers_eaten);
    }
}

void widow_eat(struct widows *widows, double share)
{
    eat_parents(widows);
    struct population *population = &widows->population;
    size_t young = TWINS * widows->couple_count;
    members_sort(population->children, young);
    for (size_t i = young - (size_t)lround(share * (double)young); i < young; i++)
        eat(widows, population->size + i, &widows->young_eaten);
}

/* The fittest survivors that are not clones live on. The others only fill what room is left. */
static void widow_select(struct population *population)
{
    struct widows *widows = (struct widows *)population;
    widow_eat(widows, run_value(population->genome->run, &widow_cannibalism));

    struct member *all = population->members;
    size_t alive = 0;
    for (size_t i = 0; i < population->size + population->brood; i++) {
        if (!widows->eaten[i]) {
            member_swap(&all[alive], &all[i]);
            alive += !member_is_clone(all, alive);
        }
        widows->eaten[i] = false;
    }
    members_sort(all, alive);
}

struct widows *widow_new(const struct widow_operators *operators, struct genome *genome)
{
    static const struct breeder breeder = {
        .brood = widow_brood, .breed = widow_breed, .select = widow_select};
    struct widows *widows = population_new(sizeof *widows, &breeder, genome);
    if (widows) {
        widows->operators = operators;
        widows->couples = xcalloc(widows->population.size, sizeof *widows->couples);
        widows->eaten = xcalloc(widows->population.size * MOST_FOR_EACH, sizeof *widows->eaten);
    }
    return widows;
}

void widow_report(const void *state, struct search_progress *progress)
{
    const struct widows *widows = state;
    progress_add_figure(progress, "mates eaten", (double)widows->fathers_eaten, 0);
    progress_add_figure(progress, "young eaten", (double)widows->young_eaten, 0);
    progress_add_figure(progress, "mothers eaten", (double)widows->mothers_eaten, 0);
    if (widows->couple_count)
        progress_set_news(progress, "widow %zu mates with spider %zu, and eats him",
                          widows->couples[0].mother + 1, widows->couples[0].father + 1);
    population_report(state, progress);
}

void widow_free(void *state)
{
    struct widows *widows = state;
    free(widows->couples);
    free(widows->eaten);
    population_free(state);
}
