/* How many of one unit make another. */
#ifndef GRIDWIT_BASE_UNITS_H
#define GRIDWIT_BASE_UNITS_H

enum {
    MILLISECONDS = 1000,    /* in a second */
    MICROSECONDS = 1000000, /* likewise */
    SECONDS_A_MINUTE = 60,
    PERCENT = 100, /* in the whole */
};

#endif
