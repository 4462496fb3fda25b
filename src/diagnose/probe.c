#include "diagnose/probe.h"

#include <stdlib.h>

#include "base/share.h"
#include "exact/exact.h"
#include "puzzle/combo_list.h"
#include "puzzle/grid.h"

struct probe probe_new(const struct draft *draft, const struct puzzle *original,
                       struct budget *budget)
{
    return (struct probe){
        .draft = draft,
        .original = original,
        .budget = budget,
        .puzzle = draft_build(draft, &(struct error){0}),
        .anything = pairing_of((struct relation){RELATION_SUM, 0, true}, original->max_digit),
        .first = xcalloc(original->cell_count, sizeof(uint8_t)),
        .second = xcalloc(original->cell_count, sizeof(uint8_t)),
    };
}

void probe_free(struct probe *probe)
{
    puzzle_free(probe->puzzle);
    free(probe->first);
    free(probe->second);
}

static struct group *set_clue(struct probe *probe, struct clue_ref clue, enum operator_sign op,
                              struct target target)
{
    struct group *group = &probe->puzzle->groups[clue.index];
    free(group->combos.items);
    free(group->target.huge);
    group->op = op;
    group->target = target;
    group->combos = (struct combo_list){0};
    return group;
}

void probe_lift(struct probe *probe, struct clue_ref clue, bool lifted)
{
    if (clue.sort == CLUE_GIVEN) {
        probe->puzzle->givens[clue.index] = lifted ? 0 : probe->original->givens[clue.index];
    } else if (clue.sort == CLUE_MARK) {
        probe->puzzle->cells[clue.index].allowed =
            lifted ? probe->original->digits : probe->original->cells[clue.index].allowed;
    } else if (clue.sort == CLUE_RELATION) {
        const struct group *was = &probe->original->groups[clue.index];
        probe->puzzle->groups[clue.index].pairing = lifted ? &probe->anything : was->pairing;
        probe->puzzle->groups[clue.index].distinct = !lifted && was->distinct;
    } else if (lifted) {
        set_clue(probe, clue, OP_NONE, (struct target){0});
    } else {
        const struct group *was = &probe->original->groups[clue.index];
        struct group *group = set_clue(probe, clue, was->op, target_copy(&was->target));
        group->combos = was->combos;
        if (was->combos.items)
            group->combos.items =
                xmemdup(was->combos.items, was->combos.count, sizeof *was->combos.items);
    }
}

void probe_change(struct probe *probe, struct clue_ref clue, enum operator_sign op, uint64_t value)
{
    if (clue.sort == CLUE_GIVEN) {
        probe->puzzle->givens[clue.index] = (uint8_t)value;
        return;
    }
    struct group *group = set_clue(probe, clue, op, clue_target(value));
    group->combos = combo_list_for(probe->puzzle, group);
}

enum verdict probe_solve(struct probe *probe, const struct puzzle *puzzle, enum effort effort)
{
    if (!budget_check(probe->budget))
        return VERDICT_TIMEOUT;
    struct budget share = share_of(probe->budget, effort * puzzle->cell_count);
    enum verdict verdict = exact_solve_twice(puzzle, &share, probe->first, probe->second, NULL);
    share.spent += puzzle->group_count;
    share_charge(probe->budget, &share);
    return verdict;
}

bool probe_propagate(struct probe *probe, struct propagator *state)
{
    struct grid grid = grid_new(probe->puzzle);
    *state = propagator_new(probe->puzzle, grid.candidates);
    grid_free(&grid);
    state->budget = probe->budget;
    bool consistent = propagator_run(state) || budget_is_interrupted(probe->budget);
    budget_spend(probe->budget, state->work);
    return consistent;
}
