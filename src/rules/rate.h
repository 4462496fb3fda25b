/* How hard a puzzle is for a person. */
#ifndef GRIDWIT_RULES_RATE_H
#define GRIDWIT_RULES_RATE_H

#include "base/budget.h"
#include "puzzle/grid.h"
#include "rules/hard_steps.h"
#include "rules/level.h"
#include "rules/technique.h"

enum {
    PROFILE_LENGTH = 40,
};

struct rating {
    enum level level;
    size_t score; /* over the steps, cells changed times the technique's weight */
    enum technique hardest;
    double grade;   /* of the hardest step */
    size_t guesses; /* cells that logic left to be revealed */
    size_t uses[TECHNIQUE_COUNT];
    struct hard_steps hard_steps;
    double strain;  /* see strain.h; it can raise the level above that of `hardest` */
    double effort;  /* orders puzzles of one kind by a person's time */
    double seconds; /* a typical time where the model was fitted to real ones, else 0 */

    /* The grade of the hardest step in each stretch of the solution, by cells filled. */
    double profile[PROFILE_LENGTH];
};

/* Rates a puzzle with one solution. Returns false if the budget ends first. May be slow. */
bool rate_puzzle(const struct puzzle *puzzle, const uint8_t *solution, struct budget *budget,
                 struct rating *rating);

#endif
