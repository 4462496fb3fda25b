/* The stages of a population's operations: where a child comes from, and what becomes of it. As in
 * describe.h, the run's `operation` must have begun, unless a function begins it. */
#ifndef GRIDWIT_EVOLVE_PARTS_LINEAGE_H
#define GRIDWIT_EVOLVE_PARTS_LINEAGE_H

#include "evolve/parts/describe.h"
#include "evolve/parts/members.h"

/* For population.c. The first two each report a whole operation. */

void lineage_report_founding(struct population *population);
void lineage_report_restart(struct population *population);
void lineage_copy(struct population *population, size_t member);

/* The child on the board: as its breeder left it; after a splice; when first costed; and after its
 * local search. */
void lineage_bred(struct population *population);
void lineage_spliced(struct population *population, size_t donor, size_t regions);
void lineage_costed(struct population *population);
void lineage_polished(struct population *population, size_t moves);

/* For a breeder. Members are named by their places, counted from 1. */

/* Makes the member the parent, and notes every member's cost. It comes before any stage. */
void lineage_begin(struct population *population, size_t member, uint32_t mark);

/* Adds a stage whose lines are costs. */
struct operation_stage *lineage_add_costs(const struct population *population, const char *name,
                                          bool shows_child);

/* For a stage whose lines are values of the cell in hand. */
struct name lineage_title_of_cell(const struct population *population);

/* Adds a line with the member's role and cost. */
struct stage_line *lineage_add_member(const struct population *population,
                                      struct operation_stage *stage, const char *role,
                                      size_t member);

/* Adds a stage that shows the child as its breeder leaves it. */
struct operation_stage *lineage_add_breeding(struct operation *operation, const char *name);

/* Differential evolution: begins with the stage "pick". */
void lineage_pick_donors(struct population *population,
                         const uint32_t *const parents[PARENT_COUNT]);

/* Adds the stage "mutate", with what the donors have in the cell in hand, if there is one. */
struct operation_stage *lineage_add_donors(struct population *population,
                                           const uint32_t *const parents[PARENT_COUNT]);

/* The stage "cross", of a child whose crossed cells are touched. */
struct operation_stage *lineage_cross(struct population *population);

/* A genetic algorithm: begins with the stage "pick"; `how` ends the sentence on the parents. */
void lineage_pick_couple(struct population *population, size_t mother, size_t father,
                         const char *how);

/* The stage "breed", after the mutation. `crossed` is what describe_child() said before it. */
void lineage_breed(struct population *population, size_t crossed);

/* The best board that a particle has had. */
struct memory {
    size_t particle, cost;
    const uint32_t *genes;
    double trust; /* of the particle that follows it */
};

enum {
    MEMORIES_FOLLOWED = 3, /* its own, its group's best and the swarm's */
};

/* A swarm: begins with the stages "aim" and "move", once the particle has moved. The second is
 * returned, and has room for one more line. */
struct operation_stage *lineage_fly(struct population *population,
                                    const struct memory memories[MEMORIES_FOLLOWED]);

/* Each of these adds the stage "judge". The first two fit `struct breeder`, to go with
 * population_select_no_worse() and population_replace_worst(). */
void lineage_judge_no_worse(struct population *population, size_t child);
void lineage_judge_replacement(struct population *population, size_t child);
void lineage_judge_contest(struct population *population, size_t child, bool wins);
void lineage_judge_particle(struct population *population, size_t particle, size_t own_best);
void lineage_judge_copy(struct population *population, size_t child);

/* Puts a mark under the member's bar. */
void lineage_add_role(const struct population *population, uint32_t mark, size_t member);

#endif
