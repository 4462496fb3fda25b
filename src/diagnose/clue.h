/* The clues of a puzzle, whatever their sort. */
#ifndef GRIDWIT_DIAGNOSE_CLUE_H
#define GRIDWIT_DIAGNOSE_CLUE_H

#include "base/list.h"
#include "base/name.h"
#include "puzzle/puzzle.h"

enum clue_sort {
    CLUE_GIVEN,
    CLUE_MARK,     /* a cell allows only some values */
    CLUE_TARGET,   /* of a run or cage */
    CLUE_RELATION, /* a sign between two cells or, where all are given, the lack of one */
};

/* A thing that the setter has said. */
struct clue_ref {
    enum clue_sort sort;
    size_t index; /* of the cell for the first two sorts, and otherwise of the group */
};

static inline bool clue_equals(struct clue_ref a, struct clue_ref b)
{
    return a.sort == b.sort && a.index == b.index;
}

static inline bool clue_has_number(struct clue_ref clue)
{
    return clue.sort == CLUE_GIVEN || clue.sort == CLUE_TARGET;
}

/* NULL for the clue of one cell. */
static inline const struct group *clue_group(const struct puzzle *puzzle, struct clue_ref clue)
{
    return clue.sort >= CLUE_TARGET ? &puzzle->groups[clue.index] : NULL;
}

typedef LIST(struct clue_ref) clue_list;

/* The caller frees the items. */
clue_list clues_of(const struct puzzle *puzzle);

/* The caller frees `huge`, or hands the target on. */
struct target clue_target(uint64_t value);

/* Its cell, or its group's first. */
size_t clue_cell(const struct puzzle *puzzle, struct clue_ref clue);

/* "the 5 at C2", "the 12× cage at A1" */
struct name clue_name(const struct puzzle *puzzle, struct clue_ref clue);

#endif
