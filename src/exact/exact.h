/* The complete solver: finds a solution, and proves that there is no other. */
#ifndef GRIDWIT_EXACT_EXACT_H
#define GRIDWIT_EXACT_EXACT_H

#include "base/budget.h"
#include "base/error.h"
#include "exact/verdict.h"
#include "puzzle/puzzle.h"

/* "unique", "multiple", "none" or "timeout" */
const char *verdict_name(enum verdict verdict);

/* `solution` has room for every cell, and receives a solution if the verdict is unique or multiple.
 * For any verdict but unique, `why` (which may be NULL) says what is wrong, in a user's words. */
enum verdict exact_solve(const struct puzzle *puzzle, struct budget *budget, uint8_t *solution,
                         struct error *why);

/* The same, and `second` receives another solution if the verdict is multiple. */
enum verdict exact_solve_twice(const struct puzzle *puzzle, struct budget *budget,
                               uint8_t *solution, uint8_t *second, struct error *why);

/* Whether `why` has said that a rule may be only in the puzzle's prose, for the caller to show.
 * A puzzle whose one solution is not its stated one has the verdict none. */
static inline bool exact_doubts_prose(const struct puzzle *puzzle, enum verdict verdict)
{
    return puzzle->prose && (verdict == VERDICT_MULTIPLE || verdict == VERDICT_NONE);
}

#endif
