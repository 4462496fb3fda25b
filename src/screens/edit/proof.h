/* A count of a puzzle's solutions, made in the background. A zeroed proof has not been started; its
 * owner calls proof_stop(). */
#ifndef GRIDWIT_SCREENS_EDIT_PROOF_H
#define GRIDWIT_SCREENS_EDIT_PROOF_H

#include "exact/exact.h"

struct proof {
    struct worker *worker; /* while there is one, the results are its own */
    struct puzzle *puzzle;
    double seconds; /* the time limit */
    bool done;

    enum verdict verdict;
    struct error why;
    uint8_t *first, *second; /* solutions, as far as the verdict says that there are any */
};

/* Works on a copy of the puzzle, in place of any proof before. */
void proof_start(struct proof *proof, const struct puzzle *puzzle, double seconds, int wake_fd);

/* Sets `done` once the worker has finished. */
void proof_poll(struct proof *proof);
void proof_stop(struct proof *proof);

static inline bool proof_found(const struct proof *proof, enum verdict verdict)
{
    return proof->done && proof->verdict == verdict;
}

#endif
