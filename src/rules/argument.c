/* The search goes in rounds. Each finds all the everyday steps of one position, and makes all their
 * removals at once. Each placement that turns up is traced back to the removals that it needs. */
#include "rules/argument.h"

#include <limits.h>
#include <stdlib.h>

#include "rules/near.h"
#include "rules/path.h"
#include "rules/trail.h"

enum {
    MOST_GOALS = 16,      /* traced back in one round */
    MOST_HARD_STEPS = 16, /* taken in one round */
    /* Work, as a budget counts it */
    WORK_TO_COMPARE = 60000,
    WORK_TO_HURRY = 100000,
    WORK_TO_TRIM = 3000000,
    WORK_TO_TIGHTEN = 150000,
};

struct argument_search {
    const struct puzzle *puzzle;
    size_t cursor;
    struct engine *engine; /* at the trail's end */
    struct trail trail;
    step_list goals, removals; /* of this round */
    size_t room;               /* for more of those */
    step_list *best;
    int best_cost;
    uint64_t compare_until, hurry_from;
};

static bool collect(const struct step *step, void *context)
{
    struct argument_search *search = context;
    steps_add(step->placements.count ? &search->goals : &search->removals, step);
    return --search->room == 0;
}

static void collect_level(struct argument_search *search, enum level level)
{
    struct ladder ladder = ladder_up_to(search->puzzle->kind, level);
    search->room = SIZE_MAX;
    for (size_t i = 0; i < ladder.count; i++) {
        if (ladder.rungs[i].level == level)
            engine_scan(search->engine, ladder.rungs[i].technique, collect, search);
    }
}

/* One hard step that places a value is less to read than several easier ones. */
static void collect_hard_placements(struct argument_search *search)
{
    step_list everyday = search->removals;
    search->removals = (step_list){0};
    collect_level(search, LEVEL_HARD);
    steps_free(&search->removals);
    search->removals = everyday;
}

/* Each round that needs a chain or a trial first tries every easier technique in vain. So once the
 * search has grown long, it takes several of those at a time too. */
static bool comes_with_its_like(const struct argument_search *search, enum technique technique)
{
    if (technique == TECHNIQUE_NESTED_TRIAL || technique == TECHNIQUE_REVEAL)
        return false;
    return ladder_level(search->puzzle->kind, technique) <= LEVEL_HARD ||
           search->trail.budget->spent >= search->hurry_from;
}

/* Where the everyday steps run out: the easiest of the rest. */
static void collect_harder(struct argument_search *search, const uint8_t *solution)
{
    struct step step = {0};
    search->room = MOST_HARD_STEPS;
    if (path_next(search->engine, solution, search->trail.budget, &step)) {
        if (comes_with_its_like(search, step.technique))
            engine_scan(search->engine, step.technique, collect, search);
        else
            collect(&step, search);
    }
    step_free(&step);
}

static int cost_of(const struct argument_search *search, const step_list *argument)
{
    int cost = near_distance(search->puzzle, search->cursor, steps_last(argument));
    LIST_EACH (step, *argument)
        cost += near_difficulty(search->puzzle, step);
    return cost;
}

static void consider(struct argument_search *search, const struct step *goal)
{
    step_list *best = search->best;
    step_list argument = {0};
    search->trail.until = search->trail.budget->spent + WORK_TO_TRIM;
    if (search->trail.steps.count == 0 || goal->technique == TECHNIQUE_REVEAL)
        steps_add(&argument, goal);
    else if (!trail_argue(&search->trail, goal, best->count ? best->count : SIZE_MAX, &argument))
        return;

    int cost = cost_of(search, &argument);
    bool better = best->count == 0 || argument.count < best->count ||
                  (argument.count == best->count && cost < search->best_cost);
    steps_free(better ? best : &argument);
    if (better) {
        *best = argument;
        search->best_cost = cost;
    }
}

static bool may_go_on(const struct argument_search *search)
{
    const struct budget *budget = search->trail.budget;
    return !budget->exhausted &&
           (search->best->count == 0 || budget->spent < search->compare_until);
}

/* The most promising first, since there may not be time for all. */
static void consider_goals(struct argument_search *search)
{
    step_list *goals = &search->goals;
    int *costs = xcalloc(goals->count + 1, sizeof *costs);
    for (size_t i = 0; i < goals->count; i++)
        costs[i] = near_cost(search->puzzle, search->cursor, &goals->items[i]);
    for (size_t tried = 0; tried < MIN(goals->count, MOST_GOALS) && may_go_on(search); tried++) {
        size_t next = 0;
        for (size_t i = 0; i < goals->count; i++)
            next = costs[i] < costs[next] ? i : next;
        costs[next] = INT_MAX;
        consider(search, &goals->items[next]);
    }
    free(costs);
}

static void make_removals(struct argument_search *search)
{
    size_t basis = search->trail.steps.count;
    LIST_EACH (step, search->removals) {
        steps_add(&search->trail.steps, step);
        LIST_PUSH(search->trail.bases, basis);
        engine_apply(search->engine, step);
    }
}

bool argument_find(const struct grid *grid, const uint8_t *solution, size_t cursor,
                   struct budget *budget, step_list *argument)
{
    struct argument_search search = {
        .puzzle = grid->puzzle,
        .cursor = cursor,
        .engine = engine_new(grid, true, budget),
        .trail = {.start = grid, .budget = budget},
        .best = argument,
        .compare_until = budget->spent + WORK_TO_COMPARE,
        .hurry_from = budget->spent + WORK_TO_HURRY,
    };
    /* A placement that first turns up in the nth round takes at least n steps. */
    bool moving = true;
    for (size_t round = 1;
         moving && may_go_on(&search) && (argument->count == 0 || round < argument->count);
         round++) {
        collect_level(&search, LEVEL_EASY);
        if (round > 1 || search.goals.count == 0)
            collect_level(&search, LEVEL_MEDIUM);
        if (round == 1 && search.goals.count == 0)
            collect_hard_placements(&search);
        if (search.goals.count + search.removals.count + argument->count == 0)
            collect_harder(&search, solution);
        consider_goals(&search);
        if (argument->count != 1)
            make_removals(&search);
        moving = search.removals.count > 0;
        steps_free(&search.goals);
        steps_free(&search.removals);
    }
    search.trail.until = budget->spent + WORK_TO_TIGHTEN;
    if (argument->count > 2)
        trail_tighten(&search.trail, argument);
    steps_free(&search.trail.steps);
    free(search.trail.bases.items);
    engine_free(search.engine);
    return argument->count > 0 && !budget->exhausted;
}
