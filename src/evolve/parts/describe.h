/* The stages of an operation that need only a genome, in any representation. All but the first are
 * for a run whose `operation` has begun. None draws on the run's chance, or changes its board. */
#ifndef GRIDWIT_EVOLVE_PARTS_DESCRIBE_H
#define GRIDWIT_EVOLVE_PARTS_DESCRIBE_H

#include "evolve/parts/between.h"

/* Begins an operation on the judged board, for a run that has an observer. */
struct operation *describe_begin(const struct genome *genome);

/* Makes that board the parent. The child starts as its copy. */
void describe_parent(const struct genome *genome, const uint32_t *genes, size_t cost);

/* Makes those genes the child, and returns in how many cells that changes it. */
size_t describe_child(struct genome *genome, const uint32_t *genes);

/* Adds a line with the value that the genes give the cell in hand, and returns that value. */
uint8_t describe_value(struct genome *genome, struct operation_stage *stage, const char *label,
                       const uint32_t *genes);

/* "1 cell", "3 cells" */
struct name describe_count(size_t count, const char *noun);

/* "5", or "gap" for 0. */
struct name describe_digit(uint8_t value);

/* The stage "move": the cells in which the child differs from the parent. */
struct operation_stage *describe_move(const struct genome *genome);

/* The stage "weigh": their costs. */
struct operation_stage *describe_costs(struct operation *operation);

/* How annealing decided on a move. */
struct decision {
    double loss;
    double temperature, hot, cold;
    struct rng draws; /* the run's, just before */
    bool accepted;
};

/* The stage "decide". */
void describe_decision(struct operation *operation, struct decision decision);

/* The one stage of an optimisation between generations, whose result is on the board. */
void describe_between(struct genome *genome, enum between between, size_t tries);

#endif
