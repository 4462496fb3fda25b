/* The part of a trial that its contradiction rests on. */
#ifndef GRIDWIT_RULES_FIND_PROOF_H
#define GRIDWIT_RULES_FIND_PROOF_H

#include "rules/find/trial.h"

struct proof_size {
    size_t links; /* that a player is shown */
    size_t facts; /* also counting the candidates that each value strikes in passing */
};

/* Both leave a trial that had inner ones fit only to be run afresh. */

/* Quick, for comparing trials: it takes a clue to rest on every change to its cells. */
struct proof_size proof_estimate(struct trial *trial);

/* Keeps only the changes that each clue needs, and gives the links to a step that has none. If the
 * trial's budget is interrupted, some may be missing. */
struct proof_size proof_write(struct trial *trial, struct step *step);

#endif
