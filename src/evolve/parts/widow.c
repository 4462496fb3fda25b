#include "evolve/parts/widow.h"

#include <math.h>
#include <stdlib.h>

#include "evolve/parts/lineage.h"
#include "evolve/parts/population.h"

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

/* Adds the stage in which the child on the board was made, with the cells that it changed. */
static struct operation_stage *describe_birth(struct genome *genome, const char *name,
                                              size_t *changes)
{
    struct operation *operation = genome->run->operation;
    describe_child(genome, genome->genes);
    *changes = operation_touch_changes(operation, operation->child, genome->puzzle->cell_count);
    return lineage_add_breeding(operation, name);
}

WHEN_OBSERVED static void describe_twin(struct widows *widows, struct couple couple, bool first)
{
    struct population *population = &widows->population;
    struct genome *genome = population->genome;
    lineage_begin(population, first ? couple.mother : couple.father, first ? 'm' : 'f');
    lineage_add_role(population, first ? 'f' : 'm', first ? couple.father : couple.mother);
    struct operation_stage *stage = lineage_add_costs(population, "mate", false);
    lineage_add_member(population, stage, "mother", couple.mother);
    lineage_add_member(population, stage, "father", couple.father);
    stage_say(stage,
              first ? "Members %zu and %zu, two of the fittest, mate and will have twins."
                    : "Members %zu and %zu have their second twin, the mirror image of the first.",
              couple.mother + 1, couple.father + 1);

    size_t changes;
    stage = describe_birth(genome, "blend", &changes);
    if (changes) {
        stage->title = lineage_title_of_cell(population);
        describe_value(genome, stage, "mother", population->members[couple.mother].genes);
        describe_value(genome, stage, "father", population->members[couple.father].genes);
        describe_value(genome, stage, first ? "first twin" : "second twin", genome->genes);
        stage->lines[stage->line_count - 1].stands_out = true;
    }
    stage_say(stage, "The %s twin blends its parents' genes, and differs from its %s in %s.",
              first ? "first" : "second", first ? "mother" : "father",
              describe_count(changes, "cell").text);
}

WHEN_OBSERVED static void describe_mutant(struct widows *widows, size_t parent)
{
    struct population *population = &widows->population;
    struct genome *genome = population->genome;
    lineage_begin(population, parent, TARGET_MARK);
    struct operation_stage *stage = lineage_add_costs(population, "pick", false);
    lineage_add_member(population, stage, "parent", parent);
    stage_say(stage, "Member %zu (▲), one of the fittest, is copied to make a mutant.", parent + 1);

    size_t changes;
    stage = describe_birth(genome, "mutate", &changes);
    if (changes) {
        stage->title = lineage_title_of_cell(population);
        describe_value(genome, stage, "parent", population->members[parent].genes);
        describe_value(genome, stage, "mutant", genome->genes);
        stage->lines[stage->line_count - 1].stands_out = true;
    }
    stage_say(stage, "A random mutation changes %s of the copy.",
              describe_count(changes, "cell").text);
}

static void bear_twin(struct widows *widows, struct couple couple, bool takes_after_mother)
{
    struct genome *genome = widows->population.genome;
    const uint32_t *mother = widows->population.members[couple.mother].genes;
    const uint32_t *father = widows->population.members[couple.father].genes;
    widows->operators->blend(genome, takes_after_mother ? mother : father,
                             takes_after_mother ? father : mother, &couple.blending);
    if (genome->run->operation)
        describe_twin(widows, couple, takes_after_mother);
}

static void bear_mutant(struct widows *widows)
{
    struct genome *genome = widows->population.genome;
    struct rng *rng = &genome->run->rng;
    size_t parent = rng_below(rng, widows->couple_count);
    genome_load(genome, widows->population.members[parent].genes);
    widows->operators->mutate(genome);
    if (genome->run->operation)
        describe_mutant(widows, parent);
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

static bool eats_mother(const struct widows *widows, size_t child)
{
    const struct population *population = &widows->population;
    return population->children[child].cost <
           population->members[widows->couples[child / TWINS].mother].cost;
}

static void judge_twin(struct widows *widows, size_t child)
{
    const struct population *population = &widows->population;
    struct couple couple = widows->couples[child / TWINS];
    size_t first = child - child % TWINS;
    struct operation_stage *stage = lineage_add_costs(population, "eat", true);
    bool outdone = eats_mother(widows, first) || eats_mother(widows, child);
    lineage_add_member(population, stage, "mother", couple.mother)->remark =
        name_printf("%s", outdone ? "eaten" : "");
    lineage_add_member(population, stage, "father", couple.father)->remark = name_printf("eaten");
    for (size_t twin = first; twin <= child; twin++)
        stage_add_number(stage, twin == first ? "first twin" : "second twin",
                         population->children[twin].cost,
                         eats_mother(widows, twin) ? "eats her" : "")
            ->stands_out = twin == child;
    stage_say(stage, "The mother eats her mate; this twin is %s.",
              eats_mother(widows, child) ? "fitter than she, and eats her"
                                         : "no fitter than she, so does not eat her");
}

static void widow_judge(struct population *population, size_t child)
{
    struct widows *widows = (struct widows *)population;
    struct operation *operation = population->genome->run->operation;
    operation->accepted = true;
    if (child < TWINS * widows->couple_count) {
        judge_twin(widows, child);
        return;
    }
    struct operation_stage *stage = lineage_add_costs(population, "select", true);
    stage_add_number(stage, "parent", operation->parent_cost, "");
    stage_add_number(stage, "mutant", operation->child_cost, "")->stands_out = true;
    stage_say(stage, "Nobody eats a mutant, but it must be among the fittest to live on.");
}

static void eat(struct widows *widows, size_t victim, uint64_t *tally)
{
    *tally += !widows->eaten[victim];
    widows->eaten[victim] = true;
}

/* A mother eats her mate, and is eaten by a child that is fitter than she. */
static void eat_parents(struct widows *widows)
{
    for (size_t child = 0; child < TWINS * widows->couple_count; child++) {
        struct couple couple = widows->couples[child / TWINS];
        eat(widows, couple.father, &widows->fathers_eaten);
        if (eats_mother(widows, child))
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

/* The last stage of a generation's last child, which has those genes. `before` has the tallies. */
WHEN_OBSERVED static void describe_cull(const struct widows *widows, const struct widows *before,
                                        size_t alive, const uint32_t *child)
{
    const struct population *population = &widows->population;
    struct operation *operation = population->genome->run->operation;
    operation->accepted = false;
    for (size_t i = 0; i < population->size; i++)
        operation->accepted |= population->members[i].genes == child;

    struct operation_stage *stage = operation_add_stage(operation, "cull", true);
    stage->title = name_printf("In this generation");
    stage_add_number(stage, "mates eaten", (size_t)(widows->fathers_eaten - before->fathers_eaten),
                     "");
    stage_add_number(stage, "mothers eaten",
                     (size_t)(widows->mothers_eaten - before->mothers_eaten), "");
    stage_add_number(stage, "young eaten", (size_t)(widows->young_eaten - before->young_eaten), "");
    stage_add_number(stage, "distinct survivors", alive, "")->stands_out = true;
    if (alive >= population->size)
        stage_say(stage, "The weakest young are eaten, and the fittest %zu survivors live on.",
                  population->size);
    else
        stage_say(stage, "Too few survive the eating, so clones or the eaten fill %s.",
                  describe_count(population->size - alive, "place").text);
}

/* The fittest survivors that are not clones live on. The others only fill what room is left. */
static void widow_select(struct population *population)
{
    struct widows *widows = (struct widows *)population;
    const struct widows before = *widows;
    const uint32_t *last_child = population->children[population->brood - 1].genes;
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
    if (population->genome->run->operation)
        describe_cull(widows, &before, alive, last_child);
}

struct widows *widow_new(const struct widow_operators *operators, struct genome *genome)
{
    static const struct breeder breeder = {
        .brood = widow_brood, .breed = widow_breed, .judge = widow_judge, .select = widow_select};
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
