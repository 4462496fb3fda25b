/* How likely it is that one number was typed for another. */
#ifndef GRIDWIT_DIAGNOSE_SLIP_H
#define GRIDWIT_DIAGNOSE_SLIP_H

#include <stdint.h>

enum slip {
    SLIP_NONE,
    SLIP_FINGER, /* the next key, two figures exchanged, or one dropped or added */
    SLIP_EYE,    /* a figure for one that looks like it, or lies next to it on a keypad */
    SLIP_FIGURE, /* one figure for any other */
    SLIP_WILD,
};

enum slip slip_between(uint64_t typed, uint64_t meant);

#endif
