#include "rules/hint.h"

#include <stdlib.h>

#include "rules/path.h"

enum {
    MOST_WEIGHED = 400,   /* steps of one technique, in search of the most effective */
    MOST_LOOKAHEAD = 600, /* removals, in search of a placement */
};

struct most_effective {
    const struct grid *grid;
    struct step *best;
    size_t best_removed;
    size_t weighed;
};

static bool weigh(const struct step *step, void *context)
{
    struct most_effective *choice = context;
    size_t removed = step_candidates_removed(step, choice->grid);
    if (removed > choice->best_removed) {
        choice->best_removed = removed;
        step_copy(choice->best, step);
    }
    return ++choice->weighed == MOST_WEIGHED;
}

/* Chains and trials remove little for their length, and compete only if nothing easier applies. */
static void prefer_most_effective(struct engine *engine, struct step *step)
{
    const struct grid *grid = engine_grid(engine);
    enum kind kind = grid->puzzle->kind;
    enum level level = ladder_level(kind, step->technique);
    if (step->technique == TECHNIQUE_SIMPLE_FILTER || level == LEVEL_EXTREME)
        return;

    struct ladder ladder = ladder_up_to(kind, MAX(level, LEVEL_HARD));
    struct most_effective choice = {grid, step, step_candidates_removed(step, grid), 0};
    for (size_t i = ladder_place(ladder, step->technique); i < ladder.count; i++) {
        choice.weighed = 0;
        engine_scan(engine, ladder.rungs[i].technique, weigh, &choice);
    }
}

/* Notes the candidates whose absence a step may rest on. */
static void want_premises(const struct puzzle *puzzle, const struct step *step, digit_set *wanted)
{
    if (step->technique == TECHNIQUE_NAKED_SINGLE) {
        wanted[step->placements.items[0].cell] = puzzle->digits;
        return;
    }
    LIST_EACH (index, step->groups) {
        const struct group *group = &puzzle->groups[*index];
        FOR_EACH_CELL (cell, group)
            wanted[cell] |= group->house && is_single(step->digits) ? step->digits : puzzle->digits;
    }
    LIST_EACH (reason, step->reasons) {
        if (!is_single(step->digits))
            wanted[reason->cell] = puzzle->digits;
    }
}

static bool removes_any(const struct step *step, const digit_set *wanted)
{
    LIST_EACH (removal, step->removals) {
        if (removal->digits & wanted[removal->cell])
            return true;
    }
    return false;
}

/* The earliest of these steps that the last of them depends on. */
static const struct step *first_needed(const struct puzzle *puzzle, const struct step *steps,
                                       size_t count)
{
    digit_set *wanted = xcalloc(puzzle->cell_count, sizeof *wanted);
    const struct step *first = &steps[count - 1];
    want_premises(puzzle, first, wanted);
    for (size_t i = count - 1; i-- > 0;) {
        if (removes_any(&steps[i], wanted)) {
            first = &steps[i];
            want_premises(puzzle, first, wanted);
        }
    }
    free(wanted);
    return first;
}

struct match {
    const struct step *model;
    struct step *found;
};

static bool take_if_alike(const struct step *step, void *context)
{
    const struct match *match = context;
    bool alike = false;
    LIST_EACH (removal, step->removals)
        alike = alike || (step_digits_at(&match->model->removals, removal->cell) & removal->digits);
    if (alike)
        step_copy(match->found, step);
    return alike;
}

/* Looks ahead to the next placement, and swaps the step for the first removal that it needs. That
 * is found afresh in the present position, so a wrong guess at what is needed does no harm. */
static void prefer_what_leads_on(struct engine *engine, struct budget *budget, struct step *step)
{
    const struct grid *grid = engine_grid(engine);
    struct ladder ladder = ladder_up_to(grid->puzzle->kind, LEVEL_HARD);
    struct engine *ahead = engine_new(grid, true, budget);
    struct step *steps = xcalloc(MOST_LOOKAHEAD, sizeof *steps);
    size_t count = 0;
    bool placed = false;
    while (!placed && count < MOST_LOOKAHEAD && engine_next(ahead, ladder, &steps[count])) {
        placed = steps[count].placements.count > 0;
        engine_apply(ahead, &steps[count++]);
    }
    if (placed) {
        const struct step *first = first_needed(grid->puzzle, steps, count);
        engine_scan(engine, first->technique, take_if_alike, &(struct match){first, step});
    }
    for (size_t i = 0; i < MOST_LOOKAHEAD; i++)
        step_free(&steps[i]);
    free(steps);
    engine_free(ahead);
}

bool hint_find(const struct grid *grid, const uint8_t *solution, enum hint_mode mode, size_t cursor,
               struct budget *budget, step_list *steps)
{
    (void)cursor;
    steps_free(steps);
    LIST_PUSH(*steps, (struct step){0});
    struct step *step = steps->items;
    struct engine *engine = engine_new(grid, true, budget);
    bool found = path_next(engine, solution, budget, step);
    if (found && mode == HINT_MOST_EFFECTIVE)
        prefer_most_effective(engine, step);
    else if (found && mode == HINT_TOWARDS_A_VALUE && step->placements.count == 0 &&
             step->technique != TECHNIQUE_SIMPLE_FILTER)
        prefer_what_leads_on(engine, budget, step);
    engine_free(engine);
    return found && !budget->exhausted;
}
