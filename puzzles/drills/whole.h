/* Finds the puzzles that end a chapter. The earlier chapters get stuck in one, and this chapter
 * finishes it. Where an empty grid would ask for more, some cells are given. None is built in, or
 * shares its grid with a drill or with another chapter's. */
#ifndef GRIDWIT_DRILLS_WHOLE_H
#define GRIDWIT_DRILLS_WHOLE_H

#include "learn/course.h"
#include "learn/drill.h"
#include "seam.h"

/* Keeps those of `old`, which may be NULL, that still hold. `tiers` ends with an empty one. */
void whole_find(struct seam *seam, const struct tier *tiers, const struct chapter *chapter,
                const struct drill_set *old);

#endif
