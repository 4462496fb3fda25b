/* The solver for 9x9 Sudoku alone, which works on the whole grid at once in vectors. */
#ifndef GRIDWIT_EXACT_NINE_H
#define GRIDWIT_EXACT_NINE_H

#include "exact/verdict.h"
#include "puzzle/digits.h"

enum {
    NINE_CELLS = 81,
};

struct nine_result {
    enum verdict verdict;
    size_t guesses; /* a rough measure of difficulty */
    uint8_t solutions[2][NINE_CELLS];
};

/* Gives up, with a timeout, after more guesses than any puzzle with one solution is known to need.
 * A nearly empty grid without a solution can take that many, and suits backtrack_solve() better. */
void nine_solve(const uint8_t givens[NINE_CELLS], struct nine_result *result);

/* The same without AVX2, which nine_solve() uses where the processor has it. */
void nine_solve_portably(const uint8_t givens[NINE_CELLS], struct nine_result *result);

#endif
