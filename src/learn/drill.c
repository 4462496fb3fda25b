#include "learn/drill.h"

#include <math.h>
#include <stdlib.h>

#include "exact/exact.h"
#include "learn/drill_position.h"
#include "learn/drill_set.h"
#include "rules/engine.h"
#include "rules/hint.h"

/* A drill this far from the rating asked for is half as likely as one that is just on it. */
static const double half_chance_gap = 100;

void drill_free(struct drill *drill)
{
    step_free(&drill->step);
    grid_free(&drill->grid);
    free(drill->solution);
    puzzle_free(drill->puzzle);
    *drill = (struct drill){0};
}

bool drill_needs_marks(enum kind kind, enum technique technique)
{
    if (technique == TECHNIQUE_HIDDEN_SINGLE || technique == TECHNIQUE_NAKED_SINGLE)
        return !kinds[kind].has_lines;
    return !technique_is_plain(technique) && technique != TECHNIQUE_SOLE_COMBINATION &&
           technique != TECHNIQUE_CROSSING && technique != TECHNIQUE_CAGE_AGAINST_LINES &&
           technique != TECHNIQUE_ONE_INNIE;
}

size_t drill_count(const struct drill_set *set, enum technique technique)
{
    return set->drills[technique].count;
}

static bool find_answer(struct drill *drill, struct budget *budget)
{
    struct engine *engine = engine_new(&drill->grid, true, budget);
    struct rung rung = {.technique = drill->technique};
    bool found = engine_next(engine, (struct ladder){&rung, 1}, &drill->step);
    engine_free(engine);
    if (found && !drill->marks)
        hint_cite_values(&drill->grid, &drill->step, budget);
    return found;
}

static bool build(const struct drill_set *set, const struct drill_line *line, struct drill *drill,
                  struct error *error)
{
    size_t number;
    drill->rating = line->rating;
    drill->puzzle = drill_set_puzzle(set, line, &number, error);
    if (!drill->puzzle)
        return false;

    struct budget budget = {0};
    struct error cause;
    drill->solution = xcalloc(drill->puzzle->cell_count, sizeof *drill->solution);
    if (exact_solve(drill->puzzle, &budget, drill->solution, &cause) != VERDICT_UNIQUE)
        return drill_set_fault(set, line->line, cause.message, error);
    if (!drill_position_read(line->position, drill->puzzle, drill->solution, &drill->grid,
                             &drill->marks))
        return drill_set_fault(set, line->line, "the position is not one of this puzzle", error);
    return find_answer(drill, &budget) ||
           drill_set_fault(set, line->line, "the technique does not apply in this position", error);
}

bool drill_open(const struct drill_set *set, enum technique technique, size_t index,
                struct drill *drill, struct error *error)
{
    const drill_line_list *lines = &set->drills[technique];
    if (lines->count == 0)
        return error_set(error, 0, "%s has no drills for %s", set->name, techniques[technique].id);

    struct drill opened = {.technique = technique, .index = index % lines->count};
    if (!build(set, &lines->items[opened.index], &opened, error)) {
        drill_free(&opened);
        return false;
    }
    drill_free(drill);
    *drill = opened;
    return true;
}

bool drill_open_near(const struct drill_set *set, double rating, drill_filter *allows,
                     void *context, struct rng *rng, struct drill *drill, struct error *error)
{
    /* The lowest cost wins. With Gumbel's noise in it, that is a draw weighted by a bell curve,
     * which still gives the nearest where every weight would round to nothing. */
    enum technique chosen = TECHNIQUE_COUNT;
    size_t chosen_index = 0;
    double lowest = 0;
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        for (size_t index = 0; index < drill_count(set, technique); index++) {
            if (allows && !allows(technique, index, context))
                continue;
            double gap = (set->drills[technique].items[index].rating - rating) / half_chance_gap;
            double cost = gap * gap + log2(-log(1 - rng_real(rng)));
            if (chosen == TECHNIQUE_COUNT || cost < lowest) {
                chosen = technique;
                chosen_index = index;
                lowest = cost;
            }
        }
    }
    if (chosen != TECHNIQUE_COUNT)
        return drill_open(set, chosen, chosen_index, drill, error);
    return allows ? drill_open_near(set, rating, NULL, NULL, rng, drill, error)
                  : error_set(error, 0, "%s has no drills", set->name);
}

struct puzzle *drill_whole_puzzle(const struct drill_set *set, enum technique technique,
                                  size_t index, struct error *error)
{
    const drill_line_list *lines = &set->wholes[technique];
    if (lines->count > 0)
        return drill_set_puzzle(set, &lines->items[index % lines->count], &(size_t){0}, error);
    error_set(error, 0, "%s has no whole puzzle for %s", set->name, techniques[technique].id);
    return NULL;
}
