/* What kind of puzzle to make. */
#ifndef GRIDWIT_GENERATE_RECIPE_H
#define GRIDWIT_GENERATE_RECIPE_H

#include "generate/variants.h"
#include "rules/ladder.h"

#define ANY_TECHNIQUE TECHNIQUE_COUNT
#define OPERATOR(op) (1U << (op))
#define ALL_OPERATORS                                                                              \
    (OPERATOR(OP_SUM) | OPERATOR(OP_PRODUCT) | OPERATOR(OP_DIFFERENCE) | OPERATOR(OP_QUOTIENT))

struct recipe {
    enum kind kind;
    int width, height;
    enum level level;
    enum technique technique; /* the hardest step, which must be of `level`; or ANY_TECHNIQUE */
    unsigned operators;       /* that a KenKen's cages may use: a set of OPERATOR() */
    bool hidden;              /* a KenKen does not show them */
    bool symmetric;           /* a Sudoku's givens are the same after a half turn */
    variant_set variants;     /* of a Sudoku */
};

/* A medium puzzle of the kind's usual size. */
struct recipe recipe_default(enum kind kind);

/* Asks for a hardest step, and so for its level. Fails if the kind has no such technique, or
 * only its variants have. */
bool recipe_set_technique(struct recipe *recipe, enum technique technique, struct error *error);

/* Whether such puzzles can be made. It does no search, and the error names what can be made. */
bool recipe_check(const struct recipe *recipe, struct error *error);

#endif
