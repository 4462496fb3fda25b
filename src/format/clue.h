/* A cage's clue as people write it: "12+", "x12", "12 /", "! 4" or a bare "12". */
#ifndef GRIDWIT_FORMAT_CLUE_H
#define GRIDWIT_FORMAT_CLUE_H

#include "puzzle/target.h"

struct clue {
    enum operator_sign op; /* OP_HIDDEN without an operator */
    bool single;           /* it is marked as that of one cell */
    bool bare;             /* it has no sign at all, not even '?' */
    const char *digits;    /* the target, within the text that was read */
    size_t length;
};

/* Passes the operator, or the mark of a single cell, that starts the text. NULL without one. */
const char *clue_scan_sign(const char *text, struct clue *clue);

/* The same, where it may also be a word such as "add" or "Multiplication". */
const char *clue_scan_word(const char *text, struct clue *clue);

/* Passes the clue that starts the text, or returns NULL. With `spaced`, spaces may stand between
 * the target and its operator. */
const char *clue_scan(const char *text, bool spaced, struct clue *clue);

#endif
