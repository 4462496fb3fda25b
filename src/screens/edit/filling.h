/* The filling of a drawn shape, in the background. A zeroed one is idle; its owner calls
 * filling_stop(). */
#ifndef GRIDWIT_SCREENS_EDIT_FILLING_H
#define GRIDWIT_SCREENS_EDIT_FILLING_H

#include "generate/shape.h"

struct shape_filling {
    bool asking;           /* for the level */
    struct worker *worker; /* while there is one, the results are its own */
    struct draft *shape;
    enum level level;
    uint64_t seed;

    struct puzzle *puzzle; /* or NULL, and why */
    struct error why;
};

/* Works on a copy of the shape. */
void filling_start(struct shape_filling *filling, const struct draft *shape, enum level level,
                   int wake_fd);

void filling_stop(struct shape_filling *filling);

#endif
