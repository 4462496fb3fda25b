/* What the program in a pty has cost so far, as Linux tells it. Elsewhere every figure is 0. */
#ifndef GRIDWIT_TESTS_USAGE_H
#define GRIDWIT_TESTS_USAGE_H

#include "support/pty.h"

struct usage {
    double private_megabytes; /* resident now, and shared with no other process */
    double peak_megabytes;    /* resident, with what is shared */
    double cpu_seconds;       /* of all its threads */
    double wakes;             /* of its main thread */
};

struct usage usage_of(const struct pty *pty);

#endif
