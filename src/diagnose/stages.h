/* The stages of a diagnosis. Each has a file, and needs the one before it in its pair. */
#ifndef GRIDWIT_DIAGNOSE_STAGES_H
#define GRIDWIT_DIAGNOSE_STAGES_H

#include "diagnose/probe.h"

struct diagnosis;

void find_conflict(struct probe *probe, struct diagnosis *diagnosis);
void find_mends(struct probe *probe, struct diagnosis *diagnosis);

/* `answer` receives a solution, the setter's if the draft has one; false if none was found. */
bool find_doubts(struct probe *probe, struct diagnosis *diagnosis, uint8_t *answer);
void find_remedies(struct probe *probe, struct diagnosis *diagnosis, const uint8_t *answer);

#endif
