#include "rules/premises.h"

#include <stdlib.h>
#include <string.h>

#include "rules/engine.h"

struct match {
    const struct step *model;
    struct step *found;
};

/* A chain or a trial may take another way to the same end. */
static bool looks_in_same_groups(const struct step *a, const struct step *b)
{
    return a->links.count > 0 ||
           (a->groups.count == b->groups.count &&
            (a->groups.count == 0 || memcmp(a->groups.items, b->groups.items,
                                            a->groups.count * sizeof *a->groups.items) == 0));
}

static bool includes(const cell_digits_list *whole, const cell_digits_list *part)
{
    LIST_EACH (item, *part) {
        if (item->digits & ~step_digits_at(whole, item->cell))
            return false;
    }
    return true;
}

static bool take_if_alike(const struct step *step, void *context)
{
    const struct match *match = context;
    const struct step *model = match->model;
    bool alike = looks_in_same_groups(model, step) &&
                 (model->placements.count
                      ? includes(&step->placements, &model->placements)
                      : step->placements.count == 0 && includes(&step->removals, &model->removals));
    if (alike && match->found)
        step_copy(match->found, step);
    return alike;
}

/* A technique that looks at one group at a time need look only at the step's own. */
static bool holds_in_its_groups(const struct grid *grid, struct match *match, struct budget *budget)
{
    const struct step *step = match->model;
    const struct technique_info *info = &techniques[step->technique];
    struct scan scan = {.puzzle = grid->puzzle,
                        .grid = grid,
                        .unique = true,
                        .budget = budget,
                        .size = info->size,
                        .variant = info->variant,
                        .step.technique = step->technique,
                        .visit = take_if_alike,
                        .context = match};
    bool holds = false;
    LIST_EACH (index, step->groups) {
        const struct group *group = &grid->puzzle->groups[*index];
        holds = holds || (budget_spend(budget, group->size) && info->find_in(&scan, group));
    }
    step_free(&scan.step);
    return holds;
}

bool premises_hold(const struct grid *grid, const struct step *step, struct budget *budget,
                   struct step *found)
{
    struct match match = {step, found};
    if (techniques[step->technique].find_in)
        return holds_in_its_groups(grid, &match, budget);
    struct engine *engine = engine_new(grid, true, budget);
    bool holds = engine_seek(engine, step, take_if_alike, &match);
    engine_free(engine);
    return holds && !budget->exhausted;
}

digit_set *premises_guess(const struct puzzle *puzzle, const struct step *step)
{
    digit_set *wanted = xcalloc(puzzle->cell_count, sizeof *wanted);
    if (step->technique == TECHNIQUE_NAKED_SINGLE) {
        wanted[step->placements.items[0].cell] = puzzle->digits;
        return wanted;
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
    LIST_EACH (link, step->links) {
        if (link->cell != NO_CELL)
            wanted[link->cell] = puzzle->digits;
    }
    return wanted;
}

/* With the premises that are needed, and the first `count` of the others. */
static bool holds_with(const struct grid *grid, const struct step *step,
                       const premise_list *premises, size_t count, struct budget *budget)
{
    struct grid tried = grid_clone(grid);
    for (size_t i = 0; i < premises->count; i++) {
        const struct premise *premise = &premises->items[i];
        for (size_t r = 0; (i < count || premise->needed) && r < premise->count; r++)
            tried.candidates[premise->removals[r].cell] &= ~premise->removals[r].digits;
    }
    bool holds = premises_hold(&tried, step, budget, NULL);
    grid_free(&tried);
    return holds;
}

/* The last premise of the shortest run that is enough is needed; then look before it. */
void premises_sift(const struct grid *grid, const struct step *step, premise_list *premises,
                   struct budget *budget, uint64_t until)
{
    size_t enough = premises->count;
    while (enough > 0 && budget->spent < until) {
        if (holds_with(grid, step, premises, 0, budget))
            return;
        size_t too_few = 0;
        while (too_few + 1 < enough && budget->spent < until) {
            size_t middle = (too_few + enough + 1) / 2;
            if (holds_with(grid, step, premises, middle, budget))
                enough = middle;
            else
                too_few = middle;
        }
        premises->items[--enough].needed = true;
    }
    while (enough > 0)
        premises->items[--enough].needed = true;
}

/* Those of a placed value's removals that are among the `wanted`. */
static cell_digits_list exclusions_by(const struct grid *grid, size_t cell, const digit_set *wanted)
{
    cell_digits_list exclusions = {0};
    FOR_EACH_GROUP_OF (group, grid->puzzle, cell) {
        FOR_EACH_CELL (peer, group) {
            if (group->distinct && !grid->values[peer])
                step_add_digits(&exclusions, peer, wanted[peer] & digit_bit(grid->values[cell]));
        }
    }
    return exclusions;
}

/* The values that count in a clue's arithmetic, or that the step cites itself. */
static void add_plainly_used(const struct grid *grid, const struct step *step,
                             cell_digits_list *placed)
{
    LIST_EACH (reason, step->reasons)
        step_add_digits(placed, reason->cell, digit_bit(grid->values[reason->cell]));
    LIST_EACH (index, step->groups) {
        const struct group *group = &grid->puzzle->groups[*index];
        bool counts = step->technique == TECHNIQUE_FULL_HOUSE ||
                      (group_has_clue(group) && !technique_is_plain(step->technique));
        FOR_EACH_CELL (cell, group) {
            if (counts)
                step_add_digits(placed, cell, digit_bit(grid->values[cell]));
        }
    }
}

void premises_placed(const struct grid *grid, const struct step *step, struct budget *budget,
                     cell_digits_list *placed)
{
    add_plainly_used(grid, step, placed);
    if (step->links.count > 0 || step->technique == TECHNIQUE_REVEAL ||
        step->technique == TECHNIQUE_SIMPLE_FILTER)
        return;

    /* Start from a board on which only the values listed so far have had their effect. */
    size_t cells = grid->puzzle->cell_count;
    digit_set *wanted = premises_guess(grid->puzzle, step);
    cell_digits_list *exclusions = xcalloc(cells, sizeof *exclusions);
    struct grid bare = grid_clone(grid);
    premise_list premises = {0};
    for (size_t cell = 0; cell < cells; cell++) {
        wanted[cell] &= ~grid->candidates[cell];
        LIST_EACH (value, *placed) {
            if (wanted[cell] && puzzle_are_peers(grid->puzzle, cell, value->cell))
                wanted[cell] &= ~value->digits;
        }
    }
    for (size_t cell = 0; cell < cells; cell++) {
        if (grid->values[cell])
            exclusions[cell] = exclusions_by(grid, cell, wanted);
        LIST_EACH (exclusion, exclusions[cell])
            bare.candidates[exclusion->cell] |= exclusion->digits;
        if (exclusions[cell].count > 0)
            LIST_PUSH(premises, (struct premise){exclusions[cell].items, exclusions[cell].count,
                                                 cell, false});
    }
    premises_sift(&bare, step, &premises, budget, UINT64_MAX);
    LIST_EACH (premise, premises) {
        if (premise->needed)
            step_add_digits(placed, premise->source, digit_bit(grid->values[premise->source]));
        free(exclusions[premise->source].items);
    }
    free(premises.items);
    grid_free(&bare);
    free(exclusions);
    free(wanted);
}
