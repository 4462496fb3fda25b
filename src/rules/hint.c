#include "rules/hint.h"

#include <stdlib.h>

#include "rules/argument.h"
#include "rules/near.h"
#include "rules/path.h"
#include "rules/premises.h"

enum {
    MOST_WEIGHED = 400, /* steps of one technique, in search of the most effective */
    MOST_CHAINS = 8,    /* of one technique, in search of the nearest */
};

/* A step whose grade is higher by more than this is not of about equal ease. */
static const double grade_margin = 0.35;

struct hint_choice {
    const struct grid *grid;
    size_t cursor;
    struct step *best;
    size_t room; /* for more steps of this technique */
    double top_grade;
};

static bool is_nearer(const struct hint_choice *choice, const struct step *step)
{
    const struct puzzle *puzzle = choice->grid->puzzle;
    return near_cost(puzzle, choice->cursor, step) <
           near_cost(puzzle, choice->cursor, choice->best);
}

static bool take_if_more_effective(const struct step *step, void *context)
{
    struct hint_choice *choice = context;
    size_t removed = step_candidates_removed(step, choice->grid);
    size_t to_beat = step_candidates_removed(choice->best, choice->grid);
    if (removed > to_beat || (removed == to_beat && is_nearer(choice, step)))
        step_copy(choice->best, step);
    return --choice->room == 0;
}

static bool take_if_nearer(const struct step *step, void *context)
{
    struct hint_choice *choice = context;
    bool as_easy = technique_is_plain(step->technique) || step->grade <= choice->top_grade;
    if (as_easy && is_nearer(choice, step))
        step_copy(choice->best, step);
    return --choice->room == 0;
}

static bool is_a_single(enum technique technique)
{
    return technique_is_plain(technique) && technique != TECHNIQUE_SIMPLE_FILTER;
}

/* The singles compete with each other; any other technique only with itself. */
static void prefer_nearest(struct engine *engine, size_t cursor, struct step *step)
{
    const struct grid *grid = engine_grid(engine);
    struct ladder ladder = ladders[grid->puzzle->kind];
    enum technique easiest = step->technique;
    struct hint_choice choice = {grid, cursor, step, 0, step->grade + grade_margin};
    if (cursor == NO_CELL || technique_is_last_resort(easiest))
        return;
    for (size_t i = ladder_place(ladder, easiest); i < ladder.count; i++) {
        enum technique technique = ladder.rungs[i].technique;
        choice.room = step->links.count ? MOST_CHAINS : SIZE_MAX;
        if (technique == easiest || (is_a_single(technique) && is_a_single(easiest)))
            engine_scan(engine, technique, take_if_nearer, &choice);
    }
}

/* Chains and trials remove little for their length, and compete only if nothing easier applies. */
static void prefer_most_effective(struct engine *engine, size_t cursor, struct step *step)
{
    const struct grid *grid = engine_grid(engine);
    enum kind kind = grid->puzzle->kind;
    enum level level = ladder_level(kind, step->technique);
    if (step->technique == TECHNIQUE_SIMPLE_FILTER || level == LEVEL_EXTREME) {
        prefer_nearest(engine, cursor, step);
        return;
    }
    struct ladder ladder = ladder_up_to(kind, MAX(level, LEVEL_HARD));
    struct hint_choice choice = {.grid = grid, .cursor = cursor, .best = step};
    for (size_t i = ladder_place(ladder, step->technique); i < ladder.count; i++) {
        choice.room = MOST_WEIGHED;
        engine_scan(engine, ladder.rungs[i].technique, take_if_more_effective, &choice);
    }
}

/* The reasons of a set, a pattern or a chain are its own cells, and its sentence names them so. */
static bool may_cite_values(enum technique technique)
{
    return technique < TECHNIQUE_NAKED_PAIR ||
           (technique > TECHNIQUE_NESTED_TRIAL && technique < TECHNIQUE_CROWDED_NEIGHBOURS);
}

void hint_cite_values(const struct grid *grid, struct step *step, struct budget *budget)
{
    cell_digits_list placed = {0};
    if (may_cite_values(step->technique))
        premises_placed(grid, step, budget, &placed);
    LIST_EACH (value, placed)
        step_add_digits(&step->reasons, value->cell, value->digits);
    free(placed.items);
}

static void cite_placed_values(const struct grid *start, struct budget *budget, step_list *steps)
{
    struct grid grid = grid_clone(start);
    LIST_EACH (step, *steps) {
        hint_cite_values(&grid, step, budget);
        step_apply(step, &grid);
    }
    grid_free(&grid);
}

bool hint_find(const struct grid *grid, const uint8_t *solution, enum hint_mode mode, size_t cursor,
               struct budget *budget, step_list *steps)
{
    steps_free(steps);
    if (mode == HINT_TOWARDS_A_VALUE) {
        if (argument_find(grid, solution, cursor, budget, steps))
            cite_placed_values(grid, budget, steps);
        return steps->count > 0 && !budget->exhausted;
    }

    struct engine *engine = engine_new(grid, true, budget);
    struct step step = {0};
    if (path_next(engine, solution, budget, &step)) {
        (mode == HINT_SIMPLEST ? prefer_nearest : prefer_most_effective)(engine, cursor, &step);
        steps_add(steps, &step);
    }
    step_free(&step);
    engine_free(engine);
    return steps->count > 0 && !budget->exhausted;
}
