/* One deduction, as data: what it changes, and what shows that it is right. */
#ifndef GRIDWIT_RULES_STEP_H
#define GRIDWIT_RULES_STEP_H

#include "base/list.h"
#include "puzzle/grid.h"
#include "rules/technique.h"

struct cell_digits {
    size_t cell;
    digit_set digits;
};

typedef LIST(struct cell_digits) cell_digits_list;

/* A zeroed step is empty; its owner calls step_free(). No cell is twice in one list. */
struct step {
    enum technique technique;
    cell_digits_list placements; /* one digit each */
    cell_digits_list removals;
    cell_digits_list reasons; /* candidates, or placed values, that the argument rests on */
    LIST(size_t) groups;      /* where to look, as indices into the puzzle's groups */
    digit_set digits;         /* the values that the argument is about */
};

void step_clear(struct step *step);
void step_free(struct step *step);

/* The digits that a list holds for a cell. */
digit_set step_digits_at(const cell_digits_list *list, size_t cell);

/* Makes the step's changes. A placement also takes its value from the cell's peers. */
void step_apply(const struct step *step, struct grid *grid);

#endif
