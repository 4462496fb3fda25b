/* Makes KenKen and killer.
 *
 * The answer is drawn first and never changes. It is cut into random cages, whose clues follow from
 * it, so a draft always has a solution; what is searched for is a cut that logic of the right level
 * can solve. Small cages tell much and large ones little, and a level is a narrow band between
 * drafts that are too easy and drafts that get stuck. Fresh cuts seldom land in it, so the search
 * steers one draft across the band again and again.
 *
 * Each move solves the draft with the techniques that the recipe allows. If they get stuck, the
 * cages around some of the open cells are cut again, finer. If they finish and the draft is too
 * easy, the cages around the first cells to be filled are cut again, coarser, which takes away the
 * easy start; if it is too hard, they are cut finer. A move is kept if it comes closer, or after
 * PATIENCE failures, to get out of a dead end. Before each solve, cages_swaps.c cheaply removes the
 * commonest second solutions. The search ends when the judge finishes a draft at the level asked
 * for, and since it only deduces, that proves the solution unique. */
#include "base/share.h"
#include "exact/backtrack.h"
#include "generate/cages_draft.h"
#include "generate/cages_reach.h"
#include "generate/cages_swaps.h"
#include "generate/judge.h"
#include "generate/maker.h"
#include "puzzle/propagate.h"

enum {
    MOST_MOVES = 200,
    DOUBT_PER_CUT = 150,
    SIDE_PER_CUT = 3,          /* more cuts would leave little of a finished draft to build on */
    PATIENCE = 12,             /* moves that fail to help, before one is taken all the same */
    PROOF_WORK_PER_CELL = 100, /* a draft that takes more is treated as stuck */
    SOLVE_WORK_PER_CELL = 4000,
};

/* How far the recipe's techniques get with a draft. */
struct cages_outcome {
    struct puzzle *puzzle; /* NULL unless it meets the recipe */
    size_t doubt;          /* candidates left beyond one a cell; 0 if the draft was finished */
    double strain;         /* 0 unless it was finished and judged */
    bool too_hard;         /* it was finished, but its strain is that of a higher level */
    bool met_technique;    /* the one asked for may have been needed, if only on the way */
    size_t stuck[MAX_CAGED_CELLS]; /* the cells at which a change may help */
    size_t stuck_count;
    size_t filled[MAX_CAGED_CELLS]; /* in the order of the solve */
    size_t filled_count;
};

/* Does all that the rungs up to a cage's arrangements do, at a fraction of the engine's cost. */
static void propagate(struct grid *grid, struct cages_outcome *outcome)
{
    struct propagator propagator = propagator_new(grid->puzzle, grid->candidates);
    propagator_run(&propagator);
    LIST_EACH (change, propagator.trail) {
        size_t cell = change->cell;
        grid->candidates[cell] = propagator.candidates[cell];
        if (!grid->values[cell] && is_single(grid->candidates[cell])) {
            grid->values[cell] = (uint8_t)lowest_digit(grid->candidates[cell]);
            outcome->filled[outcome->filled_count++] = cell;
        }
    }
    propagator_free(&propagator);
}

/* Returns the place of the highest rung that was used. */
static size_t climb(struct grid *grid, struct ladder ladder, struct cages_outcome *outcome,
                    struct budget *budget)
{
    struct budget share = share_of(budget, SOLVE_WORK_PER_CELL * grid->puzzle->cell_count);
    struct judge judge = judge_start(engine_new(grid, false, &share), ladder);
    while (judge_next(&judge)) {
        LIST_EACH (placement, judge.step.placements)
            outcome->filled[outcome->filled_count++] = placement->cell;
    }
    grid_copy(grid, engine_grid(judge.engine));
    judge_finish(&judge);
    share_charge(budget, &share);
    return judge.highest;
}

/* Where there is a second solution, the cells in which it differs are the ones to change. */
static bool proves_unique(const struct puzzle *puzzle, struct cages_outcome *outcome,
                          struct budget *budget)
{
    uint8_t first[MAX_CAGED_CELLS];
    uint8_t second[MAX_CAGED_CELLS];
    struct budget share = share_of(budget, PROOF_WORK_PER_CELL * puzzle->cell_count);
    enum verdict verdict = backtrack_solve(puzzle, &share, first, second);
    share_charge(budget, &share);
    for (size_t cell = 0; verdict == VERDICT_MULTIPLE && cell < puzzle->cell_count; cell++) {
        if (first[cell] != second[cell])
            outcome->stuck[outcome->stuck_count++] = cell;
    }
    return verdict == VERDICT_UNIQUE;
}

/* Solves as far as the recipe allows. Returns whether the draft is worth judging: it was
 * finished, and may have needed the technique asked for, if any. */
static bool solve(const struct recipe *recipe, struct grid *grid, struct cages_outcome *outcome,
                  struct budget *budget)
{
    struct ladder ladder = judge_ladder(recipe);
    size_t highest = 0;
    size_t arrangements = ladder_place(ladder, TECHNIQUE_CAGE_ARRANGEMENTS);
    if (arrangements < ladder.count) {
        propagate(grid, outcome);
        highest = arrangements;
    }
    /* The top rungs are slow to find that they can do nothing, so they get only unique drafts. */
    struct ladder quick = ladder;
    quick.count = MIN(ladder.count, ladder_up_to(recipe->kind, LEVEL_EXPERT).count);
    size_t used = climb(grid, quick, outcome, budget);
    if (quick.count < ladder.count && grid_open_count(grid) > 0 &&
        proves_unique(grid->puzzle, outcome, budget))
        used = climb(grid, ladder, outcome, budget);
    outcome->met_technique = ladder.rungs[MAX(highest, used)].technique == recipe->technique;
    return grid_open_count(grid) == 0 &&
           (recipe->technique == ANY_TECHNIQUE || outcome->met_technique);
}

static struct cages_outcome try_draft(const struct cages_draft *draft, struct budget *budget)
{
    const struct recipe *recipe = draft->recipe;
    struct cages_outcome outcome = {0};
    struct puzzle *puzzle = cages_build(draft);
    struct grid grid = grid_new(puzzle);
    bool promising = solve(recipe, &grid, &outcome, budget);
    bool located = outcome.stuck_count > 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        outcome.doubt += (size_t)digit_count(grid.candidates[cell]) - 1;
        if (!located && !grid.values[cell])
            outcome.stuck[outcome.stuck_count++] = cell;
    }
    grid_free(&grid);
    if (promising) {
        struct judgement judgement = judge_puzzle(recipe, puzzle, budget);
        outcome.puzzle = judge_accepts(recipe, judgement) ? puzzle : NULL;
        outcome.strain = judgement.strain;
        outcome.too_hard =
            recipe->technique == ANY_TECHNIQUE && judge_level(recipe, judgement) > recipe->level;
    }
    if (!outcome.puzzle)
        puzzle_free(puzzle);
    return outcome;
}

static enum grain first_grain(const struct recipe *recipe)
{
    if (recipe->level == LEVEL_EASY)
        return GRAIN_FINE;
    if (kinds[recipe->kind].has_operators || recipe->level < LEVEL_EXPERT)
        return GRAIN_EVEN;
    return recipe->level == LEVEL_EXTREME ? GRAIN_COARSEST : GRAIN_COARSE;
}

/* Cuts a stuck draft finer where it is stuck. Where the solve begins, cuts an easy draft coarser
 * and one that is too hard finer. */
static bool steer(struct cages_draft *draft, const struct cages_outcome *outcome, struct rng *rng)
{
    enum grain grain = first_grain(draft->recipe);
    enum grain finer = grain - 1;
    enum grain coarser = MIN(grain + 1, GRAIN_COARSEST);
    size_t size = (size_t)draft->recipe->width;
    if (outcome->doubt > 0) {
        for (size_t cut = 0; cut <= outcome->doubt / DOUBT_PER_CUT; cut++)
            cages_recut(draft, outcome->stuck[rng_below(rng, outcome->stuck_count)], finer, rng);
    } else {
        for (size_t cut = 0; cut * SIDE_PER_CUT < size; cut++)
            cages_recut(draft, outcome->filled[rng_below(rng, MIN(size, outcome->filled_count))],
                        outcome->too_hard ? finer : coarser, rng);
    }
    return cages_prevent_swaps(draft, grain, rng);
}

/* Strain is a slope to climb towards a level. A technique has none, and is met by chance where
 * drafts begin to get stuck; a draft that has met it is kept, and mended where it is stuck. */
static bool comes_closer(const struct recipe *recipe, const struct cages_outcome *now,
                         const struct cages_outcome *next)
{
    if (now->met_technique != next->met_technique)
        return next->met_technique;
    if (next->puzzle || now->doubt > 0)
        return next->doubt <= now->doubt;
    if (now->too_hard)
        return next->doubt == 0 && next->strain < now->strain;
    return recipe->technique != ANY_TECHNIQUE || next->strain > now->strain;
}

static struct puzzle *attempt(const struct recipe *recipe, struct rng *rng, struct budget *budget)
{
    enum grain grain = first_grain(recipe);
    struct cages_draft draft;
    if (!budget_spend(budget, 1) || !cages_start(&draft, recipe, grain, rng) ||
        !cages_prevent_swaps(&draft, grain, rng))
        return NULL;
    struct cages_outcome now = try_draft(&draft, budget);
    size_t failures = 0;
    for (size_t move = 0; move < MOST_MOVES && !now.puzzle && !budget->exhausted; move++) {
        struct cages_draft changed = draft;
        if (!steer(&changed, &now, rng))
            continue;
        struct cages_outcome next = try_draft(&changed, budget);
        if (comes_closer(recipe, &now, &next) || ++failures == PATIENCE) {
            draft = changed;
            now = next;
            failures = 0;
        }
    }
    return now.puzzle;
}

const struct maker kenken_maker = {
    .usual_size = 6,
    .min_size = 3,
    .max_size = 9,
    .can_make = cages_can_make,
    .attempt = attempt,
};

const struct maker killer_maker = {
    .usual_size = 9,
    .min_size = 4,
    .max_size = 9,
    .can_make = cages_can_make,
    .attempt = attempt,
};
