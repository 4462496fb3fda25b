/* The table of methods. A new one is a file that defines its solver, and a row here. */
#include "evolve/settings.h"
#include "evolve/solver.h"

extern const struct solver de_tuned, de_paper, de_pure;
extern const struct solver bwo_tuned, bwo_paper, bwo_pure;
extern const struct solver sa_tuned, sa_paper, sa_pure;
extern const struct solver ga_tuned, ga_paper, ga_pure;
extern const struct solver pso_tuned, pso_paper, pso_pure;
extern const struct solver rpso_tuned, rpso_paper, rpso_pure;
extern const struct solver gpso_tuned, gpso_paper, gpso_pure;
extern const struct solver local_tuned;

const struct method methods[] = {
    {"de", "DE", "Differential evolution", {&de_tuned, &de_paper, &de_pure}},
    {"bwo", "BWO", "Black widow optimisation", {&bwo_tuned, &bwo_paper, &bwo_pure}},
    {"sa", "SA", "Simulated annealing", {&sa_tuned, &sa_paper, &sa_pure}},
    {"ga", "GA", "Genetic algorithm", {&ga_tuned, &ga_paper, &ga_pure}},
    {"pso", "PSO", "Particle swarm optimisation", {&pso_tuned, &pso_paper, &pso_pure}},
    {"rpso", "RPSO", "Repulsive particle swarm", {&rpso_tuned, &rpso_paper, &rpso_pure}},
    {"gpso", "GPSO", "Geometric particle swarm", {&gpso_tuned, &gpso_paper, &gpso_pure}},
    {"local", "Local", "Weighted local search", {&local_tuned, NULL}},
};

const size_t method_count = COUNT_OF(methods);
