/* For each kind of puzzle, the techniques that apply to it or to its variants, easiest first. */
#ifndef GRIDWIT_RULES_LADDER_H
#define GRIDWIT_RULES_LADDER_H

#include "puzzle/puzzle.h"
#include "rules/level.h"
#include "rules/technique.h"

struct rung {
    enum technique technique;
    enum level level; /* never falls along a ladder */
};

struct ladder {
    const struct rung *rungs;
    size_t count;
};

extern const struct ladder ladders[KIND_COUNT];

/* For any kind: the seven rules of Mokhtar, Zaher and Ragaa's paper on the black widow, with the
 * filter and the naked single that they presuppose. */
extern const struct ladder ladder_of_seven;

/* The rungs up to and including a level. */
struct ladder ladder_up_to(enum kind kind, enum level level);

/* A technique's place on the ladder; the ladder's count if it is not there. */
size_t ladder_place(struct ladder ladder, enum technique technique);

/* How many of the rungs below a technique suit the puzzle. */
size_t ladder_height(const struct puzzle *puzzle, enum technique technique);

/* The level of a technique in this kind of puzzle; extreme for a reveal. */
enum level ladder_level(enum kind kind, enum technique technique);

#endif
