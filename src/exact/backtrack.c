#include "exact/backtrack.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "exact/abreast.h"
#include "exact/implied.h"
#include "exact/sweep.h"
#include "puzzle/grid.h"
#include "puzzle/propagate.h"

/* The search branches where contradictions have been frequent, and starts again now and then to
 * use what it has learnt. That finds the small impossible corner of a large or empty grid, where
 * a fixed order would refute it again under every filling of the rest.
 *
 * If a puzzle with houses and cages holds out, the search draws on what they imply together. Where
 * it can, it also takes turns with the search in abreast.c, which is much quicker over a long proof
 * but may stay in a barren branch, and which gets a growing share of the work. */
enum {
    FIRST_RESTART = 200, /* contradictions; each round allows half as many again */
    CELLS_PER_UNIT_OF_WORK = 16,
    /* The work after which a puzzle holds out. Without sweeps, equations take longer to pay. */
    PATIENCE = 150000,
    PATIENCE_WITH_SWEEPS = 30000,
};

struct guess {
    size_t cell;
    int digit;
    size_t trail_length;
};

struct backtracker {
    const struct puzzle *puzzle;
    struct propagator state;
    struct budget *budget;
    struct rng rng;
    LIST(struct guess) guesses;
    float *blame;   /* for each cell, the contradictions in its groups */
    uint8_t *usual; /* for each cell, its latest guess, which a large grid tries first again */
    uint8_t *first, *second;
    size_t solutions;

    uint64_t
        derive_at; /* when the budget has spent this much; UINT64_MAX for never, or once done */
    equation_list equations;
    struct implied *implied; /* NULL until then */
    struct abreast *abreast; /* likewise, and where it does not apply */
    uint64_t turns, round_began;
};

static size_t choose_cell(const struct backtracker *search)
{
    size_t best = NO_CELL;
    float best_blame = 0;
    float best_count = 1;
    for (size_t cell = 0; cell < search->puzzle->cell_count; cell++) {
        digit_set digits = search->state.candidates[cell];
        if (!(digits & (digits - 1)))
            continue;
        float spare = (float)(digit_count(digits) - 1);
        float count = spare * spare;
        if (search->blame[cell] * best_count > best_blame * count) {
            best = cell;
            best_blame = search->blame[cell];
            best_count = count;
        }
    }
    return best;
}

static void make_guess(struct backtracker *search, size_t cell)
{
    digit_set digits = search->state.candidates[cell];
    /* A large grid falls into parts, which should not be searched again after every restart. In a
     * small one the same guesses would only lead back to the same dead end. */
    bool large = search->puzzle->cell_count > MAX_DIGIT * MAX_DIGIT;
    if (!large || !has_digit(digits, search->usual[cell]))
        search->usual[cell] = random_digit(&search->rng, digits);
    int digit = search->usual[cell];
    LIST_PUSH(search->guesses, (struct guess){cell, digit, search->state.trail.count});
    propagator_keep(&search->state, cell, digit_bit(digit));
}

/* Replaces the latest guess by its denial; false if there is none, and so nothing left to try. */
static bool deny_guess(struct backtracker *search)
{
    if (search->guesses.count == 0)
        return false;
    struct guess guess = search->guesses.items[--search->guesses.count];
    propagator_undo(&search->state, guess.trail_length);
    propagator_keep(&search->state, guess.cell, ~digit_bit(guess.digit));
    return true;
}

static void restart(struct backtracker *search)
{
    if (search->guesses.count > 0)
        propagator_undo(&search->state, search->guesses.items[0].trail_length);
    search->guesses.count = 0;
    /* Old contradictions count for less than new ones. */
    for (size_t cell = 0; cell < search->puzzle->cell_count; cell++)
        search->blame[cell] = (search->blame[cell] + 1) / 2;
}

/* After a restart the first solution may come up again. */
static void record_solution(struct backtracker *search, const digit_set *solution)
{
    size_t count = search->puzzle->cell_count;
    uint8_t *values = search->solutions == 0 ? search->first : search->second;
    for (size_t cell = 0; cell < count; cell++)
        values[cell] = (uint8_t)lowest_digit(solution[cell]);
    if (search->solutions == 0 || memcmp(search->first, search->second, count) != 0)
        search->solutions++;
}

static enum verdict final_verdict(const struct backtracker *search)
{
    return search->solutions > 1 ? VERDICT_MULTIPLE
           : search->solutions   ? VERDICT_UNIQUE
                                 : VERDICT_NONE;
}

/* With no guess in force. */
static void derive(struct backtracker *search)
{
    search->derive_at = UINT64_MAX;
    search->state.work = 0;
    search->equations = derive_equations(&search->state);
    budget_spend(search->budget, search->state.work);
    search->implied = implied_new(&search->state, &search->equations);
    if (sweep_applies(search->puzzle))
        search->abreast = abreast_new(search->puzzle, search->state.candidates, &search->equations);
}

/* The nth turn is n times as long as the round before it. Returns whether the verdict is known. */
static bool take_turn_abreast(struct backtracker *search)
{
    struct budget *budget = search->budget;
    uint64_t until = budget->spent + ++search->turns * (budget->spent - search->round_began);
    digit_set solution[SWEEP_MAX_CELLS];
    enum abreast_result result;
    while ((result = abreast_next(search->abreast, budget, until, solution)) == ABREAST_SOLUTION) {
        record_solution(search, solution);
        if (search->solutions > 1)
            return true;
    }
    search->round_began = budget->spent;
    return result == ABREAST_FINISHED;
}

static void blame_contradiction(struct backtracker *search)
{
    if (search->state.failed) {
        FOR_EACH_CELL (cell, search->state.failed)
            search->blame[cell]++;
        return;
    }
    const struct linear_sum *equation = implied_broken(search->implied);
    for (size_t i = 0; i < equation->size; i++)
        search->blame[equation->terms[i].cell]++;
}

static enum verdict explore(struct backtracker *search)
{
    size_t allowance = FIRST_RESTART;
    size_t contradictions = 0;
    for (;;) {
        search->state.work = search->puzzle->cell_count / CELLS_PER_UNIT_OF_WORK;
        bool consistent =
            search->implied ? implied_run(search->implied) : propagator_run(&search->state);
        if (!budget_spend(search->budget, search->state.work))
            return VERDICT_TIMEOUT;

        if (!consistent) {
            blame_contradiction(search);
            contradictions++;
        } else if (search->budget->spent >= search->derive_at) {
            restart(search);
            derive(search);
            contradictions = 0;
            allowance = FIRST_RESTART;
            continue;
        } else {
            if (contradictions >= allowance) {
                restart(search);
                contradictions = 0;
                allowance += allowance / 2;
                if (search->abreast && take_turn_abreast(search))
                    return final_verdict(search);
            }
            size_t cell = choose_cell(search);
            if (cell != NO_CELL) {
                make_guess(search, cell);
                continue;
            }
            record_solution(search, search->state.candidates);
        }
        if (search->solutions > 1 || !deny_guess(search))
            return final_verdict(search);
    }
}

enum verdict backtrack_solve_after(const struct puzzle *puzzle, uint64_t patience,
                                   struct budget *budget, uint8_t *first, uint8_t *second)
{
    struct grid start = grid_new(puzzle);
    struct backtracker search = {
        .puzzle = puzzle,
        .state = propagator_new(puzzle, start.candidates),
        .budget = budget,
        .blame = xcalloc(puzzle->cell_count, sizeof *search.blame),
        .usual = xcalloc(puzzle->cell_count, sizeof *search.usual),
        .derive_at = derive_applies(puzzle) ? budget->spent + patience : UINT64_MAX,
        .round_began = budget->spent,
    };
    search.state.budget = budget;
    search.first = first;
    search.second = second;
    grid_free(&start);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        search.blame[cell] = 1;

    enum verdict verdict = explore(&search);
    propagator_free(&search.state);
    free(search.guesses.items);
    free(search.blame);
    free(search.usual);
    abreast_free(search.abreast);
    implied_free(search.implied);
    free(search.equations.items);
    return verdict;
}

enum verdict backtrack_solve(const struct puzzle *puzzle, struct budget *budget, uint8_t *first,
                             uint8_t *second)
{
    uint64_t patience = sweep_applies(puzzle) ? PATIENCE_WITH_SWEEPS : PATIENCE;
    return backtrack_solve_after(puzzle, patience, budget, first, second);
}
