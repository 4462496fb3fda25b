#include "seam.h"

#include <stdlib.h>

#include "exact/exact.h"
#include "learn/course.h"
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
    bool wanted[TECHNIQUE_COUNT], used[TECHNIQUE_COUNT];
    struct grid picks[TECHNIQUE_COUNT];
    size_t seen[TECHNIQUE_COUNT];
    struct ladder bare_ladder; /* as far as the last wanted technique that needs no marks */
};

bool seam_lacks_drills(const struct seam *seam, enum technique technique)
{
    return course_chapter_of(seam->hoard.kind, technique) &&
           seam->hoard.hauls[technique].drill_count < seam->tier.up_to &&
           ladder_level(seam->hoard.kind, technique) <= seam->tier.top_level;
}

static bool lacks_wholes(const struct seam *seam, enum technique technique)
{
    const struct haul *haul = &seam->hoard.hauls[technique];
    return course_chapter_of(seam->hoard.kind, technique) &&
           (haul->whole_count < WHOLES_EACH || haul->wholes[WHOLES_EACH - 1].excess > 0);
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
    if (!walk->wanted[technique] || hoard_needs_marks(grid->puzzle->kind, technique) != marks ||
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

static void fill_any_cell(struct walk *walk, const struct grid *grid, struct step *step)
{
    size_t cell;
    do
        cell = rng_below(&walk->seam->rng, grid->puzzle->cell_count);
    while (grid->values[cell]);
    step_clear(step);
    step_add_digits(&step->placements, cell, digit_bit(walk->origin.solution[cell]));
}

/* Returns whether the ladder did it all. Where it is stuck, a cell is filled for it. */
static bool follow_path(struct walk *walk, struct ladder ladder, size_t head_start)
{
    struct budget budget = {0};
    struct engine *engine = engine_at_start(walk->origin.puzzle, true, &budget);
    const struct grid *grid = engine_grid(engine);
    struct step step = {0};
    bool unaided = true;
    for (size_t count = 0; grid_open_count(grid) > 0; count++) {
        if (walk->bare_ladder.count > 0 && (count == 0 || step.placements.count > 0))
            consider_without_marks(walk, grid->values, &budget);
        if (count >= head_start && engine_next(engine, ladder, &step)) {
            walk->used[step.technique] = true;
            consider(walk, step.technique, grid, true);
        } else {
            unaided = false;
            fill_any_cell(walk, grid, &step);
        }
        engine_apply(engine, &step);
    }
    step_free(&step);
    engine_free(engine);
    return unaided;
}

/* A technique that the course leaves out counts as coming after it, unless it is a single. */
static size_t chapter_place(enum kind kind, enum technique technique)
{
    const struct chapter *chapter = course_chapter_of(kind, technique);
    if (chapter)
        return course_place(kind, chapter);
    return technique_is_plain(technique) ? 0 : courses[kind].count;
}

static void offer_as_whole(const struct walk *walk)
{
    struct hoard *hoard = &walk->seam->hoard;
    size_t last = 0;
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (walk->used[technique])
            last = MAX(last, chapter_place(hoard->kind, technique));
    }
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (walk->used[technique] && course_chapter_of(hoard->kind, technique) &&
            ladder_level(hoard->kind, technique) <= walk->seam->tier.top_level)
            hoard_add_whole(hoard, technique, walk->origin,
                            last - chapter_place(hoard->kind, technique));
    }
}

/* Says what the walk is after, and returns the rungs that it needs for that. */
static struct ladder plan(struct walk *walk, enum level level, bool seeks_wholes)
{
    const struct seam *seam = walk->seam;
    enum kind kind = seam->hoard.kind;
    struct ladder ladder = walk->bare_ladder = (struct ladder){ladders[kind].rungs, 0};
    bool to_the_end = false;
    for (size_t i = 0; i < ladder_up_to(kind, level).count; i++) {
        enum technique technique = ladder.rungs[i].technique;
        walk->wanted[technique] =
            seam_lacks_drills(seam, technique) &&
            !haul_has_number(&seam->hoard.hauls[technique], walk->origin.number);
        if (walk->wanted[technique] && !hoard_needs_marks(kind, technique))
            walk->bare_ladder.count = i + 1;
        if (walk->wanted[technique])
            ladder.count = i + 1;
        bool has_none = seam->hoard.hauls[technique].whole_count == 0;
        to_the_end |= seeks_wholes && lacks_wholes(seam, technique) &&
                      (ladder.rungs[i].level == level || has_none);
    }
    if (to_the_end)
        ladder.count =
            MIN(ladder_up_to(kind, level).count, ladder_place(ladders[kind], TECHNIQUE_DEEP_TRIAL));
    return ladder;
}

bool seam_wants(struct seam *seam, size_t number, enum level level, size_t head_start)
{
    struct walk walk = {.seam = seam, .origin.number = number};
    return plan(&walk, level, head_start == 0).count > 0;
}

void seam_dig(struct seam *seam, const struct puzzle *puzzle, size_t number, enum level level,
              size_t head_start)
{
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    struct walk walk = {.seam = seam, .origin = {puzzle, solution, number}};
    struct ladder ladder = plan(&walk, level, head_start == 0);
    if (exact_solve(puzzle, &(struct budget){0}, solution, NULL) == VERDICT_UNIQUE &&
        follow_path(&walk, ladder, head_start))
        offer_as_whole(&walk);
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (walk.seen[technique])
            hoard_add_drill(&seam->hoard, technique, walk.origin, &walk.picks[technique]);
        grid_free(&walk.picks[technique]);
    }
    free(solution);
}
