/* The clues of a puzzle, whatever their sort. */
#ifndef GRIDWIT_DIAGNOSE_CLUE_H
#define GRIDWIT_DIAGNOSE_CLUE_H

#include "base/list.h"
#include "base/name.h"
#include "puzzle/puzzle.h"

/* A thing that the setter has said: a given, or the clue of a group. */
struct clue_ref {
    bool given;
    size_t index; /* of the cell or the group */
};

typedef LIST(struct clue_ref) clue_list;

/* The caller frees the items. */
clue_list clues_of(const struct puzzle *puzzle);

/* The given's cell, or the group's first. */
size_t clue_cell(const struct puzzle *puzzle, struct clue_ref clue);

/* "the 5 at C2", "the 12× cage at A1" */
struct name clue_name(const struct puzzle *puzzle, struct clue_ref clue);

#endif
