/* How many solutions a solver found. */
#ifndef GRIDWIT_EXACT_VERDICT_H
#define GRIDWIT_EXACT_VERDICT_H

enum verdict {
    VERDICT_UNIQUE,
    VERDICT_MULTIPLE,
    VERDICT_NONE,
    VERDICT_TIMEOUT,
};

#endif
