/* What a blank in a script may speak of (see blanks.h):
 *   g0 g1 g2  groups            the step's groups
 *   row column box across down cage    those of the cell that the step changes
 *   cage+ cage- cage* cage/     the puzzle's plainest cage with that operator
 *   cell  start  reasons  removals     the step's cells; `start` is that of its first link
 *   p0 p1 p2  p0.1              its parts (see rules/find/patterns.h), or one cell of one
 *   diagonal  white black bare         the puzzle's first diagonal, dot or wall without one
 *   odd even                    its first empty cell with that mark */
#ifndef GRIDWIT_LEARN_SUBJECT_H
#define GRIDWIT_LEARN_SUBJECT_H

#include "learn/drill.h"

/* NULL if the subject is no group, or the example lacks it. */
const struct group *subject_group(const struct drill *example, const char *subject);

/* Fills an empty list, unless the subject is not cells or the example lacks them. */
void subject_cells(cell_digits_list *cells, const struct drill *example, const char *subject);

/* The first that a step changes. */
struct cell_digits subject_changed_cell(const struct step *step);

#endif
