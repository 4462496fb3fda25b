/* The part of a trial that its contradiction rests on. */
#ifndef GRIDWIT_RULES_FIND_PROOF_H
#define GRIDWIT_RULES_FIND_PROOF_H

#include "rules/find/trial.h"

struct proof_size {
    size_t links; /* that a player is shown */
    size_t facts; /* also counting the candidates that each value strikes in passing */
};

/* Quick, for comparing trials: it takes a clue to rest on every change to its cells. */
struct proof_size proof_estimate(const struct trial *trial);

/* Keeps only the changes that each clue needs, and adds the links to the step. If the trial's
 * budget is interrupted, some may be missing. */
struct proof_size proof_write(const struct trial *trial, struct step *step);

#endif
