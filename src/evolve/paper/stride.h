/* The velocity that McGerty proposes, for a partial board. Every pair of a cell and a value or
 * blank is numbered, 810 on a Sudoku. A particle steps through them by a stride that is prime to
 * their number, and so meets each in turn. */
#ifndef GRIDWIT_EVOLVE_PAPER_STRIDE_H
#define GRIDWIT_EVOLVE_PAPER_STRIDE_H

#include "evolve/parts/genome.h"

/* What to do when the pair would break a rule or change nothing. */
enum velocity {
    VELOCITY_NONE,    /* there is no stride */
    VELOCITY_STRIDE,  /* skip the change */
    VELOCITY_PERSIST, /* stride on until one is made */
};

extern const struct parameter stride_velocity;

struct stride {
    size_t pair, length;
};

struct stride stride_random(struct genome *genome);
void stride_take(struct stride *stride, enum velocity velocity, struct genome *genome);

#endif
