/* Changes a draft's digits, one cell at a time, until one skill solves it and a lesser does not. */
#ifndef GRIDWIT_GENERATE_KAKURO_SEARCH_H
#define GRIDWIT_GENERATE_KAKURO_SEARCH_H

#include "generate/kakuro_solver.h"

struct kakuro_search;

/* Borrows the pointers, and changes the draft. The caller calls kakuro_search_free(). */
struct kakuro_search *kakuro_search_new(struct kakuro_draft *draft, enum kakuro_skill enough,
                                        enum kakuro_skill too_little, struct rng *rng,
                                        struct budget *budget);
void kakuro_search_free(struct kakuro_search *search);

/* Makes the draft one that the greater skill finishes; false if the search stalls. The two below
 * must be given such a draft, and leave it so. */
bool kakuro_search_settle(struct kakuro_search *search);

/* Works towards this share of clues that have a single combination. */
void kakuro_search_soften(struct kakuro_search *search, size_t percent);

/* Works towards the lesser skill leaving this many cells open, and returns how many it does. */
size_t kakuro_search_harden(struct kakuro_search *search, size_t goal);

#endif
