#include "seam.h"

#include <stdlib.h>

#include "exact/exact.h"
#include "learn/course.h"
#include "learn/drill.h"
#include "learn/drill_position.h"
#include "rules/engine.h"

enum {
    FEWEST_OPEN = 6, /* cells, and a quarter of them all */
    MOST_MARKS = 5,  /* that a cell shows at 80x24, on a board wider than ROOMY_WIDTH */
    ROOMY_WIDTH = 7,
};

/* One walk through a puzzle. */
struct walk {
    struct seam *seam;
    struct origin origin;
    bool wanted[TECHNIQUE_COUNT];
    struct grid picks[TECHNIQUE_COUNT];
    size_t seen[TECHNIQUE_COUNT];
    struct ladder bare_ladder; /* as far as the last wanted technique that needs no marks */
};

bool seam_lacks_drills(const struct seam *seam, enum technique technique)
{
    const struct haul *haul = &seam->hoard.hauls[technique];
    size_t as_small = 0;
    for (size_t i = 0; i < haul->drill_count; i++)
        as_small += haul->drills[i].puzzle->width <= seam->tier.width;
    const struct chapter *chapter = course_chapter_of(seam->hoard.kind, technique);
    return chapter && chapter->variant == seam->variant && haul->drill_count < DRILLS_EACH &&
           as_small < seam->tier.up_to &&
           ladder_level(seam->hoard.kind, technique) <= seam->tier.top_level;
}

static bool suits_a_drill(const struct grid *grid, bool marks)
{
    const struct puzzle *puzzle = grid->puzzle;
    bool cramped = marks && kinds[puzzle->kind].has_lines && puzzle->width > ROOMY_WIDTH;
    for (size_t cell = 0; cramped && cell < puzzle->cell_count; cell++) {
        if (digit_count(grid->candidates[cell]) > MOST_MARKS)
            return false;
    }
    return grid_open_count(grid) >= MAX(FEWEST_OPEN, puzzle->cell_count / 4);
}

/* Any position is as likely as another, but with marks the first drills take the last and
 * least cluttered. */
static void consider(struct walk *walk, enum technique technique, const struct grid *grid,
                     bool marks)
{
    if (!walk->wanted[technique] || drill_needs_marks(grid->puzzle->kind, technique) != marks ||
        !suits_a_drill(grid, marks))
        return;
    bool is_early = marks && walk->seam->hoard.hauls[technique].drill_count < DRILLS_EACH / 2;
    if (rng_below(&walk->seam->rng, ++walk->seen[technique]) == 0 || is_early) {
        grid_free(&walk->picks[technique]);
        walk->picks[technique] = grid_clone(grid);
    }
}

static void consider_without_marks(struct walk *walk, const uint8_t *values, struct budget *budget)
{
    struct grid bare = grid_from_marks(walk->origin.puzzle, values, NULL);
    struct engine *engine = engine_new(&bare, true, budget);
    struct step step = {0};
    if (engine_next(engine, walk->bare_ladder, &step))
        consider(walk, step.technique, &bare, false);
    step_free(&step);
    engine_free(engine);
    grid_free(&bare);
}

/* The engine heeds a cell's mark from the start, so it never takes that step itself. A player needs
 * it where the singles have run out. */
static void consider_cell_marks(struct walk *walk, const uint8_t *values, struct budget *budget)
{
    struct grid grid = drill_position_start(walk->origin.puzzle, values);
    struct engine *engine = engine_new(&grid, true, budget);
    static const struct rung rungs[] = {{.technique = TECHNIQUE_HIDDEN_SINGLE},
                                        {.technique = TECHNIQUE_NAKED_SINGLE},
                                        {.technique = TECHNIQUE_CELL_MARK}};
    struct step step = {0};
    if (engine_next(engine, (struct ladder){rungs, COUNT_OF(rungs)}, &step))
        consider(walk, step.technique, &grid, true);
    step_free(&step);
    engine_free(engine);
    grid_free(&grid);
}

size_t seam_fill_any_cell(struct seam *seam, struct origin origin, const struct grid *grid,
                          struct step *step)
{
    size_t cell;
    do
        cell = rng_below(&seam->rng, grid->puzzle->cell_count);
    while (grid->values[cell]);
    step_clear(step);
    step_add_digits(&step->placements, cell, digit_bit(origin.solution[cell]));
    return cell;
}

/* Where the ladder is stuck, a cell is filled for it. */
static void follow_path(struct walk *walk, struct ladder ladder, size_t head_start)
{
    struct budget budget = {0};
    struct engine *engine = engine_at_start(walk->origin.puzzle, true, &budget);
    const struct grid *grid = engine_grid(engine);
    struct step step = {0};
    for (size_t count = 0; grid_open_count(grid) > 0; count++) {
        if (walk->bare_ladder.count > 0 && (count == 0 || step.placements.count > 0))
            consider_without_marks(walk, grid->values, &budget);
        if (walk->wanted[TECHNIQUE_CELL_MARK])
            consider_cell_marks(walk, grid->values, &budget);
        if (count >= head_start && engine_next(engine, ladder, &step))
            consider(walk, step.technique, grid, true);
        else
            seam_fill_any_cell(walk->seam, walk->origin, grid, &step);
        engine_apply(engine, &step);
    }
    step_free(&step);
    engine_free(engine);
}

/* Says what the walk is after, and returns the rungs that it needs for that. */
static struct ladder plan(struct walk *walk, enum level level)
{
    const struct seam *seam = walk->seam;
    enum kind kind = seam->hoard.kind;
    struct ladder ladder = walk->bare_ladder = (struct ladder){ladders[kind].rungs, 0};
    for (size_t i = 0; i < ladder_up_to(kind, level).count; i++) {
        enum technique technique = ladder.rungs[i].technique;
        walk->wanted[technique] =
            seam_lacks_drills(seam, technique) &&
            !haul_has_number(&seam->hoard.hauls[technique], walk->origin.number);
        if (walk->wanted[technique] && !drill_needs_marks(kind, technique))
            walk->bare_ladder.count = i + 1;
        if (walk->wanted[technique])
            ladder.count = i + 1;
    }
    return ladder;
}

bool seam_wants(struct seam *seam, size_t number, enum level level)
{
    struct walk walk = {.seam = seam, .origin.number = number};
    return plan(&walk, level).count > 0;
}

void seam_dig(struct seam *seam, const struct puzzle *puzzle, size_t number, enum level level,
              size_t head_start)
{
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    struct walk walk = {.seam = seam, .origin = {puzzle, solution, number}};
    struct ladder ladder = plan(&walk, level);
    if (exact_solve(puzzle, &(struct budget){0}, solution, NULL) == VERDICT_UNIQUE)
        follow_path(&walk, ladder, head_start);
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (walk.seen[technique])
            hoard_add_drill(&seam->hoard, technique, walk.origin, &walk.picks[technique]);
        grid_free(&walk.picks[technique]);
    }
    free(solution);
}
