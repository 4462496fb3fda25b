/* Finds a kind's drills, which are kept beside the built-in puzzles that they refer to. */
#ifndef GRIDWIT_STORE_DRILLS_H
#define GRIDWIT_STORE_DRILLS_H

#include "learn/drill.h"

struct library;

/* A set for drills_close(), or NULL. Drills and puzzles taken from it may outlive it. */
struct drill_set *drills_open(enum kind kind, struct error *error);

/* Whether they can be opened. `fault` gets a sentence that says why not, or is emptied. */
bool drills_check(enum kind kind, struct error *fault);

/* Whether a built-in puzzle is one of the PUZZLES_SPARED (see learn/drill_set.h). */
bool drills_spare(const struct library *library, size_t number);

/* `set` may be NULL. */
void drills_close(struct drill_set *set);

#endif
