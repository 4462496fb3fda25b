/* Puzzles as someone might have mistyped them. */
#ifndef GRIDWIT_TESTS_TYPO_H
#define GRIDWIT_TESTS_TYPO_H

#include "diagnose/diagnosis.h"

struct typo {
    struct draft *draft; /* for draft_free(); it has no solution */
    struct clue_ref clue;
};

/* One random clue gets another operator, a figure one off, or any other figure. */
struct typo typo_new(const struct puzzle *puzzle, struct rng *rng);

/* So many typos, one upon another, which may fall on the same clue. For draft_free(). */
struct draft *typo_several(const struct puzzle *puzzle, size_t count, struct rng *rng);

/* The clue's place among the different clues that the offers name, from 1, or 0 if it is not
 * there. `named` receives how many they are. */
size_t typo_rank(const struct diagnosis *diagnosis, struct clue_ref clue, size_t *named);

/* The puzzle made ambiguous by losing givens, changing sums or joining cages. For draft_free();
 * NULL if it held out. */
struct draft *typo_loosened(const struct puzzle *puzzle, const uint8_t *solution, struct rng *rng);

enum verdict typo_verdict(const struct draft *draft);

#endif
