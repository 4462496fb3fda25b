#include "evolve/parts/lineage.h"

#include "puzzle/names.h"

static const char *const letters[PARENT_COUNT] = {
    [TARGET] = "target", [BASE] = "a", [PLUS] = "b", [MINUS] = "c"};

static struct operation *operation_of(const struct population *population)
{
    return population->genome->run->operation;
}

static size_t touch_changes(const struct population *population)
{
    struct operation *operation = operation_of(population);
    return operation_touch_changes(operation, operation->child,
                                   population->genome->puzzle->cell_count);
}

static void note_members(const struct population *population, size_t count)
{
    struct operation *operation = operation_of(population);
    operation->member_count = MIN(count, MAX_MEMBERS_SHOWN);
    for (size_t i = 0; i < operation->member_count; i++)
        operation->member_costs[i] = population->members[i].cost;
}

void lineage_add_role(const struct population *population, uint32_t mark, size_t member)
{
    operation_add_role(operation_of(population), mark, member, population->members[member].cost);
}

void lineage_begin(struct population *population, size_t member, uint32_t mark)
{
    const struct member *parent = &population->members[member];
    describe_parent(population->genome, parent->genes, parent->cost);
    note_members(population, population->size);
    lineage_add_role(population, mark, member);
}

static struct name name_member(const char *role, size_t member)
{
    return name_printf("%s, member %zu", role, member + 1);
}

struct stage_line *lineage_add_member(const struct population *population,
                                      struct operation_stage *stage, const char *role,
                                      size_t member)
{
    return stage_add_number(stage, name_member(role, member).text, population->members[member].cost,
                            "");
}

struct operation_stage *lineage_add_costs(const struct population *population, const char *name,
                                          bool shows_child)
{
    struct operation_stage *stage =
        operation_add_stage(operation_of(population), name, shows_child);
    stage->title = name_printf("Cost (lower is fitter)");
    return stage;
}

void lineage_report_founding(struct population *population)
{
    size_t lowest = SIZE_MAX;
    size_t highest = 0;
    for (size_t i = 0; i < population->founded; i++) {
        lowest = MIN(lowest, population->members[i].cost);
        highest = MAX(highest, population->members[i].cost);
    }
    struct operation *operation = describe_begin(population->genome);
    note_members(population, population->founded);
    operation->accepted = true;

    struct operation_stage *stage = lineage_add_costs(population, "start", true);
    stage_add_number(stage, "the fittest", lowest, "");
    stage_add_number(stage, "the weakest", highest, "");
    stage_say(stage, "The population starts as %s.",
              describe_count(population->founded, "random board").text);
    run_report_operation(population->genome->run);
}

void lineage_report_restart(struct population *population)
{
    struct run *run = population->genome->run;
    struct operation *operation = describe_begin(population->genome);
    note_members(population, population->founded);
    operation->accepted = true;

    struct operation_stage *stage = operation_add_stage(operation, "restart", true);
    stage_add_number(stage, "restarts so far", (size_t)run->progress.events[SEARCH_RESTART], "");
    stage_add_number(stage, "best cost so far", run->progress.best_cost, "");
    stage_say(stage, "After too long without a gain, the population starts again from random "
                     "boards.");
    run_report_operation(run);
}

void lineage_copy(struct population *population, size_t member)
{
    lineage_begin(population, member, TARGET_MARK);
    struct operation_stage *stage = lineage_add_costs(population, "copy", false);
    lineage_add_member(population, stage, "parent", member);
    stage_say(stage, "Breeding is off, so the child is a plain copy of member %zu (▲).",
              member + 1);
}

struct operation_stage *lineage_add_breeding(struct operation *operation, const char *name)
{
    struct operation_stage *stage = operation_add_stage(operation, name, true);
    stage->before_splice = stage->before_polish = true;
    return stage;
}

void lineage_bred(struct population *population)
{
    struct genome *genome = population->genome;
    struct operation *operation = operation_of(population);
    describe_child(genome, genome->genes);
    memcpy(operation->unspliced, operation->child, genome->puzzle->cell_count);
}

void lineage_spliced(struct population *population, size_t donor, size_t regions)
{
    struct genome *genome = population->genome;
    struct operation *operation = operation_of(population);
    lineage_add_role(population, '+', donor);
    struct operation_stage *stage = operation_add_stage(operation, "splice", true);
    stage->before_polish = true;
    stage_add_number(stage, "regions taken", regions, "");
    stage_add_number(stage, "cells changed", describe_child(genome, genome->genes), "");
    stage_say(stage, "The child copies %s in which member %zu (+) does better.",
              describe_count(regions, "region").text, donor + 1);
}

void lineage_costed(struct population *population)
{
    struct genome *genome = population->genome;
    struct operation *operation = operation_of(population);
    describe_child(genome, genome->genes);
    memcpy(operation->bred, operation->child, genome->puzzle->cell_count);
    operation->bred_cost = operation->child_cost = genome->cost;
}

void lineage_polished(struct population *population, size_t moves)
{
    struct genome *genome = population->genome;
    struct operation *operation = operation_of(population);
    describe_child(genome, genome->genes);
    size_t before = operation->bred_cost;
    size_t after = operation->child_cost = genome->cost;
    bool spliced = !strcmp(operation->stages[operation->stage_count - 1].name, "splice");

    struct operation_stage *stage = lineage_add_costs(population, "polish", true);
    stage_add_number(stage, "parent", operation->parent_cost, "");
    stage_add_number(stage, "child as bred", before, "");
    stage_add_number(stage, "after local search", after, "");
    stage_add_line(stage, LINE_NUMBER, spliced ? "gain by breeding, splice" : "gain by breeding",
                   (double)operation->parent_cost - (double)before, "");
    stage_add_line(stage, LINE_NUMBER, "gain by local search", (double)before - (double)after, "")
        ->stands_out = true;
    struct name effort = describe_count(moves, "move");
    if (before == after)
        stage_say(stage, "In %s, local search leaves the child's cost at %zu.", effort.text, after);
    else
        stage_say(stage, "In %s, local search %s the child's cost from %zu to %zu.", effort.text,
                  after < before ? "lowers" : "raises", before, after);
}

static size_t place_of(const struct population *population, const uint32_t *genes)
{
    size_t place = 0;
    while (population->members[place].genes != genes)
        place++;
    return place;
}

void lineage_pick_donors(struct population *population, const uint32_t *const parents[PARENT_COUNT])
{
    size_t target = place_of(population, parents[TARGET]);
    lineage_begin(population, target, TARGET_MARK);
    struct operation_stage *stage = lineage_add_costs(population, "pick", false);
    lineage_add_member(population, stage, letters[TARGET], target)->stands_out = true;
    for (size_t donor = BASE; donor < PARENT_COUNT; donor++) {
        size_t member = place_of(population, parents[donor]);
        lineage_add_role(population, (uint32_t)letters[donor][0], member);
        lineage_add_member(population, stage, letters[donor], member);
    }
    stage_say(stage,
              "Member %zu (▲) is the target; three others, picked at random, are its donors.",
              target + 1);
}

struct name lineage_title_of_cell(const struct population *population)
{
    return name_printf(
        "What each has in %s",
        name_of_cell(population->genome->puzzle, operation_of(population)->cell).text);
}

struct operation_stage *lineage_add_donors(struct population *population,
                                           const uint32_t *const parents[PARENT_COUNT])
{
    struct operation *operation = operation_of(population);
    struct operation_stage *stage = operation_add_stage(operation, "mutate", false);
    if (operation->cell == NO_CELL)
        return stage;
    stage->title = lineage_title_of_cell(population);
    for (size_t role = TARGET; role < PARENT_COUNT; role++)
        describe_value(population->genome, stage,
                       name_member(letters[role], place_of(population, parents[role])).text,
                       parents[role]);
    return stage;
}

struct operation_stage *lineage_cross(struct population *population)
{
    struct genome *genome = population->genome;
    struct operation *operation = operation_of(population);
    size_t crossed = 0;
    for (size_t cell = 0; cell < genome->puzzle->cell_count; cell++)
        crossed += operation->touched[cell];

    struct operation_stage *stage = lineage_add_breeding(operation, "cross");
    stage_add_number(stage, "cells crossed", crossed, "")->stands_out = true;
    stage_add_number(stage, "cells changed", describe_child(genome, genome->genes), "");
    stage_say(stage, "The child is the target, with %s taken from the mutant.",
              describe_count(crossed, "cell").text);
    return stage;
}

void lineage_pick_couple(struct population *population, size_t mother, size_t father,
                         const char *how)
{
    lineage_begin(population, mother, 'm');
    lineage_add_role(population, 'f', father);
    struct operation_stage *stage = lineage_add_costs(population, "pick", false);
    lineage_add_member(population, stage, "mother", mother);
    lineage_add_member(population, stage, "father", father);
    if (mother == father)
        stage_say(stage, "By chance, member %zu is picked as both parents.", mother + 1);
    else
        stage_say(stage, "Members %zu and %zu are the parents, %s.", mother + 1, father + 1, how);
}

void lineage_breed(struct population *population, size_t crossed)
{
    size_t mutated = describe_child(population->genome, population->genome->genes);
    touch_changes(population);
    struct operation_stage *stage = lineage_add_breeding(operation_of(population), "breed");
    stage->title = name_printf("Cells changed");
    stage_add_number(stage, "by crossover", crossed, "");
    stage_add_number(stage, "by mutation", mutated, "");
    stage_say(stage, "The child copies its mother; its father's genes change %s, and mutation %zu.",
              describe_count(crossed, "cell").text, mutated);
}

static const char *const guides[MEMORIES_FOLLOWED] = {"its own best", "its group's best",
                                                      "the swarm's best"};

static void aim(struct population *population, const struct memory *memories)
{
    struct operation *operation = operation_of(population);
    size_t particle = memories[0].particle;
    lineage_begin(population, particle, TARGET_MARK);
    lineage_add_role(population, 'g', memories[1].particle);
    lineage_add_role(population, 's', memories[2].particle);

    struct operation_stage *stage = lineage_add_costs(population, "aim", false);
    stage_add_number(stage, name_printf("particle %zu", particle + 1).text, operation->parent_cost,
                     "")
        ->stands_out = true;
    for (size_t i = 0; i < MEMORIES_FOLLOWED; i++)
        stage_add_number(stage, guides[i], memories[i].cost,
                         name_printf("trust %.2f", memories[i].trust).text);
    stage_say(stage,
              "Particle %zu (▲) is drawn to its own best, its group's (g) and the swarm's (s), as "
              "it trusts each.",
              particle + 1);
}

struct operation_stage *lineage_fly(struct population *population,
                                    const struct memory memories[MEMORIES_FOLLOWED])
{
    struct genome *genome = population->genome;
    size_t particle = memories[0].particle;
    aim(population, memories);
    describe_child(genome, genome->genes);
    size_t changes = touch_changes(population);

    struct operation_stage *stage = lineage_add_breeding(operation_of(population), "move");
    if (!changes) {
        stage_say(stage, "This time, the particle's move changes no cell.");
        return stage;
    }
    stage->title = lineage_title_of_cell(population);
    for (size_t i = 0; i < MEMORIES_FOLLOWED; i++)
        describe_value(genome, stage, guides[i], memories[i].genes);
    describe_value(genome, stage, "the particle had", population->members[particle].genes);
    describe_value(genome, stage, "and now has", genome->genes);
    stage->lines[stage->line_count - 1].stands_out = true;
    stage_say(stage, "The particle moves, which changes %s.", describe_count(changes, "cell").text);
    return stage;
}

static struct operation_stage *judge(struct population *population, const char *role, size_t rival,
                                     bool wins)
{
    struct operation *operation = operation_of(population);
    operation->accepted = wins;
    struct operation_stage *stage = lineage_add_costs(population, "select", true);
    struct stage_line *old = lineage_add_member(population, stage, role, rival);
    old->remark = name_printf("%s", wins ? "goes" : "stays");
    old->stands_out = !wins;
    stage_add_number(stage, "child", operation->child_cost, wins ? "stays" : "goes")->stands_out =
        wins;
    return stage;
}

static const char *compare(size_t cost, size_t rival)
{
    if (cost == rival)
        return "as fit as";
    return cost < rival ? "fitter than" : "less fit than";
}

void lineage_judge_contest(struct population *population, size_t child, bool wins)
{
    const struct operation *operation = operation_of(population);
    stage_say(judge(population, letters[TARGET], child, wins),
              "The child is %s the target, and %s.",
              compare(operation->child_cost, operation->parent_cost),
              wins ? "takes its place in the next generation" : "is dropped");
}

void lineage_judge_no_worse(struct population *population, size_t child)
{
    lineage_judge_contest(population, child,
                          population->children[child].cost <= population->members[child].cost);
}

/* How many members would follow this one, were they sorted. */
static size_t count_weaker(const struct population *population, size_t member)
{
    size_t cost = population->members[member].cost;
    size_t weaker = 0;
    for (size_t i = 0; i < population->size; i++)
        weaker += population->members[i].cost > cost ||
                  (population->members[i].cost == cost && i > member);
    return weaker;
}

void lineage_judge_replacement(struct population *population, size_t child)
{
    size_t loser = population->size - 1;
    while (count_weaker(population, loser) != child)
        loser--;
    lineage_add_role(population, 'x', loser);
    stage_say(
        judge(population, "weak", loser, true),
        "Fitter or not, the child replaces member %zu (x), one of the weakest %zu, in the next "
        "generation.",
        loser + 1, population->brood);
}

void lineage_judge_particle(struct population *population, size_t particle, size_t own_best)
{
    struct operation *operation = operation_of(population);
    bool remembered = operation->child_cost <= own_best;
    operation->accepted = true;
    struct operation_stage *stage = lineage_add_costs(population, "select", true);
    stage_add_number(stage, "before the move", operation->parent_cost, "");
    stage_add_number(stage, guides[0], own_best, remembered ? "forgotten" : "remembered");
    stage_add_number(stage, "now", operation->child_cost, remembered ? "remembered" : "")
        ->stands_out = true;
    stage_say(stage, "Particle %zu keeps its new board, %s.", particle + 1,
              remembered ? "and remembers it as its best" : "though it remembers a fitter one");
}

void lineage_judge_copy(struct population *population, size_t child)
{
    stage_say(judge(population, "parent", child, true),
              "Fitter or not, the copy takes the place of member %zu.", child + 1);
}
