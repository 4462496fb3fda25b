/* The table of methods. A new one is a file that defines its solver, and a row here. */
#include "evolve/solver.h"

extern const struct solver de_tuned;
extern const struct solver bwo_tuned;
extern const struct solver sa_tuned;
extern const struct solver local_tuned;

const struct method methods[] = {
    {"de", "DE", "Differential evolution", {&de_tuned, NULL}},
    {"bwo", "BWO", "Black widow optimisation", {&bwo_tuned, NULL}},
    {"sa", "SA", "Simulated annealing", {&sa_tuned, NULL}},
    {"local", "Local", "Weighted local search", {&local_tuned, NULL}},
};

const size_t method_count = COUNT_OF(methods);
