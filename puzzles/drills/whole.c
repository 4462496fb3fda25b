#include "whole.h"

#include <stdio.h>
#include <stdlib.h>

#include "exact/exact.h"
#include "generate/generate.h"
#include "learn/drill_position.h"
#include "learn/drill_set.h"
#include "puzzle/draft.h"
#include "puzzle/names.h"
#include "rules/engine.h"
#include "twin.h"

enum {
    STRAYS = 1000, /* flaws, for a puzzle whose easiest path uses a later chapter by choice */
    FEW_TRIES = 40,
    MOST_TRIES = 600, /* of a chapter that has too few, or only those that stray */
    GENERATOR_WORK = 10000000,
    SEED = 1000, /* after those of the drills */
    GIVEN_PERCENT = 65,
};

struct search {
    struct seam *seam;
    const struct chapter *chapter;
    struct ladder before, after;
    size_t tries;
};

static struct haul *haul_of(const struct search *search)
{
    return &search->seam->hoard.hauls[search->chapter->techniques[0]];
}

static bool is_done(const struct search *search)
{
    const struct haul *haul = haul_of(search);
    size_t flaws = haul->whole_count == WHOLES_EACH ? haul->wholes[WHOLES_EACH - 1].flaws : STRAYS;
    return flaws == 0 || search->tries >= (flaws < STRAYS ? FEW_TRIES : MOST_TRIES);
}

/* Whether a ladder fills the grid with no step that `known` lacks, and with one of `wanted`. */
static bool finishes(const struct puzzle *puzzle, struct ladder ladder, struct ladder known,
                     enum technique wanted)
{
    struct budget budget = {0};
    struct grid start = drill_position_start(puzzle, puzzle->givens);
    struct engine *engine = engine_new(&start, true, &budget);
    grid_free(&start);
    struct step step = {0};
    bool met = wanted == ANY_TECHNIQUE;
    while (engine_next(engine, ladder, &step) &&
           ladder_place(known, step.technique) < known.count) {
        met |= step.technique == wanted;
        engine_apply(engine, &step);
    }
    bool finished = met && grid_open_count(engine_grid(engine)) == 0;
    step_free(&step);
    engine_free(engine);
    return finished;
}

/* Gives a random cell wherever the chapter is stuck, and in a long search also wherever a hint
 * would stray from it. Returns how many. */
static size_t give_cells(const struct search *search, struct origin origin, struct draft *draft)
{
    struct budget budget = {0};
    struct engine *engine = engine_at_start(origin.puzzle, true, &budget);
    const struct grid *grid = engine_grid(engine);
    struct step step = {0};
    size_t given = 0;
    bool strict = search->tries > FEW_TRIES && search->tries % 2;
    while (grid_open_count(grid) > 0) {
        if (!engine_next(engine, strict ? ladders[grid->puzzle->kind] : search->after, &step) ||
            ladder_place(search->after, step.technique) == search->after.count) {
            size_t cell = seam_fill_any_cell(search->seam, origin, grid, &step);
            const struct cell *at = &origin.puzzle->cells[cell];
            draft_at(draft, at->x, at->y)->given = origin.solution[cell];
            given++;
        }
        engine_apply(engine, &step);
    }
    step_free(&step);
    engine_free(engine);
    return given;
}

static void judge(struct search *search, struct origin origin, size_t given)
{
    const struct puzzle *puzzle = origin.puzzle;
    enum technique chief = search->chapter->techniques[0];
    if (given * 100 > GIVEN_PERCENT * puzzle->cell_count ||
        finishes(puzzle, search->before, search->before, ANY_TECHNIQUE) ||
        !finishes(puzzle, search->after, search->after, chief))
        return;
    bool strays = !finishes(puzzle, ladders[puzzle->kind], search->after, chief);
    hoard_add_whole(&search->seam->hoard, chief, origin, given + (strays ? STRAYS : 0));
}

/* Takes over the puzzle, which may be NULL. */
static void try_puzzle(struct search *search, struct puzzle *puzzle, bool may_give)
{
    search->tries++;
    if (!puzzle)
        return;
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    struct origin origin = {puzzle, solution, NO_NUMBER, false};
    if (exact_solve(puzzle, &(struct budget){0}, solution, NULL) == VERDICT_UNIQUE &&
        !hoard_has_grid(&search->seam->hoard, origin)) {
        struct draft *draft = draft_from_puzzle(puzzle);
        size_t given = may_give ? give_cells(search, origin, draft) : 0;
        draft_set_level(draft, "");
        struct puzzle *eased = draft_finish(draft, &(struct error){0});
        origin.puzzle = eased;
        if (eased)
            judge(search, origin, given);
        puzzle_free(eased);
    }
    free(solution);
    puzzle_free(puzzle);
}

static void try_generator(struct search *search, int width, enum level level)
{
    enum technique chief = search->chapter->techniques[0];
    struct error error;
    struct recipe recipe = recipe_default(search->seam->hoard.kind);
    recipe.width = recipe.height = width;
    recipe.variants = search->chapter->variant;
    if (!recipe_set_technique(&recipe, chief, &error) || !recipe_check(&recipe, &error) ||
        recipe.level != level)
        recipe.technique = ANY_TECHNIQUE;
    recipe.level = level;
    if (!recipe_check(&recipe, &error))
        return;
    struct budget budget = {.limit = GENERATOR_WORK};
    search->tries = 0;
    while (!is_done(search) && !budget.exhausted)
        try_puzzle(search, generate_puzzle(&recipe, SEED + chief, search->tries, &budget), true);
}

/* The last drills are those that a player is least likely to have met. */
static void try_twins(struct search *search)
{
    const struct haul *haul = haul_of(search);
    search->tries = 0;
    while (haul->drill_count && !is_done(search)) {
        size_t index = haul->drill_count - 1 - search->tries % haul->drill_count;
        try_puzzle(search, twin_of(haul->drills[index].puzzle, &search->seam->rng), true);
    }
}

void whole_find(struct seam *seam, const struct tier *tiers, const struct chapter *chapter,
                const struct drill_set *old)
{
    enum kind kind = seam->hoard.kind;
    enum technique chief = chapter->techniques[0];
    struct rung before[TECHNIQUE_COUNT], after[TECHNIQUE_COUNT];
    struct search search = {seam, chapter, chapter_ladder(kind, chapter, false, before),
                            chapter_ladder(kind, chapter, true, after), 0};
    const struct haul *haul = haul_of(&search);
    for (size_t i = 0; old && i < old->wholes[chief].count; i++) {
        if (*old->wholes[chief].items[i].puzzle != '#')
            try_puzzle(&search, drill_whole_puzzle(old, chief, i, &(struct error){0}), false);
    }
    if (!haul->whole_count && kinds[kind].has_lines && !chapter->variant &&
        chapter_level(kind, chapter) > LEVEL_EASY)
        try_twins(&search);
    for (enum level level = chapter_level(kind, chapter); level < LEVEL_COUNT; level++) {
        for (const struct tier *tier = tiers; tier->width && !haul->whole_count; tier++) {
            if (level <= tier->top_level)
                try_generator(&search, tier->width, level);
        }
    }
    if (!haul->whole_count || haul->wholes[0].flaws >= STRAYS)
        fprintf(stderr, "mine: chapter %s has no whole puzzle%s\n", chapter->id,
                haul->whole_count ? " whose hints keep to what is taught" : "");
}
