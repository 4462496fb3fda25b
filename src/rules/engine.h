/* The rule engine: finds steps in a position, for hints, explanations, ratings and generators. */
#ifndef GRIDWIT_RULES_ENGINE_H
#define GRIDWIT_RULES_ENGINE_H

#include "rules/ladder.h"
#include "rules/scan.h"

struct engine;

/* Works on its own copy of the position. `unique` allows the techniques that hold only in a puzzle
 * with one solution. The caller calls engine_free(). */
struct engine *engine_new(const struct grid *grid, bool unique, struct budget *budget);

/* The same, from the givens and the candidates that they leave. */
struct engine *engine_at_start(const struct puzzle *puzzle, bool unique, struct budget *budget);
void engine_free(struct engine *engine);
const struct grid *engine_grid(const struct engine *engine);

/* Shows the visitor the steps of one technique; returns whether it asked to stop. */
bool engine_scan(struct engine *engine, enum technique technique, step_visitor *visit,
                 void *context);

/* The same for the technique of `sought`, but it may leave out the steps that name other groups,
 * and the trials that suppose something else. */
bool engine_seek(struct engine *engine, const struct step *sought, step_visitor *visit,
                 void *context);

/* The first step of the lowest rung that has one; false if none has, or the budget ends. */
bool engine_next(struct engine *engine, struct ladder ladder, struct step *step);
void engine_apply(struct engine *engine, const struct step *step);

/* Applies every step that the ladder's techniques can find. It reveals nothing and does not
 * assume that the solution is unique, so it suits a search that must not see the answer. */
void engine_deduce(struct grid *grid, struct ladder ladder, struct budget *budget);

#endif
