/* The drills that come with the program. Any failure fails the test. */
#ifndef GRIDWIT_TESTS_DRILLS_H
#define GRIDWIT_TESTS_DRILLS_H

#include "store/drills.h"

/* Points $GRIDWIT_PUZZLES at the source tree's puzzles. The caller calls drills_close(). */
struct drill_set *drills_shipped(enum kind kind);

void drills_must_open(const struct drill_set *set, enum technique technique, size_t index,
                      struct drill *drill);

#endif
