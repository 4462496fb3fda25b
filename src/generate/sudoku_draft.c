#include "generate/sudoku_draft.h"

#include <string.h>

#include "base/alloc.h"
#include "exact/backtrack.h"
#include "exact/nine.h"
#include "generate/filled.h"

enum {
    NINE = 9,
    BAND = 3,
    MOST_HIDDEN_BY_MUTATION = 2,
    PRUNED_AFTER_MUTATION = 20,
    WORK_OF_RELATION = 4, /* in a proof, against one for a cell */
};

/* The work that a proof may take, for each cell. A given stays if its loss would need more, which
 * also keeps a large grid from becoming far harder than was asked. */
static const uint64_t proof_work[LEVEL_COUNT] = {
    [LEVEL_EASY] = 8,    [LEVEL_MEDIUM] = 8,   [LEVEL_HARD] = 10,
    [LEVEL_EXPERT] = 12, [LEVEL_EXTREME] = 20,
};

bool sudoku_is_classic_nine(const struct sudoku_job *job)
{
    return job->puzzle->cell_count == NINE_CELLS && puzzle_is_classic(job->puzzle);
}

const struct puzzle *sudoku_as_puzzle(struct sudoku_job *job, const struct sudoku_draft *draft)
{
    memcpy(job->puzzle->givens, draft->givens, job->puzzle->cell_count);
    return job->puzzle;
}

struct sudoku_draft sudoku_full_draft(struct sudoku_job *job)
{
    struct sudoku_draft draft = {0};
    filled_grid(KIND_SUDOKU, job->recipe->width, job->rng, draft.solution);
    memcpy(draft.givens, draft.solution, sizeof draft.givens);
    return draft;
}

static size_t partner_of(const struct sudoku_job *job, size_t cell)
{
    return job->symmetric ? job->puzzle->cell_count - 1 - cell : cell;
}

void sudoku_set_given(const struct sudoku_job *job, struct sudoku_draft *draft, size_t cell,
                      bool given)
{
    size_t partner = partner_of(job, cell);
    draft->givens[cell] = given ? draft->solution[cell] : 0;
    draft->givens[partner] = given ? draft->solution[partner] : 0;
}

size_t sudoku_shuffled_cells(struct sudoku_job *job, const struct sudoku_draft *draft, bool given,
                             size_t cells[SUDOKU_MOST_CELLS])
{
    size_t count = 0;
    for (size_t cell = 0; cell < job->puzzle->cell_count; cell++) {
        if (cell <= partner_of(job, cell) && (draft->givens[cell] != 0) == given)
            cells[count++] = cell;
    }
    rng_shuffle(job->rng, cells, count, sizeof *cells);
    return count;
}

static enum verdict solve(struct sudoku_job *job, const struct sudoku_draft *draft,
                          uint8_t solutions[2][SUDOKU_MOST_CELLS])
{
    if (sudoku_is_classic_nine(job)) {
        struct nine_result result;
        nine_solve(draft->givens, &result);
        memcpy(solutions[0], result.solutions[0], NINE_CELLS);
        memcpy(solutions[1], result.solutions[1], NINE_CELLS);
        budget_spend(job->budget, NINE * (result.guesses + 1));
        return result.verdict;
    }
    size_t parts = job->puzzle->cell_count + WORK_OF_RELATION * job->puzzle->relation_count;
    struct budget allowance = {.limit = proof_work[job->recipe->level] * parts};
    enum verdict verdict =
        backtrack_solve(sudoku_as_puzzle(job, draft), &allowance, solutions[0], solutions[1]);
    budget_spend(job->budget, allowance.spent);
    return verdict;
}

void sudoku_prune(struct sudoku_job *job, struct sudoku_draft *draft, size_t tries)
{
    size_t cells[SUDOKU_MOST_CELLS];
    uint8_t solutions[2][SUDOKU_MOST_CELLS];
    size_t count = sudoku_shuffled_cells(job, draft, true, cells);
    for (size_t i = 0; i < MIN(count, tries) && !job->budget->exhausted; i++) {
        sudoku_set_given(job, draft, cells[i], false);
        if (solve(job, draft, solutions) != VERDICT_UNIQUE)
            sudoku_set_given(job, draft, cells[i], true);
    }
}

/* Adds givens where two solutions differ, until one is left. */
static bool make_unique(struct sudoku_job *job, struct sudoku_draft *draft)
{
    size_t count = job->puzzle->cell_count;
    uint8_t solutions[2][SUDOKU_MOST_CELLS];
    enum verdict verdict;
    while ((verdict = solve(job, draft, solutions)) == VERDICT_MULTIPLE &&
           !job->budget->exhausted) {
        size_t cell = rng_below(job->rng, count);
        while (solutions[0][cell] == solutions[1][cell])
            cell = rng_below(job->rng, count);
        memcpy(draft->solution, solutions[rng_below(job->rng, 2)], count);
        sudoku_set_given(job, draft, cell, true);
    }
    if (verdict == VERDICT_UNIQUE)
        memcpy(draft->solution, solutions[0], count);
    return verdict == VERDICT_UNIQUE;
}

bool sudoku_mutate(struct sudoku_job *job, struct sudoku_draft *draft)
{
    const struct sudoku_draft before = *draft;
    size_t cells[SUDOKU_MOST_CELLS];
    size_t count = sudoku_shuffled_cells(job, draft, true, cells);
    size_t hidden = 1 + rng_below(job->rng, MOST_HIDDEN_BY_MUTATION);
    for (size_t i = 0; i < MIN(hidden, count); i++)
        sudoku_set_given(job, draft, cells[i], false);
    if (!make_unique(job, draft))
        return false;
    sudoku_prune(job, draft, PRUNED_AFTER_MUTATION);
    return memcmp(before.givens, draft->givens, sizeof before.givens) != 0;
}

size_t sudoku_guesses(const struct sudoku_draft *draft, size_t turns)
{
    size_t guesses = 0;
    for (size_t turn = 0; turn < turns; turn++) {
        uint8_t turned[NINE_CELLS];
        for (size_t cell = 0; cell < NINE_CELLS; cell++) {
            size_t x = (cell % NINE + turn * BAND) % NINE;
            size_t y = (cell / NINE + (turn + turn / BAND) * BAND) % NINE;
            turned[cell] = draft->givens[turn % 2 ? x * NINE + y : y * NINE + x];
        }
        struct nine_result result;
        nine_solve(turned, &result);
        guesses += result.guesses;
    }
    return guesses;
}
