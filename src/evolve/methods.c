/* The table of methods. A new one is a file that defines its solver, and a row here. */
#include "evolve/solver.h"

extern const struct solver de_tuned, de_paper;
extern const struct solver bwo_tuned, bwo_paper;
extern const struct solver sa_tuned, sa_paper;
extern const struct solver local_tuned;

const struct method methods[] = {
    {"de", "DE", "Differential evolution", {&de_tuned, &de_paper}},
    {"bwo", "BWO", "Black widow optimisation", {&bwo_tuned, &bwo_paper}},
    {"sa", "SA", "Simulated annealing", {&sa_tuned, &sa_paper}},
    {"local", "Local", "Weighted local search", {&local_tuned, NULL}},
};

const size_t method_count = COUNT_OF(methods);
