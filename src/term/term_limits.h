/* What a host allows one visit. 0 is no limit. */
#ifndef GRIDWIT_TERM_TERM_LIMITS_H
#define GRIDWIT_TERM_TERM_LIMITS_H

struct term_limits {
    unsigned columns, rows;  /* the rest of a larger window stays blank */
    unsigned idle_seconds;   /* without a key */
    unsigned solver_seconds; /* of processor time, whatever it is spent on */
    unsigned stall_seconds;  /* in which the terminal takes no frame */
};

#endif
