/* A search that follows sixteen branches abreast, for the long proofs that hard killers need. */
#ifndef GRIDWIT_EXACT_ABREAST_H
#define GRIDWIT_EXACT_ABREAST_H

#include "exact/derive.h"

enum abreast_result {
    ABREAST_SOLUTION, /* it may be one that was found before */
    ABREAST_FINISHED, /* every solution has been found */
    ABREAST_PAUSED,
};

struct abreast;

/* Searches within these candidates, for a puzzle to which sweep_applies(). The caller calls
 * abreast_free(), which accepts NULL. */
struct abreast *abreast_new(const struct puzzle *puzzle, const digit_set *candidates,
                            const equation_list *equations);
void abreast_free(struct abreast *search);

/* Goes on to the next solution, pausing when the budget ends or has spent `until`. */
enum abreast_result abreast_next(struct abreast *search, struct budget *budget, uint64_t until,
                                 digit_set *solution);

#endif
