/* A Sudoku in the making: givens that come and go, while it keeps exactly one solution. */
#ifndef GRIDWIT_GENERATE_SUDOKU_DRAFT_H
#define GRIDWIT_GENERATE_SUDOKU_DRAFT_H

#include "base/budget.h"
#include "base/rng.h"
#include "generate/recipe.h"

enum {
    SUDOKU_MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
};

/* A plain value: copy it to try a change. */
struct sudoku_draft {
    uint8_t givens[SUDOKU_MOST_CELLS];
    uint8_t solution[SUDOKU_MOST_CELLS];
};

/* What the drafts of one attempt share. */
struct sudoku_job {
    const struct recipe *recipe;
    struct rng *rng;
    struct budget *budget;
    struct puzzle *puzzle; /* the houses, and the givens of the draft last copied in */
    bool symmetric;
};

/* Whether the fast solver can take the job's drafts. */
bool sudoku_is_classic_nine(const struct sudoku_job *job);

/* Copies the draft's givens into the job's puzzle, and returns that. */
const struct puzzle *sudoku_as_puzzle(struct sudoku_job *job, const struct sudoku_draft *draft);

/* A random grid, with every cell given. */
struct sudoku_draft sudoku_full_draft(struct sudoku_job *job);

/* Gives or hides a cell, and its opposite too if the givens are to be symmetric. */
void sudoku_set_given(const struct sudoku_job *job, struct sudoku_draft *draft, size_t cell,
                      bool given);

/* Lists the given cells, or else the empty ones, in random order; of two that sudoku_set_given()
 * treats alike, only one. Returns how many. */
size_t sudoku_shuffled_cells(struct sudoku_job *job, const struct sudoku_draft *draft, bool given,
                             size_t cells[SUDOKU_MOST_CELLS]);

/* Tries to do without each of up to `tries` givens. */
void sudoku_prune(struct sudoku_job *job, struct sudoku_draft *draft, size_t tries);

/* Moves to a neighbouring puzzle, whose solution may differ. On failure the draft is spoilt. */
bool sudoku_mutate(struct sudoku_job *job, struct sudoku_draft *draft);

/* The guesses that a 9x9 draft costs the fast solver, summed over several rearrangements of its
 * rows and columns, since one count alone is much a matter of luck. */
size_t sudoku_guesses(const struct sudoku_draft *draft, size_t turns);

#endif
