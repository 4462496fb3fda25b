#include "rules/engine.h"

#include <stdlib.h>

#include "puzzle/arrange.h"
#include "rules/fillings.h"
#include "rules/region.h"

struct engine {
    struct grid grid;
    struct scan scan;
    /* For each technique, the groups in which it has found nothing since they last changed. */
    bool *quiet;
};

struct engine *engine_new(const struct grid *grid, bool unique, struct budget *budget)
{
    struct engine *engine = xcalloc(1, sizeof *engine);
    engine->grid = grid_clone(grid);
    engine->scan = (struct scan){
        .puzzle = grid->puzzle, .grid = &engine->grid, .unique = unique, .budget = budget};
    engine->quiet = xcalloc(TECHNIQUE_COUNT * grid->puzzle->group_count, sizeof *engine->quiet);
    return engine;
}

struct engine *engine_at_start(const struct puzzle *puzzle, bool unique, struct budget *budget)
{
    struct grid start = grid_from_marks(puzzle, puzzle->givens, NULL);
    struct engine *engine = engine_new(&start, unique, budget);
    grid_free(&start);
    return engine;
}

void engine_free(struct engine *engine)
{
    grid_free(&engine->grid);
    step_free(&engine->scan.step);
    free(engine->scan.board);
    for (size_t i = 0; engine->scan.fillings && i < engine->scan.puzzle->group_count; i++)
        fillings_free(&engine->scan.fillings[i]);
    free(engine->scan.fillings);
    regions_free(engine->scan.regions);
    free(engine->quiet);
    free(engine);
}

const struct grid *engine_grid(const struct engine *engine)
{
    return &engine->grid;
}

/* Boxes come before lines, since a step in a box is the easier to see. */
static bool scan_groups(struct engine *engine, enum technique technique)
{
    struct scan *scan = &engine->scan;
    const struct puzzle *puzzle = scan->puzzle;
    bool *quiet = engine->quiet + technique * puzzle->group_count;
    size_t lines = puzzle->box_width ? 2 * (size_t)puzzle->width : 0;
    for (size_t i = 0; i < puzzle->group_count; i++) {
        size_t index =
            i + lines < puzzle->group_count ? i + lines : i + lines - puzzle->group_count;
        if (quiet[index])
            continue;
        size_t offers = scan->offers;
        const struct group *group = &puzzle->groups[index];
        if (!budget_spend(scan->budget, 1) ||
            (arrange_is_slow(puzzle, group) && budget_is_interrupted(scan->budget)))
            return false;
        if (techniques[technique].find_in(scan, group))
            return true;
        quiet[index] = scan->offers == offers;
    }
    return false;
}

bool engine_scan(struct engine *engine, enum technique technique, step_visitor *visit,
                 void *context)
{
    const struct technique_info *info = &techniques[technique];
    struct scan *scan = &engine->scan;
    step_clear(&scan->step);
    scan->step.technique = technique;
    scan->size = info->size;
    scan->variant = info->variant;
    scan->visit = visit;
    scan->context = context;
    if (info->find_in)
        return scan_groups(engine, technique);
    return info->find && budget_spend(scan->budget, scan->puzzle->group_count) && info->find(scan);
}

static bool take_first(const struct step *step, void *context)
{
    step_copy(context, step);
    return true;
}

bool engine_next(struct engine *engine, struct ladder ladder, struct step *step)
{
    step_clear(step);
    for (size_t i = 0; i < ladder.count && step_cells_changed(step) == 0; i++)
        engine_scan(engine, ladder.rungs[i].technique, take_first, step);
    return step_cells_changed(step) > 0 && !engine->scan.budget->exhausted;
}

static void wake_groups_of(struct engine *engine, size_t cell)
{
    const struct puzzle *puzzle = engine->grid.puzzle;
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        for (size_t technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            if (techniques[technique].find_in)
                engine->quiet[technique * puzzle->group_count + group->index] = false;
        }
    }
}

/* A new value changes what its run leaves for each run that crosses it. */
static void wake_crossings_of(struct engine *engine, const struct group *run)
{
    const struct puzzle *puzzle = engine->grid.puzzle;
    for (size_t technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!techniques[technique].sees_crossings)
            continue;
        FOR_EACH_CELL (cell, run) {
            FOR_EACH_GROUP_OF (group, puzzle, cell)
                engine->quiet[technique * puzzle->group_count + group->index] = false;
        }
    }
}

void engine_apply(struct engine *engine, const struct step *step)
{
    LIST_EACH (removal, step->removals)
        wake_groups_of(engine, removal->cell);
    LIST_EACH (placement, step->placements) {
        FOR_EACH_GROUP_OF (group, engine->grid.puzzle, placement->cell) {
            if (group->role == ROLE_ACROSS || group->role == ROLE_DOWN)
                wake_crossings_of(engine, group);
            FOR_EACH_CELL (peer, group) {
                if (scan_digits(&engine->scan, peer) & placement->digits)
                    wake_groups_of(engine, peer);
            }
        }
    }
    step_apply(step, &engine->grid);
}

void engine_deduce(struct grid *grid, struct ladder ladder, struct budget *budget)
{
    struct engine *engine = engine_new(grid, false, budget);
    struct step step = {0};
    while (engine_next(engine, ladder, &step))
        engine_apply(engine, &step);
    grid_copy(grid, &engine->grid);
    step_free(&step);
    engine_free(engine);
}
