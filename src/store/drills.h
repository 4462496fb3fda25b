/* Finds a kind's drills, which are kept beside the built-in puzzles that they refer to. */
#ifndef GRIDWIT_STORE_DRILLS_H
#define GRIDWIT_STORE_DRILLS_H

#include "learn/drill.h"

/* A set for drills_close(), or NULL. Drills and puzzles taken from it may outlive it. */
struct drill_set *drills_open(enum kind kind, struct error *error);

/* `set` may be NULL. */
void drills_close(struct drill_set *set);

#endif
