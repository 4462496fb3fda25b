/* The keys that answer a drill on its screen, from where the cursor starts. */
#ifndef GRIDWIT_TESTS_PUPIL_H
#define GRIDWIT_TESTS_PUPIL_H

#include "base/text.h"
#include "learn/drill.h"

/* Makes this process read the source tree's drills. */
void pupil_find_drills(void);

/* Replaces `keys` with those of the drill's own step, or of a wrong move in the same cell. */
const char *pupil_keys(struct text *keys, enum kind kind, enum technique technique, size_t index,
                       bool right);

#endif
