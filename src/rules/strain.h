/* How hard a puzzle with clues is, cell for cell, from the steps of its solving path: a step costs
 * the more the harder it is and the fewer like it are on offer, and less once it is familiar. */
#ifndef GRIDWIT_RULES_STRAIN_H
#define GRIDWIT_RULES_STRAIN_H

#include "rules/engine.h"

/* Starts zeroed. */
struct strain {
    double squares[TECHNIQUE_COUNT]; /* of the costs of the steps, summed for each skill */
};

/* How many steps like this one the engine's position offers, as far as that helps a person. */
size_t strain_openings(struct engine *engine, const struct step *step);

/* Counts the step that the engine is about to apply. */
void strain_add_step(struct strain *strain, struct engine *engine, const struct step *step);

/* 0 for a puzzle without clues. It never falls as steps are added. */
double strain_total(const struct strain *strain, const struct puzzle *puzzle);

/* The strain of all the cells together, which orders puzzles by a person's time. */
double strain_effort(double strain, const struct puzzle *puzzle);

/* The level of the hardest technique, or a higher one that the strain reaches. */
enum level strain_level(enum kind kind, enum technique hardest, double strain);

#endif
