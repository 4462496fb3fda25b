/* The makers keep an answer and change the shape. Here the shape stays, so the answer changes: a
 * move gives one cell another value and keeps as many of the others as it can, or gives a cage
 * another operator. Moves are annealed, first towards one solution, by the candidates that
 * propagation leaves, and then towards the level, by what the judge says. */
#include "generate/shape_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/share.h"
#include "exact/exact.h"
#include "generate/judge.h"
#include "generate/kakuro_anneal.h"
#include "puzzle/draft_answer.h"
#include "puzzle/propagate.h"
#include "rules/rate.h"

enum {
    MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
    PROOF_WORK_PER_CELL = 100,
    JUDGE_WORK_PER_CELL = 4000,
    PATIENCE_PER_CELL = 40, /* moves without a new best, before a fresh start */
    TEMPERATURE = 3,
    USUAL_STRAIN = 150,
    /* Distances from the goal. */
    PER_LEVEL = 300,
    MOST_SLOPE = 150, /* within a level, by which strain leads to the next */
    NOT_UNIQUE = 2000,
};

struct shape_job {
    const struct puzzle *bare;
    struct recipe recipe;
    struct rng *rng;
    struct budget *budget;
    size_t clued[MOST_CELLS]; /* the cells on whose values the clues depend */
    size_t clued_count;
    struct puzzle *nearest; /* with one solution */
    uint8_t solution[MOST_CELLS];
    int distance; /* of `nearest` */
};

static enum verdict solve(struct shape_job *job, const struct puzzle *puzzle, uint8_t *solution)
{
    struct budget share = share_of(job->budget, PROOF_WORK_PER_CELL * puzzle->cell_count);
    enum verdict verdict = exact_solve(puzzle, &share, solution, NULL);
    share.spent += puzzle->cell_count;
    share_charge(job->budget, &share);
    return verdict;
}

/* Settles a cell, on the value that it would like if that can be. */
static bool settle_cell(struct propagator *state, size_t cell, int wish, struct rng *rng)
{
    while (!is_single(state->candidates[cell])) {
        digit_set options = state->candidates[cell];
        int digit = has_digit(options, wish) ? wish : random_digit(rng, options);
        size_t before = state->trail.count;
        propagator_keep(state, cell, digit_bit(digit));
        if (propagator_run(state))
            return true;
        propagator_undo(state, before);
        propagator_keep(state, cell, ~digit_bit(digit));
        if (!propagator_run(state))
            return false;
    }
    return true;
}

/* Changes the answer in one clued cell, and in few others. `fresh` draws it all anew. */
static bool change_answer(struct shape_job *job, struct draft *draft, bool fresh)
{
    struct puzzle *start = puzzle_copy(job->bare);
    struct grid grid = grid_new(start);
    struct propagator state = propagator_new(start, grid.candidates);
    rng_shuffle(job->rng, job->clued, job->clued_count, sizeof *job->clued);
    size_t count = fresh ? MIN(job->clued_count, (size_t)start->width) : job->clued_count;
    state.budget = job->budget;
    bool possible = propagator_run(&state);
    for (size_t i = 0; i < count && possible; i++) {
        size_t cell = job->clued[i];
        int old = fresh ? 0 : draft->squares[cell].answer;
        int wish = i > 0 ? old : random_digit(job->rng, start->digits & ~digit_bit(old));
        possible = settle_cell(&state, cell, wish, job->rng);
        start->givens[cell] = (uint8_t)lowest_digit(state.candidates[cell]);
    }
    budget_spend(job->budget, state.work / 4);
    uint8_t answer[MOST_CELLS];
    possible = possible && solve(job, start, answer) <= VERDICT_MULTIPLE;
    for (size_t cell = 0; possible && cell < start->cell_count; cell++)
        draft->squares[cell].answer = answer[cell];
    propagator_free(&state);
    grid_free(&grid);
    puzzle_free(start);
    return possible;
}

static void draw_operator(struct draft *draft, const struct cell *cell, struct rng *rng)
{
    while (!draft_follow_operator(draft, cell->x, cell->y,
                                  (enum operator_sign)(OP_SUM + rng_below(rng, OP_QUOTIENT))))
        continue;
}

static enum operator_sign operator_at(const struct draft *draft, const struct cell *cell)
{
    return draft->clues[draft_at(draft, cell->x, cell->y)->cage].op;
}

static void follow_answer(struct shape_job *job, struct draft *draft, bool fresh)
{
    for (size_t cell = 0; cell < draft_area(draft); cell++) {
        if (draft->squares[cell].given)
            draft->squares[cell].given = draft->squares[cell].answer;
    }
    FOR_EACH_GROUP (group, job->bare) {
        const struct cell *first = &job->bare->cells[group->cells[0]];
        if (group->role == ROLE_CAGE &&
            draft_cage_takes_clue(draft, draft_at(draft, first->x, first->y)->cage) &&
            (fresh || !draft_follow_operator(draft, first->x, first->y, operator_at(draft, first))))
            draw_operator(draft, first, job->rng);
    }
}

static bool make_move(struct shape_job *job, struct draft *draft, bool fresh)
{
    if (!fresh && kinds[draft->kind].has_operators && rng_below(job->rng, 2)) {
        const struct cell *cell = &job->bare->cells[rng_below(job->rng, draft_area(draft))];
        enum operator_sign old = operator_at(draft, cell);
        draw_operator(draft, cell, job->rng);
        return operator_at(draft, cell) != old;
    }
    if (!change_answer(job, draft, fresh))
        return false;
    follow_answer(job, draft, fresh);
    return true;
}

/* Returns the level, or LEVEL_COUNT if the work ran out. */
static enum level true_level(const struct puzzle *puzzle, const uint8_t *solution,
                             struct budget *budget)
{
    struct rating rating;
    return rate_puzzle(puzzle, solution, budget, &rating) ? rating.level : LEVEL_COUNT;
}

/* For a puzzle with one solution; 0 only if it has the level. */
static int distance_from_level(struct shape_job *job, const struct puzzle *puzzle,
                               const uint8_t *solution)
{
    enum level wanted = job->recipe.level;
    struct budget share = share_of(job->budget, JUDGE_WORK_PER_CELL * puzzle->cell_count);
    struct judgement judgement = judge_puzzle(&job->recipe, puzzle, &share);
    enum level level = judgement.open_cells ? wanted + 1 : judge_level(&job->recipe, judgement);
    if (level == wanted)
        level = true_level(puzzle, solution, &share);
    share_charge(job->budget, &share);

    int strain = (int)(MOST_SLOPE * judgement.strain / (judgement.strain + USUAL_STRAIN));
    int rung = (int)ladder_height(puzzle, judgement.hardest);
    if (judgement.open_cells)
        return PER_LEVEL + (int)judgement.open_cells;
    if (level < wanted)
        return PER_LEVEL * (int)(wanted - level) - MIN(strain + rung, MOST_SLOPE);
    return level == wanted ? 0 : PER_LEVEL * (int)(level - wanted) - MOST_SLOPE + strain + 1;
}

static int distance_of(struct shape_job *job, const struct draft *draft)
{
    struct puzzle *puzzle = draft_build(draft, &(struct error){0});
    uint8_t solution[MOST_CELLS];
    if (solve(job, puzzle, solution) != VERDICT_UNIQUE) {
        int distance = NOT_UNIQUE + (int)judge_doubt(puzzle, job->budget);
        puzzle_free(puzzle);
        return distance;
    }
    int distance = distance_from_level(job, puzzle, solution);
    if (job->nearest && distance >= job->distance) {
        puzzle_free(puzzle);
        return distance;
    }
    puzzle_free(job->nearest);
    job->nearest = puzzle;
    job->distance = distance;
    memcpy(job->solution, solution, puzzle->cell_count);
    return distance;
}

static void anneal(struct shape_job *job, const struct draft *shape)
{
    struct draft *draft = draft_copy(shape);
    int now = make_move(job, draft, true) ? distance_of(job, draft) : 0;
    int best = now;
    size_t patience = PATIENCE_PER_CELL * draft_area(draft);
    for (size_t idle = 0; now > 0 && idle < patience && budget_spend(job->budget, 1); idle++) {
        struct draft *next = draft_copy(draft);
        int distance = make_move(job, next, false) ? distance_of(job, next) : -1;
        if (distance < 0 || !kakuro_anneal_accepts(job->rng, distance - now, TEMPERATURE)) {
            draft_free(next);
            continue;
        }
        draft_free(draft);
        draft = next;
        now = distance;
        idle = now < best ? 0 : idle;
        best = MIN(best, now);
    }
    draft_free(draft);
}

struct puzzle *shape_search(const struct draft *shape, const struct puzzle *bare, enum level level,
                            struct rng *rng, struct budget *budget)
{
    /* A part is kept back, to rate the nearest miss. */
    struct budget share = share_of(budget, budget->limit - budget->limit / 8);
    struct shape_job job = {bare, recipe_default(shape->kind), rng, .budget = &share};
    job.recipe.level = level;
    for (size_t cell = 0; cell < bare->cell_count; cell++) {
        if (shape->squares[cell].given || draft_cage_takes_clue(shape, shape->squares[cell].cage))
            job.clued[job.clued_count++] = cell;
    }
    while ((!job.nearest || job.distance > 0) && budget_check(&share))
        anneal(&job, shape);
    share_charge(budget, &share);

    if (job.nearest && job.distance > 0)
        level = true_level(job.nearest, job.solution, budget);
    if (job.nearest && level < LEVEL_COUNT) {
        puzzle_set_level(job.nearest, level_names[level]);
        return job.nearest;
    }
    puzzle_free(job.nearest);
    return NULL;
}
