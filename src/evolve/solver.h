/* What a method implements for one preset. A solver chooses its own representation, and knows
 * nothing of threads or clocks. */
#ifndef GRIDWIT_EVOLVE_SOLVER_H
#define GRIDWIT_EVOLVE_SOLVER_H

#include "evolve/parameter.h"
#include "evolve/progress.h"
#include "puzzle/grid.h"

struct run;

struct solver {
    const char *about;                         /* a paragraph for --help */
    const struct parameter *const *parameters; /* NULL ends them */
    const char *const *defaults; /* "NAME=VALUE" where it has its own; NULL ends them, or is none */
    bool seven_rules;            /* see settings_has_seven_rules() */

    /* Makes the first board and returns the solver's state, or NULL if there can be no solution. */
    void *(*start)(struct run *run, const struct grid *start, struct error *error);
    void (*step)(void *state);
    void (*best)(const void *state, uint8_t *values);
    void (*current)(const void *state, uint8_t *values);

    /* NULL for a method with one board. */
    void (*member)(const void *state, size_t index, uint8_t *values);

    /* Fills in the mean cost, the population, its distinct members, the figures and the news. */
    void (*report)(const void *state, struct search_progress *progress);
    void (*free)(void *state);
};

#endif
