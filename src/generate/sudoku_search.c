#include "generate/sudoku_search.h"

#include <string.h>

#include "base/alloc.h"
#include "exact/nine.h"
#include "generate/judge.h"
#include "puzzle/propagate.h"

/* A rare technique is seldom needed by chance, but it is often on offer early in a solution, where
 * something easier does the same work. So the search favours drafts in which it is still on offer
 * when more and more of the easier rungs have no step left. */
enum {
    PATIENCE_PER_CELL = 12,      /* moves without a new best */
    PATIENCE_OF_VARIANT = 2,     /* since another layout may do better */
    EASINGS_PER_ROW = 4,         /* givens tried on a variant that is too hard */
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
    digit_set left[SUDOKU_MOST_CELLS]; /* the candidates where the lower levels gave out */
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

/* The engine would reach the same position, one slow step at a time: by easy steps, or by medium
 * ones where there are relations. */
static void place_singles(struct grid *grid)
{
    struct propagator propagator = propagator_new(grid->puzzle, grid->candidates);
    propagator_run(&propagator);
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++) {
        grid->candidates[cell] &= propagator.candidates[cell];
        if (!grid->values[cell] && is_single(propagator.candidates[cell]))
            grid_place(grid, cell, lowest_digit(propagator.candidates[cell]));
    }
    propagator_free(&propagator);
}

static struct engine *start_engine(struct sudoku_job *job, const struct sudoku_draft *draft,
                                   const digit_set *left)
{
    struct grid grid = grid_from_marks(sudoku_as_puzzle(job, draft), draft->givens, NULL);
    for (size_t cell = 0; left && cell < job->puzzle->cell_count; cell++)
        grid.candidates[cell] &= left[cell];
    if (job->recipe->level > (job->puzzle->relation_count ? LEVEL_MEDIUM : LEVEL_EASY))
        place_singles(&grid);
    struct engine *engine = engine_new(&grid, true, job->budget);
    grid_free(&grid);
    return engine;
}

/* On the all but empty grid of a puzzle of signs, the rungs above forcing chains are too slow. */
static struct ladder ladder_for(const struct recipe *recipe)
{
    struct ladder ladder = judge_ladder(recipe);
    if (variants_have_signs(recipe->variants) && recipe->level == LEVEL_EXTREME)
        ladder.count = ladder_place(ladder, TECHNIQUE_FORCING_CHAIN) + 1;
    return ladder;
}

/* `left`, from a draft that had only some of these givens, is a head start; it may be NULL. */
static struct appraisal appraise_from(struct sudoku_job *job, const struct sudoku_draft *draft,
                                      const digit_set *left)
{
    const struct recipe *recipe = job->recipe;
    struct judge judge = judge_start(start_engine(job, draft, left), ladder_for(recipe));
    struct appraisal appraisal = {0};
    for (size_t highest = 0;; highest = judge.highest) {
        bool going = judge_next(&judge);
        if (going && judge.highest == highest)
            continue;
        if (judge.ladder.rungs[highest].level < recipe->level)
            memcpy(appraisal.left, engine_grid(judge.engine)->candidates,
                   job->puzzle->cell_count * sizeof *appraisal.left);
        if (!going)
            break;
        size_t here = merit_at(judge.engine, recipe->technique, judge.highest);
        appraisal.merit = MAX(appraisal.merit, here);
    }
    struct judgement judgement = judge_finish(&judge);
    appraisal.too_hard = judgement.open_cells > 0;
    appraisal.needs = judge_accepts(recipe, (struct judgement){.hardest = judgement.hardest});
    appraisal.fits = appraisal.needs && !appraisal.too_hard;
    return appraisal;
}

static struct appraisal appraise(struct sudoku_job *job, const struct sudoku_draft *draft)
{
    return appraise_from(job, draft, NULL);
}

/* Adds givens to a draft that is too hard, passing over those that lose what it must need. A
 * variant has few givens, and should keep few: it tries only some cells, where logic is stuck. */
static bool ease(struct sudoku_job *job, struct sudoku_draft *draft, struct appraisal appraisal)
{
    struct sudoku_draft eased = *draft;
    size_t cells[SUDOKU_MOST_CELLS];
    size_t count = sudoku_shuffled_cells(job, draft, false, cells);
    size_t tries = job->recipe->variants ? EASINGS_PER_ROW * (size_t)job->puzzle->width : count;
    for (size_t i = 0; i < count && tries > 0 && budget_check(job->budget); i++) {
        if (job->recipe->variants && is_single(appraisal.left[cells[i]]))
            continue;
        tries--;
        sudoku_set_given(job, &eased, cells[i], true);
        struct appraisal next =
            appraise_from(job, &eased, job->recipe->variants ? appraisal.left : NULL);
        /* With a head start the steps come in another order, which can change the level. */
        if (next.fits && (!job->recipe->variants || appraise(job, &eased).fits)) {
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
    size_t patience = job->recipe->variants ? PATIENCE_OF_VARIANT : PATIENCE_PER_CELL;
    for (size_t idle = 0; idle < patience * job->puzzle->cell_count && budget_check(job->budget);
         idle++) {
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

/* Whether a climb pays better than a new grid. A puzzle of signs has too few givens to move. */
static bool is_rare(const struct sudoku_job *job)
{
    const struct recipe *recipe = job->recipe;
    if (recipe->variants)
        return recipe->level >= LEVEL_EXPERT && !variants_have_signs(recipe->variants);
    return recipe->technique != ANY_TECHNIQUE ||
           (recipe->level == LEVEL_EXTREME && job->puzzle->cell_count < NINE_CELLS);
}

bool sudoku_search(struct sudoku_job *job, struct sudoku_draft *draft)
{
    sudoku_prune(job, draft, SUDOKU_MOST_CELLS);
    if (sudoku_is_classic_nine(job))
        harden(job, draft);
    struct appraisal appraisal = appraise(job, draft);
    if (appraisal.fits)
        return true;
    /* A new small classic grid costs less than easing this one. */
    bool dear = job->puzzle->cell_count > NINE_CELLS || job->recipe->variants;
    if (dear && appraisal.too_hard && ease(job, draft, appraisal))
        return true;
    return is_rare(job) && hill_climb(job, draft, appraisal.merit);
}
