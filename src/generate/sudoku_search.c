#include "generate/sudoku_search.h"

#include "base/alloc.h"
#include "exact/nine.h"
#include "generate/judge.h"
#include "puzzle/propagate.h"

/* A rare technique is seldom needed by chance, but it is often on offer early in a solution, where
 * something easier does the same work. So the search favours drafts in which it is still on offer
 * when more and more of the easier rungs have no step left. */
enum {
    PATIENCE_PER_CELL = 12,      /* moves without a new best */
    MERIT_OF_RUNG = 4,           /* against one for each candidate that the technique removes */
    MOST_REMOVALS = 8,           /* that earn merit */
    TOLERATED_LOSS = 4,          /* of merit in one move, at most */
    TURNS = 6,                   /* over which guesses are summed */
    SHARE_OF_GUESSES_RISKED = 6, /* one in so many, in one move */
    HARDENING_MOVES = 20000,
};

struct appraisal {
    bool fits;
    bool too_hard; /* the rungs allowed do not finish it */
    bool needs;    /* a step of the technique, or the level, was taken */
    size_t merit;
};

static bool count_removals(const struct step *step, void *count)
{
    *(size_t *)count = step->placements.count ? MOST_REMOVALS : step->removals.count;
    return true;
}

/* For a position in which no rung below `place` has a step. */
static size_t merit_at(struct engine *engine, enum technique technique, size_t place)
{
    size_t removals = 0;
    /* The chains and trials at the top are slow to find, and on offer nearly everywhere. */
    bool everywhere =
        technique == ANY_TECHNIQUE || ladder_level(KIND_SUDOKU, technique) == LEVEL_EXTREME;
    if (!everywhere && !engine_scan(engine, technique, count_removals, &removals))
        return 0;
    return place * MERIT_OF_RUNG + MIN(removals, MOST_REMOVALS);
}

/* The engine would reach the same position, one slow step at a time. */
static void place_singles(struct grid *grid)
{
    struct propagator propagator = propagator_new(grid->puzzle, grid->candidates);
    propagator_run(&propagator);
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++) {
        if (!grid->values[cell] && is_single(propagator.candidates[cell]))
            grid_place(grid, cell, lowest_digit(propagator.candidates[cell]));
    }
    propagator_free(&propagator);
}

static struct engine *start_engine(struct sudoku_job *job, const struct sudoku_draft *draft)
{
    struct grid grid = grid_from_marks(sudoku_as_puzzle(job, draft), draft->givens, NULL);
    if (job->recipe->level > LEVEL_EASY)
        place_singles(&grid);
    struct engine *engine = engine_new(&grid, true, job->budget);
    grid_free(&grid);
    return engine;
}

static struct appraisal appraise(struct sudoku_job *job, const struct sudoku_draft *draft)
{
    const struct recipe *recipe = job->recipe;
    struct judge judge = judge_start(start_engine(job, draft), judge_ladder(recipe));
    size_t merit = 0;
    for (size_t highest = 0; judge_next(&judge); highest = judge.highest) {
        if (judge.highest > highest) {
            size_t here = merit_at(judge.engine, recipe->technique, judge.highest);
            merit = MAX(merit, here);
        }
    }
    struct judgement judgement = judge_finish(&judge);
    bool finished = judgement.open_cells == 0;
    bool needs = judge_accepts(recipe, (struct judgement){.hardest = judgement.hardest});
    return (struct appraisal){finished && needs, !finished, needs, merit};
}

/* Adds givens to a draft that is too hard, passing over those that lose what it must need. */
static bool ease(struct sudoku_job *job, struct sudoku_draft *draft, struct appraisal appraisal)
{
    struct sudoku_draft eased = *draft;
    size_t cells[SUDOKU_MOST_CELLS];
    size_t count = sudoku_shuffled_cells(job, draft, false, cells);
    for (size_t i = 0; i < count && budget_check(job->budget); i++) {
        sudoku_set_given(job, &eased, cells[i], true);
        struct appraisal next = appraise(job, &eased);
        if (next.fits) {
            *draft = eased;
            return true;
        }
        if (next.too_hard && next.needs >= appraisal.needs)
            appraisal = next;
        else
            sudoku_set_given(job, &eased, cells[i], false);
    }
    return false;
}

/* The guesses that a 9x9 draft should cost before the slow engine is worth asking. */
static size_t guesses_wanted(const struct recipe *recipe)
{
    static const size_t by_technique[TECHNIQUE_COUNT + 1] = {
        [TECHNIQUE_FORCING_CHAIN] = 6,
        [TECHNIQUE_DYNAMIC_FORCING_CHAIN] = 12,
    };
    static const size_t by_level[LEVEL_COUNT] = {[LEVEL_EXPERT] = 1, [LEVEL_EXTREME] = 5};
    return TURNS * MAX(by_level[recipe->level], by_technique[recipe->technique]);
}

static void harden(struct sudoku_job *job, struct sudoku_draft *draft)
{
    size_t wanted = guesses_wanted(job->recipe);
    size_t guesses = 0;
    for (size_t i = 0; i < HARDENING_MOVES && guesses < wanted && budget_check(job->budget); i++) {
        struct sudoku_draft next = *draft;
        if (!sudoku_mutate(job, &next))
            continue;
        size_t next_guesses = sudoku_guesses(&next, TURNS);
        if (next_guesses + rng_below(job->rng, guesses / SHARE_OF_GUESSES_RISKED + TURNS) >=
            guesses) {
            *draft = next;
            guesses = next_guesses;
        }
    }
}

static bool hill_climb(struct sudoku_job *job, struct sudoku_draft *draft, size_t merit)
{
    size_t best = merit;
    for (size_t idle = 0;
         idle < PATIENCE_PER_CELL * job->puzzle->cell_count && budget_check(job->budget); idle++) {
        struct sudoku_draft next = *draft;
        if (!sudoku_mutate(job, &next))
            continue;
        struct appraisal appraisal = appraise(job, &next);
        if (appraisal.fits || (appraisal.needs && ease(job, &next, appraisal))) {
            *draft = next;
            return true;
        }
        if (appraisal.merit + rng_below(job->rng, TOLERATED_LOSS + 1) >= merit) {
            *draft = next;
            merit = appraisal.merit;
        }
        if (merit > best) {
            best = merit;
            idle = 0;
        }
    }
    return false;
}

bool sudoku_search(struct sudoku_job *job, struct sudoku_draft *draft)
{
    bool nine = job->puzzle->cell_count == NINE_CELLS;
    sudoku_prune(job, draft, SUDOKU_MOST_CELLS);
    if (nine)
        harden(job, draft);
    struct appraisal appraisal = appraise(job, draft);
    if (appraisal.fits)
        return true;
    /* A new small grid costs less than easing this one. */
    bool large = job->puzzle->cell_count > NINE_CELLS;
    if (large && appraisal.too_hard && ease(job, draft, appraisal))
        return true;
    bool rare = job->recipe->technique != ANY_TECHNIQUE ||
                (job->recipe->level == LEVEL_EXTREME && !nine && !large);
    return rare && hill_climb(job, draft, appraisal.merit);
}
