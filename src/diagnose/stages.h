/* The stages of a diagnosis. Each has a file, and needs the one before it in its group. */
#ifndef GRIDWIT_DIAGNOSE_STAGES_H
#define GRIDWIT_DIAGNOSE_STAGES_H

#include "diagnose/mend.h"
#include "diagnose/probe.h"

struct diagnosis;

void find_conflict(struct probe *probe, struct diagnosis *diagnosis);
void find_mends(struct probe *probe, struct diagnosis *diagnosis);
void find_repairs(struct probe *probe, struct diagnosis *diagnosis);

/* Parts of the first two, for the third; the caller frees the items. The first sorts `clues`, which
 * are all that are not lifted. The second lists the likeliest first, and puts the clue back. */
clue_list conflict_among(struct probe *probe, clue_list *clues);
mend_list mends_of(struct probe *probe, struct clue_ref clue);

/* `answer` receives a solution, the setter's if the draft has one; false if none was found. */
bool find_doubts(struct probe *probe, struct diagnosis *diagnosis, uint8_t *answer);
void find_remedies(struct probe *probe, struct diagnosis *diagnosis, const uint8_t *answer);

#endif
