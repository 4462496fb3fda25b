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

static void bear_twin(struct web *web, struct couple couple, bool takes_after_mother)
{
    struct board *board = web->population.board;
    const uint32_t *mother = web->population.members[couple.mother].genes;
    const uint32_t *father = web->population.members[couple.father].genes;
    web->operators->blend(board, takes_after_mother ? mother : father,
                          takes_after_mother ? father : mother, &couple.blending);
}

static void bear_mutant(struct web *web)
{
    struct board *board = web->population.board;
    struct rng *rng = &board->run->rng;
    board_load(board, web->population.members[rng_below(rng, web->couple_count)].genes);
    web->operators->mutate(board);
}

static void widow_breed(struct population *population, size_t child)
{
    struct web *web = (struct web *)population;
    if (child == 0) {
        web->couple_count = count_breeders(population->board->run, population->size);
        members_sort(population->members, population->size);
        for (size_t i = 0; i < web->couple_count; i++)
            web->couples[i] = pick_couple(&population->board->run->rng, web->couple_count);
    }
    if (child < TWINS * web->couple_count)
        bear_twin(web, web->couples[child / TWINS], child % TWINS == 0);
    else
        bear_mutant(web);
}

static void eat(struct web *web, size_t victim, uint64_t *tally)
{
    *tally += !web->eaten[victim];
    web->eaten[victim] = true;
}

/* A mother eats her mate, and is eaten by a child that is fitter than she. */
static void eat_parents(struct web *web)
{
    const struct population *population = &web->population;
    for (size_t child = 0; child < TWINS * web->couple_count; child++) {
        struct couple couple = web->couples[child / TWINS];
        eat(web, couple.father, &web->fathers_eaten);
        if (population->children[child].cost < population->members[couple.mother].cost)
            eat(web, couple.mother, &web->mothers_eaten);
    }
}

void widow_eat(struct web *web, double share)
{
    eat_parents(web);
    struct population *population = &web->population;
    size_t young = TWINS * web->couple_count;
    members_sort(population->children, young);
    for (size_t i = young - (size_t)lround(share * (double)young); i < young; i++)
        eat(web, population->size + i, &web->young_eaten);
}

/* The fittest survivors that are not clones live on. The others only fill what room is left. */
static void widow_select(struct population *population)
{
    struct web *web = (struct web *)population;
    widow_eat(web, run_value(population->board->run, &widow_cannibalism));

    struct member *all = population->members;
    size_t alive = 0;
    for (size_t i = 0; i < population->size + population->brood; i++) {
        if (!web->eaten[i]) {
            member_swap(&all[alive], &all[i]);
            alive += !member_is_clone(all, alive);
        }
        web->eaten[i] = false;
    }
    members_sort(all, alive);
}

struct web *widow_new(const struct widow_operators *operators, struct board *board)
{
    static const struct breeder breeder = {
        .brood = widow_brood, .breed = widow_breed, .select = widow_select};
    struct web *web = population_new(sizeof *web, &breeder, board);
    if (web) {
        web->operators = operators;
        web->couples = xcalloc(web->population.size, sizeof *web->couples);
        web->eaten = xcalloc(web->population.size * MOST_FOR_EACH, sizeof *web->eaten);
    }
    return web;
}

void widow_report(const void *state, struct search_progress *progress)
{
    const struct web *web = state;
    progress_add_figure(progress, "mates eaten", (double)web->fathers_eaten, 0);
    progress_add_figure(progress, "young eaten", (double)web->young_eaten, 0);
    progress_add_figure(progress, "mothers eaten", (double)web->mothers_eaten, 0);
    if (web->couple_count)
        progress_set_news(progress, "widow %zu mates with spider %zu, and eats him",
                          web->couples[0].mother + 1, web->couples[0].father + 1);
    population_report(state, progress);
}

void widow_free(void *state)
{
    struct web *web = state;
    free(web->couples);
    free(web->eaten);
    population_free(state);
}
