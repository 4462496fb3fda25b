#include "rules/engine.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/arrange.h"
#include "rules/fillings.h"
#include "rules/region.h"

struct engine {
    struct grid grid;
    struct scan scan;
    /* For each group, the techniques that have found nothing in it since it last changed. */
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

static bool *quiet_flag(const struct engine *engine, size_t group, size_t technique)
{
    return &engine->quiet[group * TECHNIQUE_COUNT + technique];
}

static bool scan_groups(struct engine *engine, enum technique technique, size_t first, size_t end)
{
    struct scan *scan = &engine->scan;
    const struct puzzle *puzzle = scan->puzzle;
    for (size_t index = first; index < end; index++) {
        bool *quiet = quiet_flag(engine, index, technique);
        if (*quiet)
            continue;
        size_t offers = scan->offers;
        const struct group *group = &puzzle->groups[index];
        if (!budget_spend(scan->budget, 1) ||
            (arrange_is_slow(puzzle, group) && budget_is_interrupted(scan->budget)))
            return false;
        if (techniques[technique].find_in(scan, group))
            return true;
        *quiet = scan->offers == offers;
    }
    return false;
}

/* Boxes come before lines, since a step in a box is the easier to see. Of the techniques for
 * classic puzzles, only the filter has a use for a relation. */
static bool scan_in_order(struct engine *engine, enum technique technique)
{
    const struct puzzle *puzzle = engine->scan.puzzle;
    size_t others = puzzle->group_count - puzzle->relation_count;
    if (techniques[technique].needs == NEEDS_RELATIONS)
        return scan_groups(engine, technique, others, puzzle->group_count);
    size_t lines = 2 * (size_t)puzzle->width;
    size_t first = puzzle->house_count > lines ? lines : 0;
    return scan_groups(engine, technique, first, others) ||
           (!engine->scan.budget->exhausted && scan_groups(engine, technique, 0, first)) ||
           (technique == TECHNIQUE_SIMPLE_FILTER &&
            scan_groups(engine, technique, others, puzzle->group_count));
}

bool engine_scan(struct engine *engine, enum technique technique, step_visitor *visit,
                 void *context)
{
    const struct technique_info *info = &techniques[technique];
    struct scan *scan = &engine->scan;
    if (info->needs && !technique_suits(technique, scan->puzzle))
        return false;
    step_clear(&scan->step);
    scan->step.technique = technique;
    scan->size = info->size;
    scan->variant = info->variant;
    scan->visit = visit;
    scan->context = context;
    if (info->find_in)
        return scan_in_order(engine, technique);
    return info->find && budget_spend(scan->budget, scan->puzzle->group_count) && info->find(scan);
}

bool engine_seek(struct engine *engine, const struct step *sought, step_visitor *visit,
                 void *context)
{
    engine->scan.sought = sought;
    bool stop = engine_scan(engine, sought->technique, visit, context);
    engine->scan.sought = NULL;
    return stop;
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
    FOR_EACH_GROUP_OF (group, engine->grid.puzzle, cell)
        memset(quiet_flag(engine, group->index, 0), false, TECHNIQUE_COUNT * sizeof *engine->quiet);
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
                *quiet_flag(engine, group->index, technique) = false;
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
