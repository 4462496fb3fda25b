/* One step as `explain` writes it. `grid` is the position before the step. */
#ifndef GRIDWIT_CLI_EXPLAIN_H
#define GRIDWIT_CLI_EXPLAIN_H

#include "base/text.h"
#include "rules/step.h"

/* [[row,column,value],...] */
void explain_add_json_changes(struct text *out, const struct puzzle *puzzle,
                              const cell_digits_list *changes);
void explain_add_json_step(struct text *out, const struct grid *grid, const struct step *step);
void explain_add_text_step(struct text *out, size_t number, const struct grid *grid,
                           const struct step *step);

#endif
