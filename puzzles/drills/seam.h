/* Walks a puzzle's solving path, and takes from it at most one position for each technique of the
 * course. A head start of a few filled cells leads to other positions. */
#ifndef GRIDWIT_DRILLS_SEAM_H
#define GRIDWIT_DRILLS_SEAM_H

#include "generate/variants.h"
#include "hoard.h"
#include "rules/level.h"

/* The puzzles of one size. */
struct tier {
    int width;
    size_t up_to;         /* drills that a technique may have, before a larger size has its turn */
    enum level top_level; /* of the techniques that it serves */
    size_t rounds;        /* of walks through its built-in puzzles */
};

struct seam {
    struct hoard hoard;
    struct tier tier;    /* the one being worked */
    variant_set variant; /* likewise */
    struct rng rng;
};

bool seam_lacks_drills(const struct seam *seam, enum technique technique);

/* Whether such a puzzle could give anything that is still lacking. */
bool seam_wants(struct seam *seam, size_t number, enum level level);

/* Makes `step` place the value of a random empty cell, and returns that cell. */
size_t seam_fill_any_cell(struct seam *seam, struct origin origin, const struct grid *grid,
                          struct step *step);

void seam_dig(struct seam *seam, const struct puzzle *puzzle, size_t number, enum level level,
              size_t head_start);

#endif
